package show

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"searchlab/search/mirror"
)

// Grid returns a board that shows a 2-D array or slice, a slice of strings, or
// lines of text. A flat slice of anything else makes one row.
//
// True is a stone, zero is pale, and a [Square] or a [Color] is itself. Among
// characters, "." and " " are empty and "#" is a wall; where there are walls,
// "S" is the start and "G" the goal.
func Grid(x any) Board {
	rows := gridRows(mirror.Of(x))
	cols := 0
	for _, row := range rows {
		cols = max(cols, len(row))
	}
	b, widest := NewBoard(len(rows), cols), 0.0
	for r, row := range rows {
		copy(b.Squares[r*cols:], row)
	}
	maze := slices.ContainsFunc(b.Squares, func(s Square) bool { return s.Text == "#" })
	for i, s := range b.Squares {
		switch {
		case s.Text == "." || s.Text == " ":
			b.Squares[i].Text = ""
		case s.Text == "#":
			b.Squares[i], b.Style = Square{Role: Wall}, Terrain
		case s.Text == "S" && maze:
			b.Squares[i] = Square{Role: Start}
		case s.Text == "G" && maze:
			b.Squares[i] = Square{Role: Goal}
		}
		if cols <= 16 {
			widest = max(widest, textWidth(clip(s.Text, maxLabel), 11))
		}
	}
	if len(b.Squares) > 0 && int(widest/0.84) > b.side() {
		b.Size = min(int(widest/0.84)+1, 90)
	}
	return b
}

// drawItem is [Draw] for a place where a picture is expected: a 2-D array or slice becomes a grid.
func drawItem(x any) Picture {
	if v := mirror.Of(x); isList(v) && v.Data.Len() > 0 && !CanDraw(x) && !printsItself(x) {
		if row := v.Index(0); isList(row) && row.Data.Len() > 0 && !isList(row.Index(0)) && !CanDraw(row.Interface()) {
			return Grid(x).Draw()
		}
	}
	return draw(x, Label)
}

func gridRows(v mirror.Value) (rows [][]Square) {
	v = indirect(v)
	if v.Kind() == reflect.String {
		return textRows(v.Data.String())
	}
	if !isList(v) {
		panic(misuse("Grid needs an array, a slice or a string, not %s", typeName(v)))
	}
	lines := []mirror.Value{v}
	if v.Data.Len() > 0 {
		if first := indirect(v.Index(0)); isList(first) || first.Kind() == reflect.String {
			lines = listed(v)
		}
	}
	for _, line := range lines {
		if line = indirect(line); isList(line) {
			checkSize(len(lines), line.Data.Len())
		}
	}
	characters := holdsCharacters(lines)
	for _, line := range lines {
		var row []Square
		switch line = indirect(line); {
		case line.Kind() == reflect.String:
			row = squares(strings.Split(line.Data.String(), ""))
		case isList(line):
			for i := range line.Data.Len() {
				row = append(row, gridSquare(line.Index(i), characters))
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// holdsCharacters reports whether the rows hold bytes or runes that are all printable or zero.
func holdsCharacters(rows []mirror.Value) bool {
	seen := false
	for _, row := range rows {
		if row = indirect(row); !isList(row) {
			continue
		}
		for i := range row.Data.Len() {
			cell := row.Index(i)
			if cell.Kind() != reflect.Uint8 && cell.Kind() != reflect.Int32 || i == 0 && printsItself(cell.Interface()) {
				return false
			}
			r := rune(number(cell))
			if r != 0 && (!unicode.IsPrint(r) || r > '~' && cell.Kind() == reflect.Uint8) {
				return false
			}
			seen = seen || r != 0
		}
	}
	return seen
}

func gridSquare(v mirror.Value, character bool) Square {
	if character {
		return Square{Text: strings.Trim(string(rune(number(v))), "\x00")}
	}
	x := v.Interface()
	switch x := x.(type) {
	case nil:
		return Square{}
	case Square:
		return x
	case Color:
		return Square{Fill: x}
	}
	switch {
	case v.Kind() == reflect.Pointer && v.Data.IsNil():
		return Square{}
	case printsItself(x):
	case v.Kind() == reflect.Bool && v.Data.Bool():
		return Square{Disc: Black}
	case v.Kind() == reflect.Bool:
		return Square{}
	case isNumber(v) && v.Data.IsZero():
		return Square{Text: "0", Role: Faded}
	}
	return Square{Text: Sprint(x)}
}

// textRows reads a board as it is typed between back quotes: indented, and
// with a square for each character, or each word if all lines have equally many.
func textRows(text string) (rows [][]Square) {
	var lines []string
	indent, words := len(text), 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if line = strings.TrimRight(line, " \t\r\n"); line == "" {
			continue
		}
		indent = min(indent, len(line)-len(strings.TrimLeft(line, " \t")))
		if n := len(strings.Fields(line)); lines == nil || n == words {
			words = n
		} else {
			words = 0
		}
		lines = append(lines, line)
	}
	for _, line := range lines {
		if words > 1 && !strings.Contains(text, "##") {
			rows = append(rows, squares(strings.Fields(line)))
		} else {
			rows = append(rows, squares(strings.Split(line[indent:], "")))
		}
	}
	return rows
}

func squares(texts []string) []Square {
	row := make([]Square, len(texts))
	for i, text := range texts {
		row[i].Text = text
	}
	return row
}
