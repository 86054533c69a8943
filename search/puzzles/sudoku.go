package puzzles

import (
	"math"
	"math/bits"
	"strings"

	"searchlab/search"
	"searchlab/search/show"
)

// A SudokuGrid is a Sudoku, both the puzzle and each state on the way to its
// solution. Make one with [Sudoku] or [ReadSudokus].
//
// As a puzzle it fills the first empty cell with each digit that its row, column
// and box allow. [SudokuGrid.Naive] and [SudokuGrid.FewestFirst] search otherwise.
type SudokuGrid struct {
	cells, givens string // a byte a cell, 0 for an empty one
	boxRows       uint8
	boxCols       uint8
	method        sudokuMethod
}

type sudokuMethod uint8

const (
	pruned sudokuMethod = iota
	naive
	fewestFirst
	forcedFirst // fewestFirst, but a digit with one place goes before a guess
)

func newSudoku(cells []byte) SudokuGrid {
	size := int(math.Sqrt(float64(len(cells))))
	boxRows := int(math.Sqrt(float64(size)))
	for size%boxRows != 0 {
		boxRows--
	}
	return SudokuGrid{cells: string(cells), givens: string(cells), boxRows: uint8(boxRows), boxCols: uint8(size / boxRows)}
}

// Naive returns the puzzle that tries every digit in every cell, and tests only
// full grids.
func (g SudokuGrid) Naive() SudokuGrid {
	g.method = naive
	return g
}

// FewestFirst returns the puzzle that fills the cell with the fewest candidates first.
func (g SudokuGrid) FewestFirst() SudokuGrid {
	g.method = fewestFirst
	return g
}

// Size returns the number of rows.
func (g SudokuGrid) Size() int { return int(g.boxRows) * int(g.boxCols) }

// At returns the digit in a cell, or 0 if it is empty. Rows and columns count from 0.
func (g SudokuGrid) At(row, col int) int { return int(g.cells[g.cell(row, col)]) }

// With returns the grid with a digit written in a cell, or with 0 erased from it.
func (g SudokuGrid) With(row, col, digit int) SudokuGrid {
	if digit < 0 || digit > g.Size() {
		panic(mistake("this Sudoku has the digits 1 to %d, not %d", g.Size(), digit))
	}
	return g.with(g.cell(row, col), digit)
}

// Candidates lists the digits that are not yet in a cell's row, column or box.
func (g SudokuGrid) Candidates(row, col int) (digits []int) {
	g.cell(row, col)
	used, _ := g.used()
	for left := g.allowed(&used, row, col); left != 0; left &= left - 1 {
		digits = append(digits, bits.TrailingZeros32(left))
	}
	return digits
}

// Solved tells whether the grid is full and breaks no rule.
func (g SudokuGrid) Solved() bool {
	if strings.IndexByte(g.cells, 0) >= 0 {
		return false
	}
	_, clash := g.used()
	return clash < 0
}

// Problem has grids as its states.
func (g SudokuGrid) Problem() search.Problem[SudokuGrid] {
	g.cell(0, 0)
	return search.Compiled(search.Problem[SudokuGrid]{Start: g, Next: SudokuGrid.Next, Goal: SudokuGrid.Solved, Tree: true})
}

// Next returns the grids with one more cell filled.
func (g SudokuGrid) Next() (next []SudokuGrid) {
	cell, size := strings.IndexByte(g.cells, 0), g.Size()
	if cell < 0 {
		return nil
	}
	var used usedDigits
	if g.method != naive {
		var clash int
		if used, clash = g.used(); clash >= 0 {
			return nil
		}
	}
	digits := g.allowed(&used, cell/size, cell%size)
	for other := cell + 1; g.method >= fewestFirst && other < len(g.cells) && digits != 0; other++ {
		if g.cells[other] != 0 {
			continue
		}
		if d := g.allowed(&used, other/size, other%size); bits.OnesCount32(d) < bits.OnesCount32(digits) {
			cell, digits = other, d
		}
	}
	if g.method == forcedFirst && bits.OnesCount32(digits) > 1 {
		if other, digit := g.forced(&used); other >= 0 {
			cell, digits = other, digit
		}
	}
	for ; digits != 0; digits &= digits - 1 {
		next = append(next, g.with(cell, bits.TrailingZeros32(digits)))
	}
	return next
}

