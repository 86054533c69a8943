package show

import (
	"fmt"
	"strings"
)

const unfilled = `fill="none"`

func filled(c Color) string { return `fill="` + c.String() + `"` }

func stroked(c Color, width float64) string {
	return fmt.Sprintf(`%s stroke="%v" stroke-width="%v"`, unfilled, c, px(width))
}

func (f *figure) add(l layer, format string, args ...any) {
	f.shapes = append(f.shapes, shape{layer: l, form: elementForm, svg: fmt.Sprintf(format, args...)})
}

func (f *figure) path(l layer, paint, format string, args ...any) {
	s := shape{layer: l, paint: paint, svg: fmt.Sprintf(format, args...)}
	if strings.HasPrefix(paint, unfilled) {
		s.form = lineForm
	}
	f.shapes = append(f.shapes, s)
}

func (f *figure) rect(l layer, paint string, x, y, w, h float64) {
	defer f.bound(len(f.shapes), boxAround(2, point{x, y}, point{x + w, y + h}))
	f.path(l, paint, "M%v %vh%vv%vh%vz", px(x), px(y), px(w), px(h), px(-w))
}

// rounded draws a rectangle whose corners have the radius r.
func (f *figure) rounded(l layer, paint string, x, y, w, h, r float64) {
	defer f.bound(len(f.shapes), boxAround(2, point{x, y}, point{x + w, y + h}))
	if 2*r == h {
		f.path(l, paint, "M%vh%va1 1 0 0 1 0 %vh%va1 1 0 0 1 0 %vz", point{x + r, y}, px(w-h), px(h), px(h-w), px(-h))
		return
	}
	f.path(l, paint, "M%vh%vq%[6]v 0 %[6]v %[6]vv%[3]vq0 %[6]v-%[6]v %[6]vh%[4]vq-%[6]v 0-%[6]v-%[6]vv%[5]vq0-%[6]v %[6]v-%[6]vz",
		point{x + r, y}, px(w-2*r), px(h-2*r), px(2*r-w), px(2*r-h), px(r))
}

func (f *figure) circle(l layer, paint string, c point, r float64) {
	defer f.bound(len(f.shapes), boxAround(r+2, c))
	f.path(l, paint, "M%v %va%[3]v %[3]v 0 1 0 .1 0z", px(c.x), px(c.y-r), px(r))
}

func (f *figure) arrowhead(l layer, c Color, from, tip point, size float64) {
	base := tip.toward(from, size)
	dx, dy := (tip.y-base.y)*0.45, (base.x-tip.x)*0.45
	f.path(l, filled(c), "M%vL%v %vz", tip, point{base.x + dx, base.y + dy}, point{base.x - dx, base.y - dy})
}

// unite puts the shapes from the first one on into one layer, under one owner.
// A film then needs one switch for them all.
func (f *figure) unite(first int, l layer) {
	var owner strings.Builder
	for _, s := range f.shapes[first:] {
		owner.WriteString(s.paint + s.svg)
	}
	for i := range f.shapes[first:] {
		f.shapes[first+i].layer, f.shapes[first+i].owner = l, owner.String()
	}
}
