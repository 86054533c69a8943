package show

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// String returns the board as plain text; of a large one, the top left corner.
func (b Board) String() string {
	const maxRows, maxCols = 64, 100
	rows, cols := max(0, min(b.Rows, maxRows)), max(0, min(b.Cols, maxCols))
	if rows*cols > 0 {
		b.checkSpot(Spot{})
	}
	letters, width := make([]string, rows*cols), 1
	for i, line := range b.lines(rows, cols) {
		letters[i] = b.Squares[i/cols*b.Cols+i%cols].letter(line != 0)
		width = max(width, length(letters[i]))
	}
	gap := " "
	if width == 1 && cols > 40 {
		gap = ""
	}
	var text strings.Builder
	for i, letter := range letters {
		switch row, col := i/cols, i%cols; {
		case i == 0:
		case col == 0 && startsBox(row, b.BoxRows):
			text.WriteString("\n\n")
		case col == 0:
			text.WriteString("\n")
		case startsBox(col, b.BoxCols):
			text.WriteString(gap + "|" + gap)
		default:
			text.WriteString(gap)
		}
		if width > 1 {
			text.WriteString(strings.Repeat(" ", width-length(letter)))
		}
		text.WriteString(letter)
	}
	if rows < b.Rows || cols < b.Cols {
		fmt.Fprintf(&text, "\n(the top left corner of %d×%d squares)", b.Rows, b.Cols)
	}
	return text.String()
}

func (s Square) letter(onPath bool) string {
	letter := s.Role.costume().letter
	switch {
	case s.Text != "":
		return clip(s.Text, maxLabel)
	case s.Disc != 0:
		return discLetter(s.Disc)
	case onPath && s.Role != Start && s.Role != Goal:
		return "*"
	}
	return cmp.Or(letter, ".")
}

func discLetter(c Color) string {
	if c.dark() {
		return "●"
	}
	return "○"
}

func (b Board) description(occupied []int) string {
	const named = 16
	var pieces []string
	for _, i := range occupied[:min(len(occupied), named)] {
		pieces = append(pieces, b.Squares[i].letter(false)+" at "+b.name(b.spot(i)))
	}
	if len(occupied) > named {
		pieces = append(pieces, "and more")
	}
	return strings.TrimSuffix(fmt.Sprintf("%d×%d board: %s", b.Rows, b.Cols, strings.Join(pieces, ", ")), ": ")
}

func (b Board) name(s Spot) string {
	if b.Coordinates == Algebraic {
		return b.colName(s.Col) + b.rowName(s.Row)
	}
	return fmt.Sprintf("(%d, %d)", s.Row, s.Col)
}

func (b Board) rowName(row int) string {
	if b.Coordinates == Algebraic {
		return strconv.Itoa(b.Rows - row)
	}
	return strconv.Itoa(row)
}

func (b Board) colName(col int) string {
	switch b.Coordinates {
	case Algebraic:
		if col >= 26 {
			return b.colName(col/26-1) + b.colName(col%26)
		}
		return string(rune('a' + col))
	case ColumnNumbers:
		return strconv.Itoa(col + 1)
	}
	return strconv.Itoa(col)
}
