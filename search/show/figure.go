package show

import (
	"math"
	"strconv"
)

// A figure is a drawing as a set of shapes. Only their layers order them, so a
// film can store once a shape that many frames share. Once placed in another, it never changes.
type figure struct {
	width, height float64
	shapes        []shape
	raster        *raster
	parts         []placed
}

// A placed figure has its top left corner at a point.
type placed struct {
	*figure
	at point
}

// A shape is one element, or a part of one that shapes of the same form and paint share.
type shape struct {
	layer layer
	form  form
	at    point  // the origin of its coordinates, once it is on a page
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
func (f *figure) place(g figure, at point) { f.share(&g, at) }

// share is place for a figure that others hold too. It may be nil.
func (f *figure) share(g *figure, at point) {
	if g != nil {
		f.parts = append(f.parts, placed{g, at})
		f.width, f.height = max(f.width, at.x+g.width), max(f.height, at.y+g.height)
	}
}

// pieces appends the figure and all within it that draw something themselves.
func (f *figure) pieces(list []placed, at point) []placed {
	if f.shapes != nil || f.raster != nil {
		list = append(list, placed{f, at})
	}
	for _, part := range f.parts {
		list = part.pieces(list, point{at.x + part.at.x, at.y + part.at.y})
	}
	return list
}

// size counts the shapes in the figure, and a pixel as a fiftieth of one.
func (f *figure) size() (n int) {
	for _, p := range f.pieces(nil, point{}) {
		if n += len(p.shapes); p.raster != nil {
			n += len(p.raster.pixels) / 50
		}
	}
	return n
}

// ownShapes appends the shapes of a piece, without its raster and its parts.
func (p placed) ownShapes(list []shape) []shape {
	for _, s := range p.shapes {
		if s.at = p.at; s.box == (box{}) {
			s.box = boxAround(cardMargin, point{}, point{p.width, p.height})
		}
		list = append(list, s)
	}
	return list
}

// card returns the figure on a sheet of paper.
func (f figure) card() figure {
	card := figure{width: math.Ceil(f.width) + 2*cardMargin, height: math.Ceil(f.height) + 2*cardMargin}
	card.rounded(groundLayer, filled(paper), 0, 0, card.width, card.height, 6)
	card.place(f, point{cardMargin, cardMargin})
	return card
}

func (f figure) picture(alt, text string) Picture {
	return Picture{kind: figureKind, figure: &f, alt: alt, text: text}
}

func bounds(points []point) (low, high point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	return low, high
}

func extent(points []point) point {
	low, high := bounds(points)
	return point{high.x - low.x, high.y - low.y}
}
