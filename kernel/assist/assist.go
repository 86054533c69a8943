// Package assist answers an editor's questions about a cell that is being
// typed: what may come next, what a name means, and whether the text is complete.
//
// The text is mended until it parses, and checked with just those of the
// notebook's definitions that it reaches. Nothing runs and nothing is kept.
package assist

import (
	"go/token"
	"strings"
	"unicode"
	"unicode/utf8"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
)

// An Assistant is the [cell.Assistant] of one notebook.
type Assistant struct {
	// Definitions returns what the cells that ran have defined. It may be called while one runs.
	Definitions func() []*check.Def
	// Magics holds a line of help for each command such as "%who".
	Magics map[string]string
}

var _ cell.Assistant = Assistant{}

// IsComplete tells a console whether to run the source or to ask for another line.
func (Assistant) IsComplete(source string) (status, indent string) {
	source = withoutMagics(source)
	text := scan(source)
	open, matched := text.openBrackets()
	if !matched {
		return "invalid", ""
	}
	parsed, err := check.Parse(cell.Cell{Source: source})
	parsed.Discard()
	switch last := text.last(); {
	case err == nil:
		return "complete", ""
	case text.endsInside == token.STRING && last.text[0] == '`', text.endsInside == token.COMMENT && text.openComment:
		return "incomplete", ""
	case text.endsInside == token.STRING:
	case len(open) > 0, last.IsOperator() && !last.endsStatement():
		return "incomplete", strings.Repeat("\t", max(1, len(open)))
	}
	return "invalid", ""
}

func withoutMagics(source string) string {
	_, code := cell.CutMagics(source)
	return code
}

// magicAround returns the extent of the command on the cursor's line, if it has one.
func magicAround(source string, cursor int) (start, end int, ok bool) {
	start = strings.LastIndex(source[:cursor], "\n") + 1
	line, _, _ := strings.Cut(source[start:], "\n")
	command := strings.TrimSpace(line)
	start += strings.Index(line, command)
	return start, start + len(command), start <= cursor && command != "" && withoutMagics(source)[start] != command[0]
}

// wordAround returns the extent of the letters and digits that touch the cursor.
func wordAround(source string, cursor int) (start, end int) {
	inWord := func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	return len(strings.TrimRightFunc(source[:cursor], inWord)), len(source) - len(strings.TrimLeftFunc(source[cursor:], inWord))
}

// clamp moves a cursor to the start of a character of the source, or to its end.
func clamp(source string, cursor int) int {
	cursor = max(0, min(cursor, len(source)))
	for cursor > 0 && cursor < len(source) && !utf8.RuneStart(source[cursor]) {
		cursor--
	}
	return cursor
}
