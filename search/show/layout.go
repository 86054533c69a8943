package show

import (
	"fmt"
	"slices"
	"strings"
)

const (
	maxParts = 100 // of a row or a column
	rowWidth = 900 // in pixels, at which a row of shapes wraps
	partGap  = 22
)

// Row draws the items side by side, wrapping at the edge of the page.
// A single slice stands for its elements. Of too many, the middle ones are left out.
func Row(items ...any) Picture { return Picture{kind: rowKind, parts: drawAll(items, true)} }

// Column draws the items one under another. It takes them as [Row] does.
func Column(items ...any) Picture { return Picture{kind: columnKind, parts: drawAll(items, false)} }

// Sequence draws the items in a [Row] with arrows between them: the steps of a path.
func Sequence(items ...any) Picture {
	var parts []Picture
	steps := drawAll(items, true)
	for i, part := range steps {
		if i > 0 {
			parts = append(parts, Picture{kind: captionKind, text: arrow})
		}
		if len(steps) == 3 {
			part = part.resized(Board.third)
		}
		parts = append(parts, part)
	}
	return Picture{kind: rowKind, parts: parts}
}

const arrow = "→"

func column(parts ...Picture) Picture {
	return Picture{kind: columnKind, parts: slices.DeleteFunc(parts, Picture.IsZero)}
}

// drawAll draws as many items from both ends as fit the budget.
func drawAll(items []any, shrink bool) []Picture {
	n, item := spread(items)
	var head, tail []Picture
	for size := 0; len(head)+len(tail) < n; {
		i, end := len(head), &head
		if len(tail) < len(head) && len(tail) < 3 {
			i, end = n-1-len(tail), &tail
		}
		part := drawItem(item(i))
		if shrink && n > 3 {
			part = part.small()
		}
		if n > 4 { // a few are always drawn, so need no weighing
			size += len(part.html(budget / 5))
		}
		if drawn := len(head) + len(tail); drawn >= 2 && (size > budget || drawn == maxParts) {
			head = append(head, Picture{kind: captionKind, text: fmt.Sprintf("… %s more …", grouped(n-drawn))})
			break
		}
		*end = append(*end, part)
	}
	slices.Reverse(tail)
	return slices.DeleteFunc(append(head, tail...), Picture.IsZero)
}

// small returns p with its boards at the size for one among many.
func (p Picture) small() Picture { return p.resized(Board.small) }

func (b Board) small() Board {
	b.Size, b.Coordinates = min(b.side(), max(15, min(26, 184/max(b.Rows, b.Cols)))), NoCoordinates
	return b
}

// third returns b at a size of which three, with arrows, fit the page.
func (b Board) third() Board {
	b.Size = min(b.side(), max(15, 216/max(b.Cols, 1)))
	return b
}

// resized applies resize to the boards of p that have no size of their own.
func (p Picture) resized(resize func(Board) Board) Picture {
	switch {
	case p.kind == boardKind && p.board.Size == 0:
		b := resize(*p.board)
		p.alt, p.board = p.description(), &b
	case p.kind == columnKind:
		p.parts = slices.Clone(p.parts)
		for i, part := range p.parts {
			p.parts[i] = part.resized(resize)
		}
	}
	return p
}

func (p Picture) isSequence() bool {
	return len(p.parts) > 1 && p.parts[1].kind == captionKind && p.parts[1].text == arrow
}

func (p Picture) partsHTML(filmBudget int) string {
	var h strings.Builder
	switch {
	case p.kind == columnKind:
		h.WriteString(`<div style="display:grid;gap:5px;grid-template-columns:100%">`)
	case p.isSequence():
		h.WriteString(`<div style="display:flex;flex-wrap:wrap;gap:6px;align-items:center">`)
	default:
		h.WriteString(`<div style="display:flex;flex-wrap:wrap;gap:12px 24px;align-items:flex-start">`)
	}
	for i := 0; i < len(p.parts); i++ {
		if !p.isSequence() || p.kind != rowKind || i == len(p.parts)-1 {
			h.WriteString(`<div style="max-width:100%">` + p.parts[i].html(filmBudget) + "</div>")
			continue
		}
		// A step and its arrow wrap as one, so that the steps stand in columns.
		h.WriteString(`<div style="max-width:100%;display:flex;gap:6px;align-items:center"><div style="max-width:100%">` +
			p.parts[i].html(filmBudget) + "</div>" + p.parts[i+1].HTML() + "</div>")
		i++
	}
	return h.String() + "</div>"
}

func (p Picture) hasParts() bool { return p.kind == rowKind || p.kind == columnKind }

// rowText sets blocks of text side by side.
func rowText(parts []Picture) string {
	const pageWidth = 100
	var done, lines []string
	width, gap := 0, 3
	if (Picture{parts: parts}).isSequence() {
		gap = 1
	}
	flush := func() {
		if len(done) > 0 && len(lines) > 1 {
			done = append(done, "")
		}
		for _, line := range lines {
			done = append(done, strings.TrimRight(line, " "))
		}
		lines, width = nil, 0
	}
	for _, part := range parts {
		block, blockWidth := strings.Split(part.String(), "\n"), 0
		for _, line := range block {
			blockWidth = max(blockWidth, length(line))
		}
		if width > 0 && width+blockWidth > pageWidth {
			flush()
		}
		for i, line := range block {
			if i == len(lines) {
				lines = append(lines, "")
			}
			lines[i] = fmt.Sprintf("%-*s%s", width, lines[i], line)
		}
		width += blockWidth + gap
	}
	flush()
	return strings.Join(done, "\n")
}
