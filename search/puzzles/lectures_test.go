package puzzles_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/puzzles"
)

// These are the values in Jan Hnilica's slides "Prohledávání do šířky a do hloubky".

// same compares two values as they print.
func same(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestOneLoopTwoContainers(t *testing.T) {
	tree := puzzles.Tree("A(B(D,E),C(F,G))")
	same(t, search.DFS(tree, search.Record()).Trace.Visited(), "[A B D E C F G]")
	same(t, search.Backtrack(tree, search.Record()).Trace.Visited(), "[A B D E C F G]")
	same(t, search.BFS(tree, search.Record()).Trace.Visited(), "[A B C D E F G]")
	same(t, search.BFS(tree.To("F")).Path, "[A C F]")
}

func TestQueens(t *testing.T) {
	same(t, search.DFS(puzzles.Queens(8)).State.Rows, "[0 4 7 5 2 6 1 3]")
	// OEIS A000170.
	for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596} {
		n := puzzles.Queens(i + 1)
		if same(t, n.Count(), want); n <= 10 {
			same(t, search.Count(n).Solutions, want)
		}
	}
	same(t, search.DFS(puzzles.Queens(3)).Verdict(), "no solution")
}

func TestABadOrderLosesNoSolution(t *testing.T) {
	backwards := search.OrderBy(func(p puzzles.Placement) float64 { return -float64(p.Rows[len(p.Rows)-1]) })
	r := search.Count(puzzles.Queens(8), backwards)
	same(t, []any{r.Solutions, r.State}, "[92 [7 3 0 2 5 1 6 4]]")
}

func TestTheSlidesKnightsTour(t *testing.T) {
	r := search.DFS(puzzles.KnightsTour(8).From("a8"), search.OrderBy(puzzles.Warnsdorff))
	same(t, r.Expanded, 63)
	same(t, "\n"+r.State.String(), `
 1  4 57 20 41  6 43 22
34 19  2  5 58 21 40  7
 3 56 35 60 37 42 23 44
18 33 48 53 46 59  8 39
49 14 55 36 61 38 45 24
32 17 52 47 54 27 62  9
13 50 15 30 11 64 25 28
16 31 12 51 26 29 10 63`)
}

func TestOtherTours(t *testing.T) {
	warnsdorff := search.OrderBy(puzzles.Warnsdorff)
	large := search.DFS(puzzles.KnightsTour(20), warnsdorff).State.Numbers()
	same(t, slices.Min(slices.Concat(large...)), 1)
	closed := search.DFS(puzzles.TourPuzzle{Rows: 6, Cols: 6, Closed: true}, warnsdorff).State.At
	same(t, closed.Row*closed.Col, 2)
	same(t, search.Count(puzzles.KnightsTour(4)).Verdict(), "no solution")
	same(t, search.Count(puzzles.KnightsTour(5).From("c3")).Solutions, 64)
	same(t, search.DFS(puzzles.KnightsTour(7).From("a2")).Verdict(), "no solution")
}

func TestKingsWalk(t *testing.T) {
	const board = `
		........
		...#....
		.S.#....
		...#....
		...###..
		####....
		...G....
		........`
	same(t, search.BFS(puzzles.KingsWalk(board)).Steps, 9)
	cutOff := search.BFS(puzzles.KingsWalk(strings.Replace(board, "...###..", "...#####", 1)))
	same(t, cutOff.Verdict(), "no solution")
}

func TestNoTwoSquaresAreMoreThanSixJumpsApart(t *testing.T) {
	board, farthest := puzzles.KnightsPath(8, "a1", "h8"), 0
	for i := range 64 {
		wave := search.Layers(board, search.From(puzzles.Square{Row: i / 8, Col: i % 8}))
		same(t, wave.States, 64)
		farthest = max(farthest, len(wave.Layers)-1)
	}
	same(t, []int{farthest, search.BFS(board).Steps}, "[6 6]")
}

func TestJugs(t *testing.T) {
	jugs := puzzles.Jugs{Sizes: []int{10, 7, 2}, Goal: []int{5, 5, 0}}
	same(t, search.BFS(jugs).Path, "[[10 0 0] [3 7 0] [3 5 2] [5 5 0]]")
	same(t, search.Layers(jugs).States, 18)
	jugs.Goal = []int{4, 5, 1}
	r := search.BFS(jugs)
	same(t, []any{r.Verdict(), r.Expanded}, "[no solution 18]")
	same(t, search.BFS(puzzles.Jugs{Sizes: []int{3, 5}, Start: []int{0, 0}, Amount: 4, Tap: true}).Steps, 6)
}

func TestFillingEverythingMeansNineToThe81Grids(t *testing.T) {
	size := search.EstimateTree(puzzles.Sudoku(strings.Repeat(".", 81)).Naive(), 1)
	same(t, fmt.Sprintf("%.5g", size.ByDepth[81]), "1.9663e+77")
}
