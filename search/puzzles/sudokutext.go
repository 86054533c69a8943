package puzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Sudoku returns the one grid in a text that [ParseSudokus] understands.
func Sudoku(text string) SudokuGrid {
	grids := must(ParseSudokus(text))
	if len(grids) > 1 {
		panic(mistake("the text holds %d Sudokus; ParseSudokus returns them all", len(grids)))
	}
	return grids[0]
}

// ReadSudokus reads a file that [ParseSudokus] understands.
func ReadSudokus(path string) ([]SudokuGrid, error) { return read(path, ParseSudokus) }

// ParseSudokus returns the grids in a text, each written on one line or a row a
// line. An empty cell is a dot, 0, _, *, x, ? or a spreadsheet's empty cell.
// Borders, titles and comments after # are skipped, and of a file in sections
// only [Puzzle] is read.
//
// The sizes are 4, 6, 8, 9, 12, 16 and 25. Digits above 9 are letters from A, or
// numbers with spaces or commas between them.
func ParseSudokus(text string) (grids []SudokuGrid, err error) {
	found := sudokuLines(lines(text))
	size, oneLine := sudokuSize(found)
	if oneLine {
		found = slices.DeleteFunc(found, func(l sudokuLine) bool { return l.empty })
	} else if found, err = withoutGaps(found, size); err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("there is no Sudoku in the text; write 9 rows of 9 digits, with a dot or 0 for an empty cell")
	}
	var marks []string
	for i, line := range found {
		if oneLine && len(line.cells) != size*size {
			return nil, fmt.Errorf("line %d has %d cells, but a Sudoku on one line needs %d", line.number, len(line.cells), size*size)
		} else if !oneLine && len(line.cells) != size {
			return nil, fmt.Errorf("line %d: Sudoku row %d has %d cells, not %d", line.number, i%size+1, len(line.cells), size)
		}
		if marks = append(marks, line.cells...); len(marks) < size*size {
			continue
		}
		grid, cell, err := sudokuOf(marks, size)
		if err != nil {
			if !oneLine {
				line = found[i+1-size+cell/size]
			}
			return nil, fmt.Errorf("line %d: Sudoku row %d, column %d: %w", line.number, cell/size+1, cell%size+1, err)
		}
		grids, marks = append(grids, grid), marks[:0]
	}
	if len(marks) > 0 {
		return nil, fmt.Errorf("line %d: the Sudoku ends after %d rows, not %d", found[len(found)-1].number, len(marks)/size, size)
	}
	return grids, nil
}

// sudokuOf makes a grid of marks, or returns the cell that is wrong.
func sudokuOf(marks []string, size int) (grid SudokuGrid, wrong int, err error) {
	cells := make([]byte, len(marks))
	for i, mark := range marks {
		digit, err := strconv.Atoi(strings.TrimSuffix(mark, ".0"))
		switch {
		case len(mark) <= 1 && strings.Contains(emptyMarks, mark):
			digit = 0
		case err != nil && len(mark) == 1:
			digit = strings.Index(sudokuMarks, strings.ToUpper(mark))
		case err != nil:
			digit = -1
		}
		if digit < 0 || digit > size {
			return grid, i, fmt.Errorf("%q is not an empty cell (a dot or 0) or a digit from 1 to %d", mark, size)
		}
		cells[i] = byte(digit)
	}
	grid = newSudoku(cells)
	if _, clash := grid.used(); clash >= 0 {
		rival := grid.rival(clash)
		return grid, clash, fmt.Errorf("%s clashes with the %[1]s in row %d, column %d", marks[clash], rival/size+1, rival%size+1)
	}
	return grid, 0, nil
}

const emptyMarks = ".0_*xX?-"

var sudokuSizes = []int{9, 4, 6, 8, 12, 16, 25}

// sudokuSize goes by the commonest length of a line. Sixteen cells are a whole
// 4×4 grid if they have no digit above 4, and otherwise a row.
func sudokuSize(found []sudokuLine) (size int, oneLine bool) {
	counts, usual, small := map[int]int{}, 0, true
	for _, line := range found {
		if n := len(line.cells); !line.empty {
			if counts[n]++; counts[n] > counts[usual] {
				usual = n
			}
			small = small && strings.Trim(strings.Join(line.cells, ""), "1234"+emptyMarks) == ""
		}
	}
	for _, size := range sudokuSizes {
		if usual == size*size && (size != 4 || small) || usual == size {
			return size, usual != size
		}
	}
	return 9, usual > 40
}

// withoutGaps decides whether a spreadsheet's empty rows belong to the grids:
// they do only as far as the grids would be short of rows without them.
func withoutGaps(found []sudokuLine, size int) ([]sudokuLine, error) {
	isEmpty := func(l sudokuLine) bool { return l.empty }
	if filled := slices.DeleteFunc(slices.Clone(found), isEmpty); len(filled)%size == 0 && len(filled) > 0 {
		return filled, nil
	}
	if len(found)%size != 0 && found[0].empty && found[len(found)-1].empty {
		return nil, fmt.Errorf("lines %d and %d are both empty, and it is unclear which is a row of the Sudoku; remove the other", found[0].number, found[len(found)-1].number)
	}
	for len(found)%size != 0 && found[len(found)-1].empty {
		found = found[:len(found)-1]
	}
	for len(found)%size != 0 && found[0].empty {
		found = found[1:]
	}
	return found, nil
}

