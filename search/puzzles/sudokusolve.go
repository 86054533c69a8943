package puzzles

import (
	"math"
	"math/bits"

	"searchlab/search"
)

// Solve returns a solution, if there is one, by the quickest method here.
func (g SudokuGrid) Solve() (SudokuGrid, bool) {
	solution, count := g.solve(1)
	return solution, count > 0
}

// Count returns the number of solutions. A proper Sudoku has one.
func (g SudokuGrid) Count() int { return g.CountUpTo(math.MaxInt) }

// CountUpTo is Count that stops at a limit. A limit of 2 tests for a proper Sudoku.
func (g SudokuGrid) CountUpTo(limit int) int {
	if limit < 1 {
		panic(mistake("CountUpTo takes a limit of 1 or more, not %d", limit))
	}
	_, count := g.solve(limit)
	return count
}

func (g SudokuGrid) solve(limit int) (first SudokuGrid, count int) {
	first = g
	if g.Size() == 9 {
		first.cells, count = solveBands(g.cells, limit)
		return first, count
	}
	g.method = forcedFirst
	for solution := range search.Solutions(g) {
		if count++; count == 1 {
			first.cells = solution.cells
		}
		if count == limit {
			break
		}
	}
	return first, count
}

// forced looks for a digit with only one place in a row, column or box, and
// returns that cell and the digit's bit. For a digit with no place it returns no
// bit, and if there is neither, the cell -1.
func (g *SudokuGrid) forced(u *usedDigits) (cell int, digit uint32) {
	var once, twice usedDigits
	size := g.Size()
	each := func(visit func(cell, row, col, box int, digits uint32)) {
		for cell := range len(g.cells) {
			if row, col := cell/size, cell%size; g.cells[cell] == 0 {
				visit(cell, row, col, g.box(row, col), g.allowed(u, row, col))
			}
		}
	}
	each(func(_, row, col, box int, digits uint32) {
		twice.row[row], once.row[row] = twice.row[row]|once.row[row]&digits, once.row[row]|digits
		twice.col[col], once.col[col] = twice.col[col]|once.col[col]&digits, once.col[col]|digits
		twice.box[box], once.box[box] = twice.box[box]|once.box[box]&digits, once.box[box]|digits
	})
	for i := range size {
		if bits.OnesCount32((once.row[i]|u.row[i])&(once.col[i]|u.col[i])&(once.box[i]|u.box[i])) < size {
			return 0, 0
		}
	}
	cell = -1
	each(func(at, row, col, box int, digits uint32) {
		if only := digits &^ (twice.row[row] & twice.col[col] & twice.box[box]); only != 0 {
			cell, digit = at, only&-only
		}
	})
	return cell, digit
}
