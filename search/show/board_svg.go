package show

import (
	"fmt"
	"strings"
)

const frameWidth = 2

func (b Board) center(s Spot) point {
	side := float64(b.side())
	return point{(float64(s.Col) + 0.5) * side, (float64(s.Row) + 0.5) * side}
}

// blank returns an empty figure as large as the squares.
func (b Board) blank() figure {
	return figure{width: float64(b.side() * b.Cols), height: float64(b.side() * b.Rows)}
}

// backdrop draws the board with nothing on it.
func (b Board) backdrop() *figure {
	side, f := float64(b.side()), b.blank()
	f.rect(groundLayer, filled(b.frame()), -frameWidth, -frameWidth, f.width+2*frameWidth, f.height+2*frameWidth)
	f.rect(groundLayer, filled(b.Style.base()), 0, 0, f.width, f.height)
	b.drawRules(&f)
	b.drawCrossings(&f)
	left, below := b.margins()
	for row := 0; row < b.Rows && left > 0; row++ {
		f.label(point{-11, (float64(row) + 0.5) * side}, b.rowName(row), 11, muted, "")
	}
	for col := 0; col < b.Cols && below > 0; col++ {
		f.label(point{(float64(col) + 0.5) * side, f.height + 12}, b.colName(col), 11, muted, "")
	}
	return &f
}

func (b Board) drawSquare(f *figure, i int, l look) {
	c, side := b.center(b.spot(i)), float64(b.side())
	x, y := c.x-side/2, c.y-side/2
	defer f.bound(len(f.shapes), boxAround(side/2+2, c))
	if l.disc == 0 && !isChessPiece(l.text) && b.Style != Wood { // nothing need come between the square and its text
		defer f.unite(len(f.shapes), tintLayer)
	}
	switch {
	case l.fill == b.Style.base():
	case b.Style == Tiles:
		f.rounded(tintLayer, filled(l.fill), x+1.5, y+1.5, side-3, side-3, side/8)
	default:
		f.rect(tintLayer, filled(l.fill), x, y, side, side)
	}
	if l.ring != 0 {
		f.rect(overLayer, stroked(l.ring, 2), x+1.5, y+1.5, side-2.5, side-2.5)
	}
	if l.disc != 0 {
		f.circle(pieceLayer, fmt.Sprintf(`%s stroke="%v"`, filled(l.disc), l.discEdge), c, b.discRadius(i))
	}
	switch {
	case l.text == Attacked.costume().mark && l.disc == 0 && b.Squares[i].Text == "": // far shorter than as text
		f.path(tintLayer, stroked(l.ink, side/28), "M%vl%v %[2]vm0-%[2]vl-%[2]v %[2]v", point{c.x - side/9, c.y - side/9}, px(side/4.5))
	case l.whitePiece:
		f.whitePiece(c, l)
	case l.bold:
		f.label(c, l.glyph(), l.textSize, l.ink, bold)
	default:
		f.label(c, l.glyph(), l.textSize, l.ink, "")
	}
}

func (f *figure) whitePiece(at point, l look) {
	f.label(at, l.glyph(), l.textSize, White, fmt.Sprintf(` stroke="%v" stroke-width="%v" paint-order="stroke"`, ink, px(l.textSize/14)))
}

func (b Board) drawWhitePieces(f *figure) {
	for i, s := range b.Squares {
		if at := b.spot(i); isChessPiece(s.Text) && b.look(at).whitePiece {
			f.whitePiece(b.center(at), b.look(at))
		}
	}
}

func (b Board) drawRules(f *figure) {
	side := b.side()
	line := func(i, box int, format string, length float64) {
		if startsBox(i, box) {
			f.path(lineLayer, stroked(ink, 2), format, px(i*side), px(length))
		} else if c := b.ruling(); c != 0 {
			f.path(ruleLayer, stroked(c, 1), format, px(i*side)+0.5, px(length))
		}
	}
	for row := 1; row < b.Rows; row++ {
		line(row, b.BoxRows, "M0 %vh%v", f.width)
	}
	for col := 1; col < b.Cols; col++ {
		line(col, b.BoxCols, "M%v 0v%v", f.height)
	}
}

// drawCrossings draws the lines of a wooden board.
func (b Board) drawCrossings(f *figure) {
	if b.Style != Wood {
		return
	}
	paint, side := stroked(Brown, 1), float64(b.side())
	for row := range b.Rows {
		f.path(ruleLayer, paint, "M%vh%v", b.center(Spot{row, 0}), px(f.width-side))
	}
	for col := range b.Cols {
		f.path(ruleLayer, paint, "M%vv%v", b.center(Spot{0, col}), px(f.height-side))
	}
}

// pathsOnTop reports whether paths cross the stones, as a winning line does.
func (b Board) pathsOnTop() bool { return b.Style == Rack || b.Style == Wood || b.Style == Felt }

func (b Board) drawPaths(f *figure) {
	l := lineLayer
	if b.pathsOnTop() {
		l = overLayer
	}
	for _, path := range b.Paths {
		width := max(2, float64(b.side())/8)
		if (b.Style == Checkered || b.Style == Faint) && !path.Arrow {
			width = max(1.5, float64(b.side())/16)
		} else if b.Style == Terrain {
			width = max(2.5, float64(b.side())/5)
		}
		f.polyline(l, path.corners(), b.center, b.pathColor(path), width, path.Arrow)
	}
}

func (f *figure) polyline(l layer, spots []Spot, center func(Spot) point, c Color, width float64, arrow bool) {
	if len(spots) < 2 {
		return
	}
	points, centers := make([]string, len(spots)), make([]point, len(spots))
	for i, s := range spots {
		centers[i] = center(s)
		points[i] = centers[i].String()
	}
	defer f.bound(len(f.shapes), boxAround(2*width, centers...))
	if last := len(spots) - 1; arrow {
		from := center(spots[last-1])
		tip := center(spots[last]).toward(from, 2*width)
		points[last] = tip.toward(from, 2.5*width).String()
		f.arrowhead(l, c, from, tip, 3*width)
	}
	f.path(l, stroked(c, width), "M%s", strings.Join(points, " "))
}