// A sudokuLine is a line that holds cells.
type sudokuLine struct {
	number int
	cells  []string
	empty  bool // nothing but separators
}

func sudokuLines(all []string) (found []sudokuLine) {
	wanted := true
	for i, line := range all {
		line = uncommented(line)
		trimmed := strings.TrimSpace(line)
		if name, ok := strings.CutPrefix(trimmed, "["); ok && strings.HasSuffix(name, "]") && unicode.IsLetter(rune(name[0])) {
			wanted = strings.EqualFold(name, "puzzle]") || !slices.ContainsFunc(all, isPuzzleSection)
		} else if cells := sudokuCells(line); wanted && len(cells) > 0 {
			found = append(found, sudokuLine{i + 1, cells, blank(line)})
		}
	}
	return trimMargins(found)
}

func isPuzzleSection(line string) bool { return strings.EqualFold(strings.TrimSpace(line), "[puzzle]") }

// trimMargins drops the empty columns beside a spreadsheet's 9×9 grid, if they
// are all on one side.
func trimMargins(found []sudokuLine) []sudokuLine {
	filledIn := func(col int) bool {
		return slices.ContainsFunc(found, func(l sudokuLine) bool { return len(l.cells) != len(found[0].cells) || l.cells[col] != "" })
	}
	for len(found) > 0 {
		width := len(found[0].cells)
		if width <= 9 || width > 15 || width == 12 && len(found)%12 == 0 || filledIn(0) == filledIn(width-1) {
			break
		}
		empty := 0
		if filledIn(0) {
			empty = width - 1
		}
		for i := range found {
			found[i].cells = slices.Delete(found[i].cells, empty, empty+1)
		}
	}
	return found
}

// sudokuCells returns the cells on a line, or nil for a border or a title.
func sudokuCells(line string) []string {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;:"'`, r) }
	for _, word := range strings.FieldsFunc(line, isSeparator) {
		if len(word) == 81 && strings.Trim(word, "123456789"+emptyMarks) == "" && strings.Trim(word, "-") != "" {
			return strings.Split(word, "") // a name, a rating or the solution may stand beside it
		}
	}
	if cells := cellsOf(line); len(cells) == 9 && len(slices.DeleteFunc(slices.Clone(cells), isOneCell)) <= 2 && !strings.ContainsAny(line, "[{(") {
		return cells // with a slip or two, which will be named
	}
	if isSudokuTitle(line) {
		return nil
	}
	if strings.ContainsAny(line, "[{(") { // a program's literal
		line = strings.Trim(strings.Map(withoutBrackets, line), ", \t")
	}
	if tabs := strings.Count(line, "\t"); tabs == 8 && !strings.ContainsAny(line, ",;") && len(line) < 18 {
		return splitCells(line, '\t')
	}
	if cells := cellsOf(line); len(cells) >= 4 && !slices.ContainsFunc(cells, func(c string) bool { return len(c) > 3 || strings.Contains(c, " ") }) {
		return cells
	}
	isBorder := func(r rune) bool { return strings.ContainsRune("|+=![]{}()/", r) || '─' <= r && r <= '╿' }
	words := strings.FieldsFunc(line, func(r rune) bool { return isSeparator(r) || isBorder(r) })
	joined := strings.Join(words, "")
	if strings.Trim(joined, "-—–*.'") == "" && (strings.Contains(line, "--") && len(joined) != 9 || strings.ContainsAny(line, "+=—–")) {
		return nil
	}
	if len(words) >= 12 && len(joined) > len(words) && !slices.ContainsFunc(words, func(w string) bool { return len(w) > 2 }) {
		return words
	}
	return strings.Split(joined, "")
}

func isOneCell(text string) bool {
	return len(text) <= 1 && strings.Contains(emptyMarks+"123456789", text)
}

func withoutBrackets(r rune) rune {
	if strings.ContainsRune("[]{}()", r) {
		return -1
	}
	return r
}

// isSudokuTitle tells words from a row, even one with a slip or with letters for digits.
func isSudokuTitle(line string) bool {
	letters, run, longestRun, cells := 0, 0, 0, 0
	for _, r := range line {
		if unicode.IsLetter(r) && r != 'x' && r != 'X' {
			letters, run = letters+1, run+1
			longestRun = max(longestRun, run)
		} else {
			run = 0
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(emptyMarks, r) {
			cells++
		}
	}
	lettersAsDigits := (line == strings.ToUpper(line) || line == strings.ToLower(line)) &&
		slices.Contains([]int{12, 16, 25, 144, 256, 625}, cells) &&
		!strings.ContainsFunc(strings.ToUpper(line), func(r rune) bool { return r > 'P' && r != 'X' && unicode.IsLetter(r) })
	return (longestRun >= 3 || letters >= 3 && 2*letters > cells) && !lettersAsDigits
}
