package output

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"searchlab/search/frontend"
)

// What one cell may show.
const (
	maxText        = 1 << 20  // bytes of printed text, as sent
	maxOutputs     = 1000     // displays, and runs of text between them
	maxDisplaySize = 32 << 20 // bytes of all displays
	endingSize     = 2000     // bytes kept from the end of text that is cut off
)

// A quota counts what a cell has shown, and remembers the end of what it could not.
type quota struct {
	text, outputs, displaySize int
	lastStream                 string // of the last output, if that is text
	textCut, displaysCut       bool

	leftOut      int
	ending       []byte
	endingStream string
}

// admitText returns the part of text that may be shown, and a notice if the cut falls here.
func (q *quota) admitText(name string, text []byte) (shown []byte, notice string) {
	if len(text) == 0 {
		return nil, ""
	}
	if !q.textCut {
		if name != q.lastStream {
			q.outputs++
			q.lastStream = name
		}
		room := maxText - q.text
		q.text += encodedSize(text)
		switch {
		case q.outputs > maxOutputs:
			notice = fmt.Sprintf("\n[Output cut off: this cell has made %d outputs. It goes on running.]\n", maxOutputs)
		case q.text > maxText:
			shown = prefix(text, room)
			notice = fmt.Sprintf("\n[Output cut off: this cell has printed %d MB. It goes on running.]\n", maxText>>20)
		default:
			return text, ""
		}
		q.textCut = true
	}
	rest := text[len(shown):]
	q.leftOut += len(rest)
	q.endingStream = name
	if len(q.ending) > 4*endingSize {
		q.ending = append(q.ending[:0], last(q.ending, endingSize)...)
	}
	q.ending = append(q.ending, last(rest, endingSize)...)
	return shown, notice
}

// admitDisplay reports whether a display may be shown, with a notice for the first that may not.
func (q *quota) admitDisplay(b frontend.Bundle) (shown bool, notice string) {
	if q.displaysCut {
		return false, ""
	}
	q.outputs++
	q.displaySize += size(b)
	q.lastStream = ""
	if q.displaysCut = q.outputs > maxOutputs || q.displaySize > maxDisplaySize; q.displaysCut {
		return false, fmt.Sprintf("[Displays cut off: a cell shows at most %d outputs and %d MB. It goes on running.]\n", maxOutputs, maxDisplaySize>>20)
	}
	return true, ""
}

// takeEnding returns the last lines of the text that was cut off, which often hold the result.
func (q *quota) takeEnding() (notice, stream string, text []byte) {
	text = last(q.ending, endingSize)
	if len(text) < q.leftOut {
		if _, lines, _ := bytes.Cut(text, []byte("\n")); len(lines) > 0 {
			text = lines
		}
		for len(text) > 0 && !utf8.RuneStart(text[0]) {
			text = text[1:]
		}
		notice = fmt.Sprintf("[%d bytes left out. The output ends with:]\n", q.leftOut-len(text))
	}
	q.ending, q.leftOut = nil, 0
	return notice, q.endingStream, text
}

func last(text []byte, n int) []byte { return text[max(0, len(text)-n):] }

// prefix returns the most whole characters that take at most room bytes as JSON.
func prefix(text []byte, room int) []byte {
	end := 0
	for end < len(text) {
		_, n := utf8.DecodeRune(text[end:])
		if room -= encodedSize(text[end : end+n]); room < 0 {
			break
		}
		end += n
	}
	return text[:end]
}

// encodedSize is the length of text in a JSON string, which is what the server counts.
func encodedSize(text []byte) (n int) {
	for len(text) > 0 {
		r, width := utf8.DecodeRune(text)
		switch {
		case r == '\n' || r == '\r' || r == '\t' || r == '"' || r == '\\':
			n += 2
		case r < ' ' || r == '\u2028' || r == '\u2029' || r == utf8.RuneError:
			n += len(`\u0000`)
		default:
			n += width
		}
		text = text[width:]
	}
	return n
}
