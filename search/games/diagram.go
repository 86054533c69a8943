package games

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A diagram is a position typed as a picture.
type diagram struct {
	game string   // for messages
	rows [][]rune // '.' is an empty square
	turn string   // in lower case, if a line such as "O to move" names it
}

const (
	longestPosition = 1 << 16 // bytes
	separators      = "|,;\t"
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
			d.rows = append(d.rows, readRow(line))
		}
	}
	return d
}

func isSpacer(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(separators, r) }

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

func readRow(line string) (row []rune) {
	if trimmed := strings.TrimSpace(line); trimmed[0] >= '1' && trimmed[0] <= '9' {
		line = strings.TrimRight(strings.TrimLeft(trimmed, "0123456789"), "123456789")
	}
	if trimmed := strings.TrimSpace(line); len(trimmed) > 1 && trimmed[0] == '|' && strings.HasSuffix(trimmed, "|") && line[0] != ' ' {
		line = trimmed[1 : len(trimmed)-1] // a frame
	}
	if strings.Trim(line, "\t") != line && !strings.Contains(strings.Trim(line, "\t"), "\t") {
		line = strings.Trim(line, "\t") // an indent
	}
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
		if cell == "" {
			cell = "."
		}
		row = append(row, []rune(cell)...)
	}
	return row
}

// squares returns the symbols row by row, and checks the size and the symbols.
// All of them may stand on one line.
func (d diagram) squares(rows, cols int, symbols string) []rune {
	if len(d.rows) == 1 && len(d.rows[0]) == rows*cols {
		d.rows = slices.Collect(slices.Chunk(d.rows[0], cols))
	}
	if len(d.rows) != rows {
		panic(misuse("%s needs %d rows, but the position has %d", d.game, rows, len(d.rows)))
	}
	for i, row := range d.rows {
		if len(row) != cols {
			panic(misuse("%s needs %d squares in a row, but row %d (%s) has %d; write . for an empty one", d.game, cols, i+1, string(row), len(row)))
		}
		for j, r := range row {
			if r != '.' && !strings.ContainsRune(symbols, r) {
				panic(misuse("%s has no piece %q (row %d, column %d); use . and %s", d.game, r, i+1, j+1, symbols))
			}
		}
	}
	return slices.Concat(d.rows...)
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
