package main

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"searchlab/search"
	"searchlab/search/puzzles"
)

func raceQueens() {
	for _, n := range []int{10, 15} {
		ours := inGo("searchlab", func() float64 { return float64(puzzles.Queens(n).Count()) })
		race(fmt.Sprintf("counting %d queens", n), ours,
			entrant{"searchlab, one core", func() (float64, float64) {
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
				return ours.run()
			}},
			inGo("plain Go bit masks", func() float64 { return float64(plainQueens(1<<n-1, 0, 0, 0)) }))
	}
}

func raceSudokus() {
	for _, name := range []string{"top95", "hardest", "p096_sudoku"} {
		if *data == "" {
			return
		}
		grids := must(puzzles.ReadSudokus(filepath.Join(*data, "sudoku", name+".txt")))
		race(fmt.Sprintf("Sudoku, %s, %d puzzles", name, len(grids)),
			total("searchlab", grids, func(g puzzles.SudokuGrid) float64 {
				if _, ok := g.Solve(); ok {
					return 1
				}
				return 0
			}),
			program("tdoku", *tdoku, strings.Trim(fmt.Sprint(grids), "[]")))
	}
}

// measureGrowth stops a search of the 15-puzzle after more and more expansions.
func measureGrowth() {
	const name = "growth, 15-puzzle"
	if !strings.Contains(name, *only) {
		return
	}
	fmt.Println(name)
	p := puzzles.ShuffledTiles(4, 4, 1000, 1)
	type result = search.Result[puzzles.TileBoard]
	for _, run := range []func(...search.Option) result{
		func(options ...search.Option) result { return search.BFS(p, options...) },
		func(options ...search.Option) result { return search.AStar(p, p.Misplaced, options...) },
	} {
		for nodes := 5000; nodes <= 5_000_000; nodes *= 10 {
			var r result
			_, seconds := inGo("", func() float64 {
				r = run(search.MaxNodes(nodes), search.MaxMemory(1<<31-1))
				return 0
			}).run()
			states := float64(r.Expanded + r.PeakFrontier)
			fmt.Printf("  %-6s %9.0f states %10.3f ms %5.0f ns and %3.0f bytes a state\n", r.Algorithm, states, 1000*seconds, 1e9*seconds/states, float64(r.Memory)/states)
		}
	}
}
