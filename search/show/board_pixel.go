package show

import (
	"math"
	"strconv"
)

// A palette gives the colours of a board's squares. Most are bare, and look like one that came before.
type palette struct {
	board  *Board
	scale  textScale
	recent [2][256]struct { // by the two grounds of a chessboard, and a hash
		role        Role
		fill, pixel Color
	}
}

func (p *palette) of(at Spot) Color {
	s := &p.board.Squares[at.Row*p.board.Cols+at.Col]
	if s.Text != "" || s.Disc != 0 {
		return p.board.pixel(at, p.scale)
	}
	slot := &p.recent[(at.Row+at.Col)&1][(uint32(s.Fill)+uint32(s.Role))*0x9e3779b1>>24]
	if slot.pixel == 0 || slot.role != s.Role || slot.fill != s.Fill {
		slot.role, slot.fill, slot.pixel = s.Role, s.Fill, p.board.pixel(at, p.scale)
	}
	return slot.pixel
}

// pixel returns the one colour that best stands for a square.
func (b *Board) pixel(at Spot, scale textScale) Color {
	if s := b.At(at.Row, at.Col); s.onlyText() && !isChessPiece(s.Text) {
		return scale.color(s.Text)
	}
	switch l := b.look(at); {
	case l.disc != 0:
		return l.disc
	case isChessPiece(l.text):
		return l.ink
	default:
		return l.fill
	}
}

// onlyText reports whether the square would look empty without its text.
func (s Square) onlyText() bool {
	return s.Text != "" && s.Fill == 0 && s.Disc == 0 && (s.Role == 0 || s.Role == Faded)
}

// A textScale turns text into colour. It spans the numbers on a board.
type textScale struct{ low, high float64 }

func (b Board) textScale(occupied []int) textScale {
	scale := textScale{math.Inf(1), math.Inf(-1)}
	for _, i := range occupied {
		if s := b.Squares[i]; s.onlyText() {
			if n, err := strconv.ParseFloat(s.Text, 64); err == nil && finite(n) {
				scale = textScale{min(scale.low, n), max(scale.high, n)}
			}
		}
	}
	return scale
}

func (t textScale) color(text string) Color {
	if n, err := strconv.ParseFloat(text, 64); err == nil && finite(n) {
		return Heat(math.Round(48*(n-t.low)/(t.high-t.low)) / 48)
	}
	sum := 0
	for _, r := range text {
		sum += int(r)
	}
	return seriesColor(sum)
}
