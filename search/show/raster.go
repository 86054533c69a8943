package show

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"sync"
)

// A raster is a large board at one pixel a square.
type raster struct {
	side   float64 // of a pixel on the page
	cols   int
	pixels []Color
	source *mosaic // its pixels lack the long paths
}

func (r *raster) row(y int) []Color { return r.pixels[y*r.cols:][:r.cols] }

// sameSize reports whether r can be drawn as the changes to another raster.
func (r *raster) sameSize(other *raster) bool {
	return r.side == other.side && r.cols == other.cols && len(r.pixels) == len(other.pixels)
}

// shape returns the pixels that differ from those of before, which may be nil.
func (r *raster) shape(at point, before *raster) shape {
	m := r.image(before)
	low := point{r.side * float64(m.Rect.Min.X), r.side * float64(m.Rect.Min.Y)}
	high := point{r.side * float64(m.Rect.Max.X), r.side * float64(m.Rect.Max.Y)}
	return shape{layer: patternLayer, form: elementForm, at: at, box: boxAround(1, low, high), svg: fmt.Sprintf(
		`<image x="%v" y="%v" width="%v" height="%v" preserveAspectRatio="none" style="image-rendering:pixelated" href="%s"/>`,
		px(low.x), px(low.y), px(high.x-low.x), px(high.y-low.y), dataURL("image/png", encodePNG(m)))}
}

// image returns the smallest rectangle that holds the changes, transparent elsewhere.
func (r *raster) image(before *raster) *image.Paletted {
	m := image.NewPaletted(image.Rect(0, 0, r.cols, len(r.pixels)/r.cols), color.Palette{color.Transparent})
	indexes, old := map[Color]uint8{}, make([]Color, r.cols)
	var changed image.Rectangle
	var recent [64]struct { // spares most looks into indexes
		color Color
		index uint8
	}
	for y := range m.Rect.Dy() {
		if before != nil {
			old = before.row(y)
		}
		if slices.Equal(old, r.row(y)) {
			continue
		}
		left, right := r.cols, 0
		for x, c := range r.row(y) {
			if c == old[x] {
				continue
			}
			slot := &recent[c*0x9e3779b1>>26]
			if slot.color != c {
				slot.color, slot.index = c, paletteIndex(m, indexes, c)
			}
			m.Pix[y*m.Stride+x], left, right = slot.index, min(left, x), x+1
		}
		changed = changed.Union(image.Rect(left, y, right, y+1))
	}
	return m.SubImage(changed).(*image.Paletted)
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

// pngBuffers lends the encoder its working memory, which takes longer to make than a small image to encode.
type pngBuffers struct{ pool sync.Pool }

func (p *pngBuffers) Put(b *png.EncoderBuffer) { p.pool.Put(b) }

func (p *pngBuffers) Get() *png.EncoderBuffer {
	b, _ := p.pool.Get().(*png.EncoderBuffer)
	return b
}

var spareBuffers pngBuffers

func encodePNG(m image.Image) []byte {
	var data bytes.Buffer
	if err := (&png.Encoder{BufferPool: &spareBuffers}).Encode(&data, m); err != nil {
		panic(misuse("%w", err))
	}
	return data.Bytes()
}
