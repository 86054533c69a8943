package puzzles

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mazeRows finds the picture among some lines, as equal rows of one mark a square.
func mazeRows(all []string) (_ [][]rune, err error) {
	if all = withoutCaptions(all); len(all) > 1 {
		if all, err = withoutSize(all); err != nil {
			return nil, err
		}
	}
	return pictureRows(all)
}

func withoutCaptions(all []string) []string {
	for len(all) > 0 && isCaption(all[0]) {
		all = all[1:]
	}
	for len(all) > 0 && isCaption(all[len(all)-1]) {
		all = all[:len(all)-1]
	}
	return all
}

func pictureRows(all []string) ([][]rune, error) {
	if len(all) == 0 {
		return nil, fmt.Errorf("there is no maze in the text; its rows are made of # or X, dots or spaces, S and G")
	}
	all, err := joinCells(all)
	if err != nil {
		return nil, err
	}
	if strings.ContainsAny(strings.Join(all, ""), strings.TrimSpace(openMarks)) && evenlySpaced(all) {
		return markedRows(all)
	}
	return spacedRows(all)
}

// isCaption tells an empty line or a title from a row, even one with a slip in it.
func isCaption(line string) bool {
	strange, walls := 0, 0
	for _, mark := range strings.ToUpper(line) {
		if strings.ContainsRune(wallMarks+".", mark) {
			walls++
		} else if unicode.IsLetter(mark) && !strings.ContainsRune(mazeMarks, mark) {
			strange++
		}
	}
	return blank(strings.Trim(line, "=")) || strange >= 2 && strange > walls/2 && !isRowWithNote(line)
}

// isRowWithNote tells whether a spreadsheet's line has marks, and one cell that is something else.
func isRowWithNote(line string) bool {
	cells := slices.DeleteFunc(cellsOf(line), func(cell string) bool { return cell == "" })
	isMark := func(cell string) bool {
		return utf8.RuneCountInString(cell) == 1 && strings.Contains(mazeMarks, strings.ToUpper(cell))
	}
	return (len(cells) > 2 || len(cells) == 2 && isMark(cells[0])) && len(slices.DeleteFunc(cells, isMark)) == 1
}

// joinCells turns a spreadsheet's rows into a picture. An empty cell is open.
func joinCells(all []string) ([]string, error) {
	if cellsOf(all[0]) == nil && cellsOf(all[len(all)-1]) == nil {
		return all, nil
	}
	separator := byte('\t')
	if text := strings.Join(all, ""); strings.ContainsAny(text, ",;") {
		separator = text[strings.IndexAny(text, ",;")]
	}
	all = slices.DeleteFunc(slices.Clone(all), func(line string) bool { return strings.Trim(line, " ") == "" }) // a row has separators
	cells := make([][]string, len(all))
	for r, line := range all {
		cells[r] = splitCells(line, separator)
	}
	cells = withoutNumbering(cells)
	joined := make([]string, len(cells))
	for r := range cells {
		var row strings.Builder
		for c, cell := range cells[r] {
			if utf8.RuneCountInString(cell) > 1 {
				return nil, fmt.Errorf("maze row %d, column %d: %q is more than one mark; if that is an extra column or a header, remove it", r+1, c+1, cell)
			}
			fmt.Fprintf(&row, "%1s", cell)
		}
		joined[r] = row.String()
	}
	return joined, nil
}

// evenlySpaced tells whether the spaces can all be taken for layout: within the
// rows there are none, or one after every mark.
func evenlySpaced(all []string) bool {
	none, between := true, true
	for _, line := range all {
		for i, mark := range []rune(strings.TrimSpace(line)) {
			none = none && mark != ' '
			between = between && (mark == ' ') == (i%2 == 1)
		}
	}
	return none || between
}

// markedRows reads a picture that has a visible mark for open ground.
func markedRows(all []string) (rows [][]rune, err error) {
	widths := map[int]int{}
	usual := 0
	for _, line := range all {
		if row := []rune(strings.Join(strings.Fields(line), "")); len(row) > 0 {
			rows = append(rows, row)
			if widths[len(row)]++; widths[len(row)] > widths[usual] {
				usual = len(row)
			}
		}
	}
	for r, row := range rows {
		if len(row) != usual {
			return nil, fmt.Errorf("maze row %d has %d squares, but the others have %d", r+1, len(row), usual)
		}
	}
	return rows, nil
}

// spacedRows reads a picture whose spaces are open ground. Inside a wall, those
// at the ends of a row are only layout; without one, an editor may have cut them.
func spacedRows(all []string) (rows [][]rune, err error) {
	isWall := func(mark rune) bool { return strings.ContainsRune(wallMarks, unicode.ToUpper(mark)) }
	indent, width, walled := math.MaxInt, 0, true
	for _, line := range all {
		row := []rune(strings.TrimLeft(strings.TrimRight(line, " \t"), "\t"))
		if first := slices.IndexFunc(row, func(mark rune) bool { return mark != ' ' }); first >= 0 {
			indent, width = min(indent, first), max(width, len(row))
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		walled = walled && (len(row) == 0 || row[indent] != ' ')
	}
	walled = walled && slices.ContainsFunc(rows, func(row []rune) bool { return len(row) > 0 && isWall(row[indent]) })
	if walled {
		rows = slices.DeleteFunc(rows, func(row []rune) bool { return len(row) == 0 })
	}
	if err := checkSize(len(rows), width-indent); err != nil {
		return nil, err
	}
	for r, row := range rows {
		if all[r] == "" && !walled {
			return nil, fmt.Errorf("maze row %d is empty, so it may be a gap or open ground; remove it, or write open squares as dots", r+1)
		}
		rows[r] = append(row, slices.Repeat([]rune{' '}, width-len(row))...)
		if walled {
			rows[r] = rows[r][indent:]
		}
	}
	return rows, nil
}
