package show

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A figure is a drawing as a set of shapes. Only their layers order them, so a
// film can store once a shape that many frames share.
type figure struct {
	width, height float64
	shapes        []shape
	rasters       []raster
}

// A shape is one element, or a part of one that shapes of the same form and paint share.
type shape struct {
	layer layer
	form  form
	at    point  // the origin of its coordinates
	box   box    // holds all that it paints, unless zero
	paint string // attributes
	svg   string
	owner string // shapes with the same owner appear and vanish together, so may share a layer
}

// A form says what a shape's svg is. Within a layer, they are painted in this order.
type form uint8

const (
	areaForm    form = iota // path data
	lineForm                // path data
	elementForm             // whole elements
)

type point struct{ x, y float64 }

type box struct{ low, high point }

func boxAround(margin float64, points ...point) box {
	low, high := bounds(points)
	return box{point{low.x - margin, low.y - margin}, point{high.x + margin, high.y + margin}}
}

type layer uint8

const (
	groundLayer layer = iota
	patternLayer
	tintLayer
	ruleLayer
	lineLayer
	pieceLayer
	overLayer
	labelLayer
	layers
)

const (
	svgNamespace = `xmlns="http://www.w3.org/2000/svg"`
	fontFamily   = `system-ui,sans-serif`
	fontSize     = 13
	lineHeight   = 18
	cardMargin   = 10

	bold      = ` font-weight="700"`
	monospace = ` font-family="Menlo,Consolas,DejaVu Sans Mono,monospace"`
	alignLeft = ` text-anchor="start"`
	alignEnd  = ` text-anchor="end"`
	// halo keeps text legible where it crosses a line.
	halo = ` stroke="#f7f5f0" stroke-width="4" paint-order="stroke"`
)

// px is a length that prints with at most one decimal.
type px float64

func (n px) String() string {
	tenths := int(math.Round(float64(n) * 10))
	if tenths%10 == 0 {
		return strconv.Itoa(tenths / 10)
	}
	return strconv.FormatFloat(float64(tenths)/10, 'f', 1, 64)
}

func (p point) String() string { return px(p.x).String() + " " + px(p.y).String() }

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

// toward returns the point at distance d from p in the direction of q.
func (p point) toward(q point, d float64) point {
	share := d / max(p.distance(q), 1e-9)
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

// bound gives a box to the shapes from the first one on.
func (f *figure) bound(first int, b box) {
	for i := range f.shapes[first:] {
		f.shapes[first+i].box = b
	}
}

// place adds another figure with its top left corner at the given point, and grows to hold it.
func (f *figure) place(g figure, at point) {
	for _, s := range g.shapes {
		if s.box == (box{}) {
			s.box = boxAround(cardMargin, point{-s.at.x, -s.at.y}, point{g.width - s.at.x, g.height - s.at.y})
		}
		s.at = point{s.at.x + at.x, s.at.y + at.y}
		f.shapes = append(f.shapes, s)
	}
	for _, r := range g.rasters {
		r.at = point{r.at.x + at.x, r.at.y + at.y}
		f.rasters = append(f.rasters, r)
	}
	f.width, f.height = max(f.width, at.x+g.width), max(f.height, at.y+g.height)
}

// card returns the figure on a sheet of paper.
func (f figure) card() figure {
	card := figure{width: math.Ceil(f.width) + 2*cardMargin, height: math.Ceil(f.height) + 2*cardMargin}
	card.rounded(groundLayer, filled(paper), 0, 0, card.width, card.height, 6)
	card.place(f, point{cardMargin, cardMargin})
	return card
}

// allShapes returns the shapes and the rasters, in the order of their layers.
func (f figure) allShapes() []shape {
	shapes := slices.Clone(f.shapes)
	for _, r := range f.rasters {
		shapes = append(shapes, r.shape(nil))
	}
	slices.SortStableFunc(shapes, func(a, b shape) int { return cmp.Compare(a.layer, b.layer) })
	return shapes
}

// elements returns the figure as the content of an SVG element.
func (f figure) elements() string { return elements(f.allShapes()) }

// elements writes shapes that are in the order of their layers.
func elements(shapes []shape) string {
	var b strings.Builder
	for len(shapes) > 0 {
		n, origin := 1, shapes[0].at
		for n < len(shapes) && shapes[n].at == origin {
			n++
		}
		if origin == (point{}) {
			writeMerged(&b, shapes[:n])
		} else {
			fmt.Fprintf(&b, `<g transform="translate(%v)">`, origin)
			writeMerged(&b, shapes[:n])
			b.WriteString("</g>")
		}
		shapes = shapes[n:]
	}
	return b.String()
}

// writeMerged writes shapes of one origin, stating each paint once a layer.
func writeMerged(b *strings.Builder, shapes []shape) {
	var kinds []shape
	content := map[shape][]string{}
	for _, s := range shapes {
		kind := shape{layer: s.layer, form: s.form, paint: s.paint}
		if content[kind] == nil {
			kinds = append(kinds, kind)
		}
		content[kind] = append(content[kind], s.svg)
	}
	slices.SortStableFunc(kinds, func(a, b shape) int { return cmp.Or(cmp.Compare(a.layer, b.layer), cmp.Compare(a.form, b.form)) })
	for _, kind := range kinds {
		switch all := strings.Join(content[kind], ""); {
		case kind.form != elementForm:
			fmt.Fprintf(b, `<path %s d="%s"/>`, kind.paint, all)
		case kind.paint == "":
			b.WriteString(all)
		case len(content[kind]) == 1:
			b.WriteString(strings.Replace(all, " ", kind.paint+" ", 1))
		default:
			fmt.Fprintf(b, `<g%s>%s</g>`, kind.paint, all)
		}
	}
}

func (f figure) svg() string { return f.document(f.elements()) }

// document returns an SVG document of the figure's size.
func (f figure) document(content string) string {
	return fmt.Sprintf(`<svg %s width="%v" height="%v" viewBox="0 0 %[2]v %[3]v" font-family="%s" font-size="%d" text-anchor="middle" %s stroke-linecap="round" stroke-linejoin="round" xml:space="preserve">%s</svg>`,
		svgNamespace, px(f.width), px(f.height), fontFamily, fontSize, filled(ink), content)
}

func (f figure) img(alt string) string {
	return img(f.card().svg(), alt, "max-width:100%;vertical-align:top")
}

// img wraps SVG in an image, the only way for it to pass Jupyter's sanitizer.
func img(svg, alt, style string) string {
	return `<img alt="` + escape(alt) + `" style="margin:0;` + style + `" src="` + dataURL("image/svg+xml", []byte(svg)) + `">`
}

func (f figure) picture(alt, text string) Picture {
	return Picture{kind: figureKind, figure: &f, alt: alt, text: text}
}
