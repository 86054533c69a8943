package puzzles_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/puzzles"
)

// thinned returns a solved grid with some cells erased.
func thinned(size, erased int, random *rand.Rand) puzzles.SudokuGrid {
	grid := puzzles.Sudoku(strings.Repeat(".", size*size))
	for col, digit := range random.Perm(size) {
		grid = grid.With(0, col, digit+1)
	}
	grid, _ = grid.Solve()
	for _, cell := range random.Perm(size * size)[:erased] {
		grid = grid.With(cell/size, cell%size, 0)
	}
	return grid
}

func TestTheQuickSolverAgreesWithBacktracking(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for i := range 400 {
		size := []int{9, 9, 9, 6, 4}[i%5]
		grid := thinned(size, size*size*(40+random.IntN(23))/100, random)
		if i%3 == 0 { // perhaps a clash, or a digit that leads nowhere
			grid = grid.With(random.IntN(size), random.IntN(size), 1+random.IntN(size))
		}
		want := search.Count(grid.FewestFirst()).Solutions
		solution, found := grid.Solve()
		if grid.Count() != want || grid.CountUpTo(2) != min(2, want) || found != (want > 0) || found != solution.Solved() {
			t.Fatalf("%v has %d solutions, but Count is %d and Solve gives %v", grid, want, grid.Count(), solution)
		}
		for cell, mark := range grid.String() {
			if mark != '.' && solution.String()[cell] != byte(mark) {
				t.Fatalf("%v does not keep the givens of %v", solution, grid)
			}
		}
	}
}

func TestEachSudokuMethodDoesLessWork(t *testing.T) {
	small := puzzles.Sudoku("1.34 / 34.2 / 2..3 / .321")
	naive, pruned := search.DFS(small.Naive()), search.DFS(small)
	same(t, []any{naive.State, naive.Generated > 10*pruned.Generated}, []any{pruned.State, true})

	grid := thinned(9, 48, rand.New(rand.NewPCG(2, 0)))
	pruned, fewest := search.Count(grid), search.Count(grid.FewestFirst())
	same(t, []any{fewest.Solutions, fewest.Generated < pruned.Generated}, []any{pruned.Solutions, true})
}

func TestOtherSudokuSizes(t *testing.T) {
	same(t, puzzles.Sudoku(strings.Repeat(".", 16)).Count(), 288)
	grid := thinned(16, 140, rand.New(rand.NewPCG(1, 0)))
	solution, _ := puzzles.Sudoku(grid.String()).Solve()
	same(t, solution.Solved(), true)
}
