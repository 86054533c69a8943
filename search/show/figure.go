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

type shape struct {
	layer layer
	at    point  // the origin of its coordinates
	paint string // if set, svg is path data, and shapes of one paint share an element
	svg   string
}

type point struct{ x, y float64 }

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
	fontFamily   = `system-ui,Segoe UI,Helvetica,Arial,DejaVu Sans,sans-serif`
	fontSize     = 13
	lineHeight   = 18
	cardMargin   = 10

	bold      = ` font-weight="700"`
	monospace = ` font-family="Menlo,Consolas,DejaVu Sans Mono,monospace"`
	alignLeft = ` text-anchor="start"`
	alignEnd  = ` text-anchor="end"`
	// halo keeps text legible where it crosses a line.
	halo = ` stroke="#f7f5f0" stroke-width="4" stroke-linejoin="round" paint-order="stroke"`
)

// px is a length that prints with at most one decimal.
type px float64

func (n px) String() string { return strconv.FormatFloat(math.Round(float64(n)*10)/10+0, 'f', -1, 64) }

func (p point) String() string { return px(p.x).String() + " " + px(p.y).String() }

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

// toward returns the point at distance d from p in the direction of q.
func (p point) toward(q point, d float64) point {
	share := d / max(p.distance(q), 1e-9)
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

func (f *figure) add(l layer, format string, args ...any) {
	f.shapes = append(f.shapes, shape{layer: l, svg: fmt.Sprintf(format, args...)})
}

func (f *figure) path(l layer, paint, format string, args ...any) {
	f.shapes = append(f.shapes, shape{layer: l, paint: paint, svg: fmt.Sprintf(format, args...)})
}

func filled(c Color) string { return `fill="` + c.String() + `"` }

func stroked(c Color, width float64) string {
	return fmt.Sprintf(`fill="none" stroke="%v" stroke-width="%v" stroke-linecap="round" stroke-linejoin="round"`, c, px(width))
}

func (f *figure) rect(l layer, paint string, x, y, w, h float64) {
	f.path(l, paint, "M%v %vh%vv%vh%vz", px(x), px(y), px(w), px(h), px(-w))
}

func (f *figure) circle(l layer, paint string, c point, r float64) {
	f.path(l, paint, "M%v %va%[3]v %[3]v 0 1 0 .1 0z", px(c.x), px(c.y-r), px(r))
}

func (f *figure) arrowhead(l layer, c Color, from, tip point, size float64) {
	base := tip.toward(from, size)
	dx, dy := (tip.y-base.y)*0.45, (base.x-tip.x)*0.45
	f.path(l, filled(c), "M%vL%v %vz", tip, point{base.x + dx, base.y + dy}, point{base.x - dx, base.y - dy})
}

// label writes one line, centred on at unless the attributes align it otherwise.
func (f *figure) label(at point, text string, size float64, c Color, attributes string) {
	if text == "" {
		return
	}
	if size != fontSize {
		attributes += ` font-size="` + px(size).String() + `"`
	}
	if c != ink {
		attributes += " " + filled(c)
	}
	f.add(labelLayer, `<text x="%v" y="%v"%s>%s</text>`, px(at.x), px(at.y+0.35*size), attributes, escape(text))
}

// place adds another figure with its top left corner at the given point, and grows to hold it.
func (f *figure) place(g figure, at point) {
	for _, s := range g.shapes {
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
	card.add(groundLayer, `<rect width="100%%" height="100%%" rx="6" %s/>`, filled(paper))
	card.place(f, point{cardMargin, cardMargin})
	return card
}

// elements returns the figure as the content of an SVG element.
func (f figure) elements() string {
	shapes := slices.Clone(f.shapes)
	for _, r := range f.rasters {
		shapes = append(shapes, r.shape(nil))
	}
	slices.SortStableFunc(shapes, func(a, b shape) int { return cmp.Compare(a.layer, b.layer) })
	return elements(shapes)
}

// elements writes shapes that are in the order of their layers.
func elements(shapes []shape) string {
	var b strings.Builder
	for len(shapes) > 0 {
		n, first := 1, shapes[0]
		for n < len(shapes) && shapes[n].at == first.at && shapes[n].layer == first.layer {
			n++
		}
		if first.at == (point{}) {
			writeMerged(&b, shapes[:n])
		} else {
			fmt.Fprintf(&b, `<g transform="translate(%v)">`, first.at)
			writeMerged(&b, shapes[:n])
			b.WriteString("</g>")
		}
		shapes = shapes[n:]
	}
	return b.String()
}

// writeMerged writes shapes of one layer and origin, with one path for each paint.
func writeMerged(b *strings.Builder, shapes []shape) {
	var paints []string
	data := map[string][]string{}
	for _, s := range shapes {
		if data[s.paint] == nil {
			paints = append(paints, s.paint)
		}
		data[s.paint] = append(data[s.paint], s.svg)
	}
	for _, paint := range paints {
		if all := strings.Join(data[paint], ""); paint == "" {
			b.WriteString(all)
		} else {
			fmt.Fprintf(b, `<path %s d="%s"/>`, paint, all)
		}
	}
}

func (f figure) svg() string { return f.document(f.elements()) }

// document returns an SVG document of the figure's size.
func (f figure) document(content string) string {
	return fmt.Sprintf(`<svg %s width="%v" height="%v" viewBox="0 0 %[2]v %[3]v" font-family="%s" font-size="%d" text-anchor="middle" %s xml:space="preserve">%s</svg>`,
		svgNamespace, px(f.width), px(f.height), fontFamily, fontSize, filled(ink), content)
}

func (f figure) img(alt string) string { return img(f.card().svg(), alt, "max-width:100%") }

// img wraps SVG in an image, the only way for it to pass Jupyter's sanitizer.
func img(svg, alt, style string) string {
	return `<img alt="` + escape(alt) + `" style="margin:0;` + style + `" src="` + dataURL("image/svg+xml", []byte(svg)) + `">`
}

func (f figure) picture(alt, text string) Picture {
	return Picture{kind: figureKind, figure: &f, alt: alt, text: text}
}

// paragraph returns lines of text, aligned on the left.
func paragraph(text, attributes string) figure {
	var f figure
	for line := range strings.Lines(clip(text, 4000)) {
		line = clip(strings.TrimRight(line, "\r\n"), 160)
		f.label(point{0, f.height + lineHeight/2}, line, fontSize, ink, attributes+alignLeft)
		width := textWidth(line, fontSize)
		switch attributes {
		case monospace:
			width = max(width, 0.61*fontSize*float64(length(line)))
		case bold:
			width *= 1.1
		}
		f.width, f.height = max(f.width, width), f.height+lineHeight
	}
	return f
}

// textWidth estimates generously, since the font is the reader's.
func textWidth(text string, size float64) float64 {
	hundredths := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,:;'|!()[]iljtfr", r):
			hundredths += 36
		case r >= 0x2190 || strings.ContainsRune("mwMW@%…", r):
			hundredths += 95
		case 'A' <= r && r <= 'Z':
			hundredths += 70
		default:
			hundredths += 61
		}
	}
	return float64(hundredths) * size / 100
}

// fitted returns the largest font size, up to size, at which text is no wider than width.
func fitted(text string, size, width float64) float64 {
	return math.Floor(min(size, size*width/max(textWidth(text, size), 1)))
}
