package show

import (
	"fmt"
	"math"
	"strconv"
)

// maxPixels is the longest side of a raster.
const maxPixels = 512

// rasterOutline draws a board whose squares are too small for text.
func (b Board) rasterOutline(occupied []int) figure {
	stride := (max(b.Rows, b.Cols) + maxPixels - 1) / maxPixels
	rows, cols := (b.Rows+stride-1)/stride, (b.Cols+stride-1)/stride
	side, scale := float64(max(1, min(b.side(), 640/max(rows, cols)))), b.textScale(occupied)
	r := &raster{side: side, cols: cols, pixels: b.pixels(stride, make([]Color, 0, rows*cols), scale)}
	f := figure{width: side * float64(cols), height: side * float64(rows), raster: r}
	center := func(s Spot) point {
		return point{(float64(s.Col/stride) + 0.5) * side, (float64(s.Row/stride) + 0.5) * side}
	}
	var marks, pieces []Spot
	for _, i := range occupied {
		if s := b.Squares[i]; s.Role == Start || s.Role == Goal {
			marks = append(marks, b.spot(i))
		} else if s.Disc != 0 || isChessPiece(s.Text) {
			pieces = append(pieces, b.spot(i))
		}
	}
	for _, path := range b.Paths {
		if corners := path.corners(); len(corners) <= 1000 {
			f.polyline(lineLayer, corners, center, b.pathColor(path), max(2.5, side/2), path.Arrow)
			continue
		}
		for _, s := range path.Spots {
			r.pixels[s.Row/stride*cols+s.Col/stride] = b.pathColor(path)
		}
	}
	for _, s := range pieces[:min(len(pieces), 2000)] {
		f.circle(pieceLayer, filled(b.pixel(s, scale)), center(s), max(1.5, side/2))
	}
	for _, s := range marks[:min(len(marks), 20)] {
		costume := b.At(s.Row, s.Col).Role.costume()
		f.circle(overLayer, filled(costume.fill)+` stroke="#fff" stroke-width="1.5"`, center(s), 8)
		f.label(center(s), costume.mark, 10, costume.fill.contrast(), bold)
	}
	if scale.low < scale.high {
		f.place(paragraph(fmt.Sprintf("numbers are shades, from %s (pale) to %s (dark)", decimal(scale.low), decimal(scale.high)), ""), point{0, f.height + 4})
	}
	if stride > 1 {
		f.place(paragraph(fmt.Sprintf("%d×%d squares, sampled: one row and column in %d", b.Rows, b.Cols, stride), ""), point{0, f.height + 4})
	}
	return f
}

// pixels appends the colours of one row and column in every stride.
func (b *Board) pixels(stride int, pixels []Color, scale textScale) []Color {
	var recent [2][256]struct { // most squares are bare, and look like one that came before
		role        Role
		fill, pixel Color
	}
	for row := 0; row < b.Rows; row += stride {
		squares := b.Squares[row*b.Cols:][:b.Cols]
		for col := 0; col < len(squares); col += stride {
			s := &squares[col]
			if s.Text != "" || s.Disc != 0 {
				pixels = append(pixels, b.pixel(Spot{row, col}, scale))
				continue
			}
			slot := &recent[(row+col)&1][(uint32(s.Fill)+uint32(s.Role))*0x9e3779b1>>24] // a chessboard has two grounds
			if slot.pixel == 0 || slot.role != s.Role || slot.fill != s.Fill {
				slot.role, slot.fill, slot.pixel = s.Role, s.Fill, b.pixel(Spot{row, col}, scale)
			}
			pixels = append(pixels, slot.pixel)
		}
	}
	return pixels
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
