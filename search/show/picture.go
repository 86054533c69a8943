package show

import (
	"fmt"
	"strings"

	"searchlab/search/frontend"
)

// budget is the size in bytes that the HTML of one picture tries to stay under.
const budget = 440_000

// A Picture is something drawn. It never changes, and the zero Picture is empty.
// Its HTML, SVG and plain text are worked out only when they are asked for.
type Picture struct {
	kind   kind
	text   string // the plain text, unless empty
	alt    string
	source string // of markup
	mime   string // of markup
	board  *Board
	graph  *Graph
	film   *Film
	figure *figure
	parts  []Picture
}

type kind uint8

const (
	textKind    kind = iota // text, in a fixed-width font
	captionKind             // text
	titleKind               // text
	markupKind              // source, supplied by the user
	widgetKind              // source, which is our own HTML
	boardKind               // board
	graphKind               // graph
	filmKind                // film, played
	stepsKind               // film, with buttons
	figureKind              // figure
	rowKind                 // parts
	columnKind              // parts
)

// Draw returns p, so that a Picture is a [Drawer].
func (p Picture) Draw() Picture { return p }

// IsZero reports whether p is empty.
func (p Picture) IsZero() bool { return p.kind == textKind && p.text == "" }

// IsText reports whether p is no more than plain text.
func (p Picture) IsText() bool { return p.kind == textKind }

// Title returns p under a bold line, which is formatted as by fmt.Sprintf.
func (p Picture) Title(format string, args ...any) Picture {
	return column(Picture{kind: titleKind, text: clip(fmt.Sprintf(format, args...), maxText)}, p)
}

// Caption returns p above a line, which is formatted as by fmt.Sprintf.
func (p Picture) Caption(format string, args ...any) Picture {
	return column(p, Picture{kind: captionKind, text: clip(fmt.Sprintf(format, args...), maxText)})
}

// WithText returns p with another plain-text form.
func (p Picture) WithText(text string) Picture {
	if p.kind == textKind && !p.IsZero() {
		p = Picture{kind: columnKind, parts: []Picture{p}}
	}
	p.text = text
	return p
}

// WithAlt returns p with another description for those who cannot see it.
func (p Picture) WithAlt(description string) Picture {
	p.alt = description
	return p
}

// String returns the plain-text form.
func (p Picture) String() string {
	switch {
	case p.text != "":
		return p.text
	case p.kind == boardKind:
		return p.board.String()
	case p.kind == graphKind:
		return p.graph.text()
	case p.kind == rowKind:
		return rowText(p.parts)
	case p.kind == columnKind:
		lines := make([]string, len(p.parts))
		for i, part := range p.parts {
			lines[i] = part.String()
		}
		return strings.Join(lines, "\n")
	}
	return p.description()
}

// HTML returns the picture as a fragment of HTML.
func (p Picture) HTML() string { return p.html(budget / max(1, p.films())) }

// films counts the films in p, which share its budget.
func (p Picture) films() (n int) {
	if p.film != nil {
		return 1
	}
	for _, part := range p.parts {
		n += part.films()
	}
	return n
}

func (p Picture) html(filmBudget int) string {
	switch p.kind {
	case captionKind:
		return `<div ` + noMath + ` style="white-space:pre-wrap">` + escape(p.text) + `</div>`
	case titleKind:
		return `<div ` + noMath + `><b>` + escape(p.text) + `</b></div>`
	case widgetKind:
		return p.source
	case markupKind:
		return p.markupHTML()
	case boardKind:
		return p.board.html(p.description())
	case graphKind, figureKind:
		return p.outline().img(p.description())
	case filmKind:
		return p.film.render(maxFrames+1, filmBudget, p.description(), reel.animation)
	case stepsKind:
		return p.film.render(maxSteps, filmBudget, p.description(), reel.stepper)
	case rowKind, columnKind:
		return p.partsHTML(filmBudget)
	}
	return preformatted(p.text)
}

// SVG returns the picture as an SVG document. Markdown and HTML appear in it as their plain text.
func (p Picture) SVG() string { return p.outline().card().svg() }

// Bundle returns the forms of the picture that a front end chooses from.
func (p Picture) Bundle() frontend.Bundle {
	b := frontend.Bundle{"text/plain": p.String()}
	switch {
	case p.kind == markupKind:
		b[p.mime] = p.source
	case p.kind != textKind:
		b["text/html"] = p.HTML()
	}
	return b
}

// description returns the alt text.
func (p Picture) description() string {
	switch {
	case p.alt != "":
		return p.alt
	case p.kind == boardKind:
		return p.board.description(p.board.occupied())
	case p.kind == graphKind:
		return p.graph.description()
	}
	var parts []string
	for _, part := range p.parts {
		parts = append(parts, part.description())
	}
	if parts == nil {
		return clip(p.text, 200)
	}
	return clip(strings.Join(parts, "; "), 400)
}

func misuse(format string, args ...any) error { return fmt.Errorf("show: "+format, args...) }
