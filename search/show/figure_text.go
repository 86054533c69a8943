package show

import (
	"fmt"
	"math"
	"strings"
)

// label writes one line, centred on at unless the attributes align it otherwise.
func (f *figure) label(at point, text string, size float64, c Color, attributes string) {
	if text == "" {
		return
	}
	width := 1.2 * max(textWidth(text, size), 0.55*size*float64(length(text)))
	left := at.x - width/2
	if strings.Contains(attributes, alignLeft) {
		left = at.x
	} else if strings.Contains(attributes, alignEnd) {
		left = at.x - width
	}
	if size != fontSize {
		attributes += ` font-size="` + px(size).String() + `"`
	}
	if c != ink {
		attributes += " " + filled(c)
	}
	f.shapes = append(f.shapes, shape{
		layer: labelLayer, form: elementForm, paint: attributes,
		box: boxAround(3, point{left, at.y - 0.7*size}, point{left + width, at.y + 0.7*size}),
		svg: fmt.Sprintf(`<text x="%v" y="%v">%s</text>`, px(at.x), math.Round(at.y+0.35*size), escape(text)),
	})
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
