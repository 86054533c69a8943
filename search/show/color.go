package show

import (
	"math"
	"strconv"
)

// A Color is made by [RGB] or [Heat], or is one of the constants.
// The zero Color leaves the choice to the picture.
type Color uint32

const opaque = 0xff << 24

// These colours are told apart with the common kinds of colour blindness too.
const (
	Black  Color = opaque | 0x26252a
	White  Color = opaque | 0xfffefb
	Red    Color = opaque | 0xc8402b
	Orange Color = opaque | 0xe69f00
	Yellow Color = opaque | 0xf7d84a
	Green  Color = opaque | 0x009e73
	Blue   Color = opaque | 0x1f6cb4
	Sky    Color = opaque | 0x56b4e9
	Purple Color = opaque | 0x7a45b5
	Gray   Color = opaque | 0x8b877f
	Brown  Color = opaque | 0x8a5a33
)

// Every drawing lies on its own paper, so it looks the same in any theme.
const (
	paper Color = opaque | 0xf7f5f0
	ink         = Black
	muted Color = opaque | 0x6b675f
	rule  Color = opaque | 0xd3cec4
)

// RGB returns the colour with the given amounts of red, green and blue.
func RGB(r, g, b uint8) Color { return opaque | Color(r)<<16 | Color(g)<<8 | Color(b) }

// Heat returns a colour on a scale that darkens from pale yellow at 0 to purple at 1.
func Heat(t float64) Color {
	stops := [...]Color{0xfdf3c4, 0xf8c98a, 0xee9479, 0xc76a8e, 0x8560a8}
	if !(t > 0) {
		t = 0
	}
	t = min(t, 1) * float64(len(stops)-1)
	i := min(int(t), len(stops)-2)
	return stops[i].Mix(stops[i+1], t-float64(i))
}

// String returns the colour as CSS writes it.
func (c Color) String() string { return "#" + strconv.FormatUint(uint64(c|opaque), 16)[2:] }

func (c Color) channels() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Mix returns the colour that lies the given share of the way from c to d.
func (c Color) Mix(d Color, share float64) Color {
	weight := int(math.Round(max(0, min(share, 1)) * 256))
	between := func(shift int) uint8 {
		return uint8((int(uint8(c>>shift))*(256-weight) + int(uint8(d>>shift))*weight) >> 8)
	}
	return RGB(between(16), between(8), between(0))
}

func (c Color) dark() bool {
	r, g, b := c.channels()
	return 299*int(r)+587*int(g)+114*int(b) < 125_000
}

// contrast returns a colour for text on c.
func (c Color) contrast() Color {
	if c.dark() {
		return White
	}
	return ink
}
