package show

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"
)

// A raster is a large board at one pixel a square.
type raster struct {
	at            point
	width, height float64
	cols          int
	pixels        []Color
}

// shape returns the pixels that differ from those of before, which may be nil.
func (r raster) shape(before []Color) shape {
	return shape{layer: patternLayer, form: elementForm, at: r.at, box: boxAround(1, point{}, point{r.width, r.height}), svg: fmt.Sprintf(
		`<image width="%v" height="%v" preserveAspectRatio="none" style="image-rendering:pixelated" href="%s"/>`,
		px(r.width), px(r.height), dataURL("image/png", r.png(before)))}
}

func (r raster) png(before []Color) []byte {
	m := image.NewPaletted(image.Rect(0, 0, r.cols, len(r.pixels)/r.cols), color.Palette{color.Transparent})
	indexes := map[Color]uint8{}
	var last Color
	var index uint8
	for i, c := range r.pixels {
		if before != nil && before[i] == c {
			continue
		}
		if c != last {
			last, index = c, paletteIndex(m, indexes, c)
		}
		m.Pix[i] = index
	}
	return encodePNG(m)
}

// paletteIndex finds or adds a colour. When the palette is half full it rounds
// new colours to 125 others, for which the second half has room.
func paletteIndex(m *image.Paletted, indexes map[Color]uint8, c Color) uint8 {
	if _, known := indexes[c]; !known && len(m.Palette) > 128 {
		round := func(v uint8) uint8 { return v/52*52 + 26 }
		r, g, b := c.channels()
		c = RGB(round(r), round(g), round(b))
	}
	index, known := indexes[c]
	if !known {
		r, g, b := c.channels()
		index = uint8(len(m.Palette))
		indexes[c], m.Palette = index, append(m.Palette, color.RGBA{r, g, b, 255})
	}
	return index
}

// maxPixels is the longest side of a raster.
const maxPixels = 512

// rasterOutline draws a board whose squares are too small for text.
func (b Board) rasterOutline() figure {
	stride := (max(b.Rows, b.Cols) + maxPixels - 1) / maxPixels
	rows, cols := (b.Rows+stride-1)/stride, (b.Cols+stride-1)/stride
	side := float64(max(1, min(b.side(), 640/max(rows, cols))))
	r := raster{width: side * float64(cols), height: side * float64(rows), cols: cols, pixels: make([]Color, 0, rows*cols)}
	f := figure{width: r.width, height: r.height}
	center := func(s Spot) point {
		return point{(float64(s.Col/stride) + 0.5) * side, (float64(s.Row/stride) + 0.5) * side}
	}

	scale := b.textScale()
	var marks, pieces []Spot
	type sample struct {
		Square
		ground Color
	}
	pixels := map[sample]Color{}
	var last sample
	var pixel Color
	for row := range b.Rows {
		for col, square := range b.Squares[row*b.Cols:][:b.Cols] {
			at := Spot{row, col}
			if square.Role == Start || square.Role == Goal {
				marks = append(marks, at)
			} else if square.Disc != 0 || square.Text != "" && isChessPiece(square.Text) {
				pieces = append(pieces, at)
			}
			if stride > 1 && (row%stride != 0 || col%stride != 0) {
				continue
			}
			if next := (sample{square, b.ground(at)}); next != last {
				if last, pixel = next, pixels[next]; pixel == 0 {
					if pixel = b.look(at).pixel(); square.onlyText() {
						pixel = scale.color(square.Text)
					}
					pixels[next] = pixel
				}
			}
			r.pixels = append(r.pixels, pixel)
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
		f.circle(pieceLayer, filled(b.look(s).pixel()), center(s), max(1.5, side/2))
	}
	for _, s := range marks[:min(len(marks), 20)] {
		costume := b.At(s.Row, s.Col).Role.costume()
		f.circle(overLayer, filled(costume.fill)+` stroke="#fff" stroke-width="1.5"`, center(s), 8)
		f.label(center(s), costume.mark, 10, White, bold)
	}
	f.rasters = []raster{r}
	if scale.low < scale.high {
		f.place(paragraph(fmt.Sprintf("numbers are shades, from %s (pale) to %s (dark)", decimal(scale.low), decimal(scale.high)), ""), point{0, f.height + 4})
	}
	if stride > 1 {
		f.place(paragraph(fmt.Sprintf("%d×%d squares, sampled: one row and column in %d", b.Rows, b.Cols, stride), ""), point{0, f.height + 4})
	}
	return f
}

// onlyText reports whether the square would look empty without its text.
func (s Square) onlyText() bool {
	return s.Text != "" && s.Fill == 0 && s.Disc == 0 && (s.Role == 0 || s.Role == Faded)
}

// A textScale turns text into colour. It spans the numbers on a board.
type textScale struct{ low, high float64 }

func (b Board) textScale() textScale {
	scale := textScale{math.Inf(1), math.Inf(-1)}
	for _, s := range b.Squares {
		if s.onlyText() {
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
