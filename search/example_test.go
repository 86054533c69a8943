package search_test

import (
	"fmt"

	"searchlab/search"
	"searchlab/search/puzzles"
)

type Jugs [3]int

func pour(s Jugs) (next []Jugs) {
	size := Jugs{10, 7, 2}
	for from := range s {
		for to := range s {
			if n := min(s[from], size[to]-s[to]); from != to && n > 0 {
				t := s
				t[from], t[to] = t[from]-n, t[to]+n
				next = append(next, t)
			}
		}
	}
	return next
}

var jugs = search.Problem[Jugs]{
	Start: Jugs{10, 0, 0},
	Next:  pour,
	Goal:  func(s Jugs) bool { return s == Jugs{5, 5, 0} },
}

func wrongJugs(s Jugs) (wrong float64) {
	for i, want := range (Jugs{5, 5, 0}) {
		if s[i] != want {
			wrong++
		}
	}
	return wrong / 2
}

func ExampleBFS() {
	fmt.Println(search.BFS(jugs).Path)
	// Output: [[10 0 0] [3 7 0] [3 5 2] [5 5 0]]
}

func ExampleDFS() {
	fmt.Println(search.DFS(puzzles.Queens(8)).State)
	// Output: [0 4 7 5 2 6 1 3]
}

func ExampleAStar() {
	fmt.Println(search.AStar(jugs, wrongJugs).Cost)
	// Output: 3
}

func ExampleCount() {
	fmt.Println(search.Count(puzzles.Queens(8)).Solutions)
	// Output: 92
}

func ExampleSolutions() {
	for placement := range search.Solutions(puzzles.Queens(4)) {
		fmt.Println(placement)
	}
	// Output:
	// [1 3 0 2]
	// [2 0 3 1]
}

func ExampleBoardProblem() {
	const n = 8
	type Board struct {
		queens          []int
		row             [n]bool
		rising, falling [2*n - 1]bool
	}
	mark := func(b *Board, row int, taken bool) {
		col := len(b.queens)
		b.row[row], b.rising[row+col], b.falling[row-col+n-1] = taken, taken, taken
	}
	queens := search.BoardProblem[*Board, int]{
		Board: &Board{},
		Moves: func(b *Board) (rows []int) {
			for row, col := 0, len(b.queens); row < n; row++ {
				if !b.row[row] && !b.rising[row+col] && !b.falling[row-col+n-1] {
					rows = append(rows, row)
				}
			}
			return rows
		},
		Play: func(b *Board, row int) { mark(b, row, true); b.queens = append(b.queens, row) },
		Undo: func(b *Board, row int) { b.queens = b.queens[:len(b.queens)-1]; mark(b, row, false) },
		Goal: func(b *Board) bool { return len(b.queens) == n },
	}
	fmt.Println(search.Backtrack(queens).State.queens, search.Count(queens).Solutions)
	// Output: [0 4 7 5 2 6 1 3] 92
}

func ExampleTraverse() {
	tree := puzzles.Tree("A(B(D,E),C(F,G))")
	fmt.Println(search.Traverse(tree, search.Stack, search.Record()).Trace.Visited())
	fmt.Println(search.Traverse(tree, search.Queue, search.Record()).Trace.Visited())
	// Output:
	// [A B D E C F G]
	// [A B C D E F G]
}

func ExampleUniformCost() {
	route := search.UniformCost(puzzles.Romania())
	fmt.Println(route.Path, route.Cost)
	// Output: [Arad Sibiu Rimnicu Pitesti Bucharest] 418
}

func ExampleLayers() {
	fmt.Println(search.Layers(jugs).States)
	// Output: 18
}

func ExampleOrderBy() {
	tour := search.DFS(puzzles.KnightsTour(8), search.OrderBy(puzzles.Warnsdorff))
	fmt.Println(tour.State.Numbers()[0], tour.Expanded)
	// Output: [1 4 57 20 41 6 43 22] 63
}

func ExampleMaxNodes() {
	fmt.Println(search.BFS(jugs, search.MaxNodes(2)))
	// Output:
	// BFS: stopped (node limit) (2 expanded, 6 generated, peak frontier 3)
	// MaxNodes allows 2 expansions.
}

func ExampleCompare() {
	tiles := puzzles.Tiles("7 2 4 / 5 _ 6 / 8 3 1").BlankFirst()
	comparison := search.Compare(tiles).
		Run(search.BFS, search.Bidirectional).
		Heuristic("misplaced", tiles.Misplaced).
		Heuristic("Manhattan", tiles.Manhattan, search.AStar, search.IDAStar)
	for _, row := range comparison.Rows {
		fmt.Println(row.Name, row.Cost)
	}
	// Output:
	// BFS 26
	// Bidirectional BFS 26
	// A*, misplaced 26
	// A*, Manhattan 26
	// IDA*, Manhattan 26
}

func ExampleCheckHeuristic() {
	walk := puzzles.KingsWalk(`
		S..
		..G`)
	fmt.Println(search.CheckHeuristic(walk, walk.Manhattan))
	// Output:
	// Not admissible: the estimate is too high for 2 of 6 states.
	// [(0,1) (1,2)]
	// Where this path begins the estimate is 2, but the path reaches a goal at cost 1.
}

func ExampleEstimateTree() {
	size := search.EstimateTree(puzzles.Queens(8), 10000)
	fmt.Println(size) // there are 2,057 and 92
	// Output: about 2,040 nodes (± 10.6) and 89 solutions, from 10,000 probes
}
