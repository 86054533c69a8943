package show

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

const noteSize = 11

// drawEdge bends an edge that has a twin in the other direction.
func (a *arrangement) drawEdge(f *figure, e Edge, bent bool) {
	c, width, dashes, l := Gray, 1.5, "", tintLayer
	if a.isDot(e.To) {
		width = 0.8
	}
	switch e.Role {
	case 0:
	case Faded:
		c, dashes, l = rule.Mix(Gray, 0.35), ` stroke-dasharray="3 4"`, patternLayer
	case Route:
		c, width, l = Purple, width+2, lineLayer
	case Searched:
		c, width, l = Brown, width+0.5, ruleLayer
	default:
		c, width, l = cmp.Or(e.Role.costume().ring, e.Role.costume().fill, Blue), width+1, ruleLayer
	}
	paint := stroked(c, width) + dashes

	from, to := a.centers[e.From], a.centers[e.To]
	middle := point{(from.x + to.x) / 2, (from.y + to.y) / 2}
	control := middle
	if bent {
		side := middle.toward(point{middle.x + to.y - from.y, middle.y + from.x - to.x}, 9)
		control, middle = point{2*side.x - middle.x, 2*side.y - middle.y}, side
	}
	tip, first := a.border(e.To, control), len(f.shapes)
	switch {
	case e.From == e.To:
		tip = point{to.x + 7, to.y - a.sizes[e.To].y/2}
		control, middle = point{tip.x + 12, tip.y - 26}, point{to.x, tip.y - 26}
		f.path(l, paint, "M%v %vc-12-26 26-26 14 0", px(to.x-7), px(tip.y))
	case bent:
		f.path(l, paint, "M%vQ%v %v", from, control, tip.toward(control, 4))
	case a.Directed:
		f.path(l, paint, "M%vL%v", from, tip.toward(control, 4))
	default:
		f.path(l, paint, "M%vL%v", from, to)
	}
	if a.Directed {
		f.arrowhead(l, c, control, tip, 4+2.5*width)
	}
	f.bound(first, boxAround(2*width+8, from, to, control, middle))
	if label := clip(e.Label, maxLabel); label != "" && !a.isDot(e.To) && len(a.Edges) <= 400 {
		width := math.Ceil(textWidth(label, noteSize)) + 6
		f.rounded(overLayer, filled(paper), middle.x-width/2, middle.y-7, width, 14, 7)
		f.label(middle, label, noteSize, muted, "")
	}
}

// border returns where the line from a node's centre to p leaves the node.
func (a *arrangement) border(i int, p point) point {
	c, size := a.centers[i], a.sizes[i]
	if size.x == size.y && a.Nodes[i].Shape == Round && a.pictures[i] == nil {
		return c.toward(p, size.x/2+1)
	}
	share := min((size.x/2+1)/math.Abs(p.x-c.x), (size.y/2+1)/math.Abs(p.y-c.y), 1)
	return point{c.x + (p.x-c.x)*share, c.y + (p.y-c.y)*share}
}

func (a *arrangement) drawNode(f *figure, i int) {
	n, c, size := a.Nodes[i], a.centers[i], a.sizes[i]
	role := n.Role.costume()
	fill := cmp.Or(n.Fill, White.Mix(role.fill, role.cover))
	edge, width, dashes := cmp.Or(role.ring, fill.Mix(Black, 0.5)), 1.2, ""
	switch n.Role {
	case Faded:
		fill, edge, dashes = paper, rule.Mix(Gray, 0.5), ` stroke-dasharray="3 3"`
	case Route:
		edge, width = Purple, 2.5
	case Current, Wrong:
		width = 2.5
	}
	paint := fmt.Sprintf(`%s stroke="%v" stroke-width="%v"%s`, filled(fill), edge, px(width), dashes)
	left, top, radius := c.x-size.x/2, c.y-size.y/2, size.y/2
	text, textSize, picture := a.label(i), float64(fontSize), a.pictures[i]
	first := len(f.shapes)
	defer f.bound(first, boxAround(4, point{left, top}, point{left + size.x, top + size.y}))
	switch {
	case a.isDot(i):
		l, radius := pieceLayer, max(2, min(dotSize, cmp.Or(a.dotRoom, dotSize))/2)
		if n.Role == Current || n.Role == Route {
			l, radius = overLayer, 4
		}
		f.circle(l, fmt.Sprintf(`%s stroke="%v" stroke-width=".7"`, filled(fill), edge), c, radius)
		return
	case picture != nil || n.Shape == Box || n.Shape == Chip:
		radius, textSize = 4, fitted(text, fontSize, size.x-3)
		fallthrough
	case n.Shape == Round:
		f.rounded(pieceLayer, paint, left, top, size.x, size.y, radius)
	case n.Shape == Up:
		f.path(pieceLayer, paint, "M%vl%v %vh%vz", point{c.x, top}, px(size.x/2), px(size.y), px(-size.x))
		c.y, textSize = c.y+8, fitted(text, fontSize, 26)
	default:
		f.path(pieceLayer, paint, "M%vh%vl%v %vz", point{left, top}, px(size.x), px(-size.x/2), px(size.y))
		c.y, textSize = c.y-8, fitted(text, fontSize, 26)
	}
	if picture != nil {
		f.add(overLayer, `<g transform="translate(%v)scale(%.3f)">%s</g>`, point{left + 4, top + 4}, (size.x-8)/picture.width, picture.elements())
		if n.Role == Faded {
			f.rect(labelLayer, filled(paper)+` opacity=".7"`, left+2, top+2, size.x-4, size.y-4)
		}
		return
	}
	attributes := ""
	if role.bold {
		attributes = bold
	}
	f.label(c, text, max(textSize, 7), cmp.Or(role.ink, fill.contrast()), attributes)
	f.unite(first, pieceLayer)
}

// drawNote writes under a node, or beside one of a tree whose edges are in the way.
func (a *arrangement) drawNote(f *figure, i int, note string) {
	if note == "" {
		return
	}
	c, size := a.centers[i], a.sizes[i]
	lines := strings.Split(clip(note, 80), "\n")
	for row, line := range lines {
		at, align, width := point{c.x, c.y + size.y/2 + 9 + 13*float64(row)}, "", textWidth(line, noteSize)
		if a.children != nil && len(a.children[i]) > 0 {
			at, align = point{c.x + size.x/2 + 4, c.y + 13*(float64(row)-float64(len(lines)-1)/2)}, alignLeft
			f.width = max(f.width, at.x+width)
		} else {
			at.x = max(at.x, width/2-cardMargin)
		}
		f.label(at, line, noteSize, ink, halo+align)
		f.width, f.height = max(f.width, at.x+width/2), max(f.height, at.y+7)
	}
}
