package show

import (
	"encoding/base64"
	"fmt"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns a picture of plain text.
func Text(text string) Picture { return Picture{text: text} }

// Markdown returns a picture that Jupyter typesets, formulas included.
// Inside another picture it appears as its source.
func Markdown(source string) Picture {
	return Picture{kind: markupKind, mime: "text/markdown", source: source, text: source}
}

// HTML returns a picture made of the given markup, which is not escaped.
func HTML(source string) Picture {
	return Picture{kind: markupKind, mime: "text/html", source: source, text: clip(withoutTags(source), maxText)}
}

// SVG returns a picture of an SVG document.
func SVG(source string) Picture {
	if root := strings.Index(source, "<svg"); root < 0 {
		panic(misuse("SVG needs a document with an <svg> element"))
	} else if tag, _, _ := strings.Cut(source[root:], ">"); !strings.Contains(tag, "xmlns=") {
		source = strings.Replace(source, "<svg", "<svg "+svgNamespace, 1) // an <img> shows nothing without it
	}
	return Picture{kind: markupKind, mime: "text/html", text: "[SVG image]",
		source: `<img alt="SVG image" src="` + dataURL("image/svg+xml", []byte(source)) + `">`}
}

// Image returns a picture of m.
func Image(m image.Image) Picture {
	if m == nil || m.Bounds().Empty() {
		panic(misuse("Image needs an image with at least one pixel"))
	}
	size := m.Bounds().Size()
	f := figure{width: float64(size.X), height: float64(size.Y)}
	data := base64.StdEncoding.EncodeToString(encodePNG(m))
	f.add(groundLayer, `<image width="%d" height="%d" href="data:image/png;base64,%s"/>`, size.X, size.Y, data)
	return Picture{kind: markupKind, mime: "image/png", source: data, figure: &f,
		text: fmt.Sprintf("[image, %d×%d]", size.X, size.Y)}
}

func (p Picture) markupHTML() string {
	switch p.mime {
	case "text/html":
		return p.source
	case "image/png":
		return `<img alt="` + escape(p.description()) + `" src="data:image/png;base64,` + p.source + `">`
	}
	return preformatted(p.source)
}

func dataURL(mime string, data []byte) string {
	return "data:" + mime + ";base64," + base64.StdEncoding.EncodeToString(data)
}

// noMath keeps Jupyter from typesetting text between dollar signs.
const noMath = `class="mathjax_ignore tex2jax_ignore"`

func preformatted(text string) string {
	return `<pre style="margin:0;padding:0;background:transparent">` + escape(text) + `</pre>`
}

// escape makes text safe in HTML and XML, as content or in a quoted attribute.
func escape(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune(`<>&"'`, r):
			fmt.Fprintf(&b, "&#%d;", r)
		case r < ' ' && r != '\n' && r != '\t', r == 0xfffe, r == 0xffff: // not allowed in XML
			b.WriteRune(unicode.ReplacementChar)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// withoutTags returns roughly what a browser shows of some HTML.
func withoutTags(html string) string {
	var words []string
	for html != "" {
		text, rest, _ := strings.Cut(html, "<")
		words = append(words, strings.Fields(text)...)
		_, html, _ = strings.Cut(rest, ">")
	}
	return strings.Join(words, " ")
}

// clip shortens text to at most n characters, the last of which is then an ellipsis.
func clip(text string, n int) string {
	count, end := 0, 0
	for i := range text {
		if count++; count == n {
			end = i
		} else if count > n {
			return text[:end] + "…"
		}
	}
	return text
}

func length(text string) int { return utf8.RuneCountInString(text) }

// grouped writes n with commas between its thousands.
func grouped(n int) string { return groupDigits(fmt.Sprint(n)) }

func groupDigits(n string) string {
	if head := len(n) - 3; len(strings.TrimPrefix(n, "-")) > 3 {
		return groupDigits(n[:head]) + "," + n[head:]
	}
	return n
}
