package games

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A diagram is a position typed as a picture.
type diagram struct {
	game string // for messages
	rows []string
	turn string // in lower case, if a line such as "O to move" names it
}

const (
	longestPosition = 1 << 16 // bytes
	letters         = "abcdefghijklmnopqrstuvwxyz"
)

// joined returns the text of a position that may be given line by line.
func joined(position []string) string {
	text := strings.TrimPrefix(strings.Join(position, "\n"), "\ufeff")
	if len(text) > longestPosition {
		panic(misuse("a position may take up %d bytes, not %d", longestPosition, len(text)))
	}
	if strings.TrimSpace(text) == "" {
		return ""
	}
	return text
}

// readDiagram reads rows that end in a line break or a slash. It passes over
// a title, coordinates, spaces, and ruled lines.
func readDiagram(game, text string) diagram {
	d := diagram{game: game}
	ruled := strings.Contains(text, "|")
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' || r == '/' }) {
		lower := strings.ToLower(strings.TrimSpace(line))
		bare := strings.Join(strings.FieldsFunc(lower, isSpacer), "")
		side, namesTurn := strings.CutSuffix(strings.TrimSuffix(lower, "."), " to move")
		switch {
		case namesTurn:
			d.turn = side
		case lower == "" || lower == "draw" || strings.HasSuffix(lower, " wins"):
		case bare != "" && (strings.HasPrefix(letters, bare) || strings.HasPrefix("123456789", bare)):
		case ruled && strings.Trim(lower, "-+= ") == "":
		case len(d.rows) == 0 && isTitle(lower):
		default:
			d.rows = append(d.rows, unnumbered(line))
		}
	}
	return d
}

func isSpacer(r rune) bool { return r == '|' || r == ',' || r == ';' || unicode.IsSpace(r) }

// isTitle reports whether a line has several letters that stand for no piece.
func isTitle(line string) bool {
	strange := 0
	for _, r := range line {
		if unicode.IsLetter(r) && !strings.ContainsRune("xoywkqrbnp", r) {
			strange++
		}
	}
	return strange > 1 || strings.HasSuffix(line, ":")
}

// unnumbered returns a row without its number on either side.
func unnumbered(line string) string {
	if trimmed := strings.TrimSpace(line); trimmed[0] >= '1' && trimmed[0] <= '9' {
		return strings.TrimRight(strings.TrimLeft(trimmed, "0123456789"), "123456789")
	}
	return line
}

// readRow returns a row's symbols, with '.' for an empty square. Between bars,
// commas or tabs a square may be blank; the width tells such squares from a frame.
func readRow(line string, width int) []rune {
	row := readCells(line, "|,;")
	switch last := len(row) - 1; {
	case last == width+1 && row[0] == '.' && row[last] == '.' && framed(line):
		return row[1:last]
	case last == width && row[last] == '.' && strings.ContainsAny(line[len(line)-1:], ",;"):
		return row[:last]
	case len(row) < width && len(readCells(line, "\t")) == width:
		return readCells(line, "\t")
	}
	return row
}

func framed(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "|") && strings.HasSuffix(line, "|")
}

func readCells(line, separators string) (row []rune) {
	line = strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(separators, r):
			return '|'
		case strings.ContainsRune("_-·+", r):
			return '.'
		case unicode.IsSpace(r):
			return -1
		}
		return r
	}, line)
	for cell := range strings.SplitSeq(line, "|") {
		row = append(row, []rune(cmp.Or(cell, "."))...)
	}
	return row
}

// width returns the number of squares in a row, for a game of any size.
func (d diagram) width() int {
	width := len(readCells(d.rows[0], "|,;"))
	if !slices.ContainsFunc(d.rows, func(line string) bool { return !framed(line) }) {
		return width - 2
	}
	return width
}

// squares returns the symbols row by row, and checks the size and the symbols.
// All of them may stand on one line.
func (d diagram) squares(rows, cols int, symbols string) (all []rune) {
	if len(d.rows) == 1 && len(readRow(d.rows[0], rows*cols)) == rows*cols {
		all = readRow(d.rows[0], rows*cols)
	} else if len(d.rows) != rows {
		panic(misuse("%s needs %d rows, but the position has %d", d.game, rows, len(d.rows)))
	}
	for i := len(all) / cols; i < rows; i++ {
		row := readRow(d.rows[i], cols)
		if len(row) != cols {
			panic(misuse("%s needs %d squares in a row, but row %d (%s) has %d; write . for an empty one", d.game, cols, i+1, string(row), len(row)))
		}
		all = append(all, row...)
	}
	for i, r := range all {
		if r != '.' && !strings.ContainsRune(symbols, r) {
			panic(misuse("%s has no piece %q (row %d, column %d); use . and %s", d.game, r, i/cols+1, i%cols+1, symbols))
		}
	}
	return all
}

// writeDiagram is the inverse of readDiagram.
func writeDiagram(rows, cols int, at func(row, col int) rune, status string) string {
	var text strings.Builder
	width := len(fmt.Sprint(rows))
	for row := range rows {
		fmt.Fprintf(&text, "%*d", width, rows-row)
		for col := range cols {
			text.WriteString(" " + string(at(row, col)))
		}
		text.WriteByte('\n')
	}
	return fmt.Sprintf("%s%*s %s\n%s", &text, width, "", strings.Join(strings.Split(letters[:cols], ""), " "), status)
}
