package show

import (
	"fmt"
	"slices"
)

// maxPixels is the longest side of a raster.
const maxPixels = 512

// A mosaic is a large board as pixels, each with the colour of one square of a block.
type mosaic struct {
	stride, rows, cols int
	pixels             []Color
	occupied           []int // the board's
	size               Spot  // likewise
	scale              textScale
}

func (b *Board) mosaic() *mosaic {
	m := &mosaic{stride: (max(b.Rows, b.Cols) + maxPixels - 1) / maxPixels, occupied: b.occupied(), size: Spot{b.Rows, b.Cols}}
	m.rows, m.cols = (b.Rows+m.stride-1)/m.stride, (b.Cols+m.stride-1)/m.stride
	m.pixels, m.scale = make([]Color, m.rows*m.cols), b.textScale(m.occupied)
	colors := palette{board: b, scale: m.scale}
	for row := range m.rows {
		for col := range m.cols {
			m.pixels[row*m.cols+col] = colors.of(m.sample(row, col))
		}
	}
	return m
}

// sample returns the square that a pixel shows. Its place in the block varies,
// or a regular pattern, such as a maze's, could be all wall.
func (m *mosaic) sample(row, col int) Spot {
	if m.stride == 1 {
		return Spot{row, col}
	}
	scatter := uint32(row*maxPixels+col) * 0x9e3779b1
	scatter = (scatter ^ scatter>>15) * 0x85ebca6b
	down, right := int(scatter>>24)*m.stride>>8, int(scatter>>16&255)*m.stride>>8
	return Spot{min(row*m.stride+down, m.size.Row-1), min(col*m.stride+right, m.size.Col-1)}
}

// Redraw is [Board.Draw] for a board that has changed, since before was drawn of
// it, only in its paths and at the given squares. On a huge board it is far quicker.
func (b Board) Redraw(before Picture, changed ...Spot) Picture {
	if before.figure == nil || before.figure.raster == nil || before.figure.raster.source.size != (Spot{b.Rows, b.Cols}) {
		return b.Draw()
	}
	b.check()
	m := *before.figure.raster.source
	m.pixels = slices.Clone(m.pixels)
	colors := palette{board: &b, scale: m.scale}
	for _, s := range changed {
		if _, was := slices.BinarySearch(m.occupied, s.Row*b.Cols+s.Col); was || b.At(s.Row, s.Col).occupied() {
			return b.Draw()
		}
		if row, col := s.Row/m.stride, s.Col/m.stride; m.sample(row, col) == s {
			m.pixels[row*m.cols+col] = colors.of(s)
		}
	}
	return b.drawMosaic(&m)
}

// drawMosaic draws a board whose squares are too small for text.
func (b Board) drawMosaic(m *mosaic) Picture {
	stride, cols, scale, occupied := m.stride, m.cols, m.scale, m.occupied
	side := float64(max(1, min(b.side(), 640/max(m.rows, cols))))
	r := &raster{side: side, cols: cols, pixels: m.pixels, source: m}
	f := figure{width: side * float64(cols), height: side * float64(m.rows), raster: r}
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
		r.pixels = slices.Clone(r.pixels)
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
		f.place(paragraph(fmt.Sprintf("%d×%d squares, sampled: one in %d", b.Rows, b.Cols, stride*stride), ""), point{0, f.height + 4})
	}
	return f.picture(b.description(occupied), b.String())
}
