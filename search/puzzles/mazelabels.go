package puzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Digits are marks of a maze. These tell them from the numbers that people write around one.

// withoutSize drops the size from above a picture, on one line or on two.
func withoutSize(all []string) ([]string, error) {
	second := 1 + slices.IndexFunc(all[1:], func(line string) bool { return !blank(line) })
	for _, count := range []int{second + 1, 1} {
		line, rest := strings.TrimSpace(all[0]), withoutCaptions(all[count:])
		size := numbersIn(line)
		if count > 1 && len(size) == 1 && len(numbersIn(all[second])) == 1 {
			size = append(size, numbersIn(all[second])...)
		} else if count > 1 || len(size) == 0 || len(size) > 2 {
			continue
		}
		rows, err := pictureRows(rest)
		if err != nil || len(rows) == 0 || !slices.Contains(size, len(rows)) || size[0]*size[len(size)-1] != len(rows)*len(rows[0]) {
			continue
		}
		if whole, err := pictureRows(all); err == nil && len(whole[0]) == len(rows[0]) && !standsApart(line, rest) {
			return nil, fmt.Errorf("%q may be the maze's size or its first row; remove a size, or put a row of walls above a row", line)
		}
		return rest, nil
	}
	for _, at := range []int{0, len(all) - 1} {
		if rest := withoutCaptions(slices.Delete(slices.Clone(all), at, at+1)); len(rest) > 0 && standsApart(all[at], rest) {
			return nil, fmt.Errorf("%q is neither a row like the others nor the maze's size; remove it", strings.TrimSpace(all[at]))
		}
	}
	return all, nil
}

// numbersIn reads a line such as "3 4" or "3x4", or returns nil for any other.
func numbersIn(line string) (numbers []int) {
	line = strings.TrimPrefix(strings.TrimSpace(line), "# ")
	if line = strings.TrimRight(line, ",;"); strings.Trim(line, "xX,;") != line {
		return nil
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t,;xX×", r) }) {
		n, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}

// standsApart tells whether a line holds numbers, and is not laid out like the rows of a picture.
func standsApart(line string, rows []string) bool {
	line = strings.TrimSpace(line)
	wall := func(row string) bool {
		row = strings.TrimSpace(row)
		return len(row) > len(line) && strings.Trim(strings.ToUpper(row), wallMarks) == ""
	}
	if numbersIn(line) == nil || cellsOf(line) != nil && cellsOf(rows[0]) != nil {
		return false
	}
	text := strings.Join(rows, "")
	spacedCosts := strings.ContainsAny(text, "23456789") && !strings.ContainsAny(text, strings.TrimSpace(openMarks))
	return cellsOf(line) != nil || wall(rows[0]) && wall(rows[len(rows)-1]) ||
		strings.Contains(line, " ") && !spacedCosts && evenlySpaced(rows) && !evenlySpaced(append([]string{line}, rows...))
}

// withoutNumbering drops the numbers of a spreadsheet's rows and columns, as pandas saves them.
func withoutNumbering(cells [][]string) [][]string {
	numbered := func(rows [][]string) int { return countsFrom(len(rows), func(r int) string { return rows[r][0] }) }
	header := cells[0]
	if header[0] == "" && len(cells) > 1 && numbered(cells[1:]) >= 0 && countsFrom(len(header)-1, func(c int) string { return header[c+1] }) >= 0 {
		cells = cells[1:]
	} else if len(header) > 2 && countsFrom(len(header), func(c int) string { return header[c] }) == 0 {
		return cells[1:]
	} else if len(cells) < 3 || numbered(cells) != 0 {
		return cells
	}
	for r := range cells {
		cells[r] = cells[r][1:]
	}
	return cells
}