func (g SudokuGrid) cell(row, col int) int {
	if g.cells == "" {
		panic(mistake("this SudokuGrid has no cells; make one with Sudoku"))
	}
	if size := g.Size(); !(Square{row, col}).within(size, size) {
		panic(mistake("row %d, column %d is outside the Sudoku, which counts from 0 to %d", row, col, size-1))
	}
	return row*g.Size() + col
}

func (g SudokuGrid) with(cell, digit int) SudokuGrid {
	g.cells = g.cells[:cell] + string(rune(digit)) + g.cells[cell+1:]
	return g
}

const largestSudoku = 25

// usedDigits has bit d set for each row, column and box that holds the digit d.
type usedDigits struct{ row, col, box [largestSudoku]uint32 }

func (g *SudokuGrid) box(row, col int) int {
	return int(uint8(row)/g.boxRows*g.boxRows + uint8(col)/g.boxCols)
}

// used also returns the first cell that repeats a digit, or -1.
func (g *SudokuGrid) used() (u usedDigits, clash int) {
	clash = -1
	for size, row := g.Size(), 0; row < size; row++ {
		for col, digit := range []byte(g.cells[row*size:][:size]) {
			if digit == 0 {
				continue
			}
			bit, box := uint32(1)<<digit, g.box(row, col)
			if (u.row[row]|u.col[col]|u.box[box])&bit != 0 && clash < 0 {
				clash = row*size + col
			}
			u.row[row], u.col[col], u.box[box] = u.row[row]|bit, u.col[col]|bit, u.box[box]|bit
		}
	}
	return u, clash
}

func (g *SudokuGrid) allowed(u *usedDigits, row, col int) uint32 {
	return (2<<g.Size() - 2) &^ (u.row[row] | u.col[col] | u.box[g.box(row, col)])
}

// rival returns another cell with the same digit in a cell's row, column or box, or -1.
func (g *SudokuGrid) rival(cell int) int {
	size := g.Size()
	row, col := cell/size, cell%size
	for other := range len(g.cells) {
		r, c := other/size, other%size
		if other != cell && g.cells[other] == g.cells[cell] && (r == row || c == col || g.box(r, c) == g.box(row, col)) {
			return other
		}
	}
	return -1
}

// sudokuMarks are the digits as they are written, from 0 up.
const sudokuMarks = ".123456789ABCDEFGHIJKLMNOP"

// String writes the grid on one line, with a dot for an empty cell.
func (g SudokuGrid) String() string {
	return strings.Map(func(digit rune) rune { return rune(sudokuMarks[digit]) }, g.cells)
}

// Draw shows the grid, with the givens set apart and any clash marked.
func (g SudokuGrid) Draw() show.Picture {
	board := show.NewBoard(g.Size(), g.Size())
	board.BoxRows, board.BoxCols = int(g.boxRows), int(g.boxCols)
	for cell, digit := range []byte(g.cells) {
		square := &board.Squares[cell]
		switch {
		case digit == 0:
			continue
		case g.givens[cell] == digit:
			square.Role = show.Given
		case g.rival(cell) >= 0:
			square.Role = show.Wrong
		default:
			square.Role = show.Guess
		}
		square.Text = sudokuMarks[digit:][:1]
	}
	return board.Draw()
}

// DrawPath shows the last state, which holds the whole path.
func (g SudokuGrid) DrawPath(path []SudokuGrid) show.Picture { return drawLast(g, path) }
