package puzzles_test

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/puzzles"
)

// These tests reproduce other people's answers, from files that are not part of
// the project. Without the files they are skipped.

var (
	data = flag.String("data", "../../../shared/data", "the folder of published puzzles and answers")
	long = flag.Bool("long", false, "check every grid scenario, 5×5 tour and Korf instance under 50 million nodes")
)

func published(t *testing.T, name string) string {
	path := filepath.Join(*data, name)
	if _, err := os.Stat(path); err != nil {
		t.Skip(err)
	}
	return path
}

func records(t *testing.T, name, separator string) (all [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile(published(t, name))))) {
		all = append(all, strings.Split(strings.TrimSpace(line), separator))
	}
	return all
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func number(text string) int { return must(strconv.Atoi(text)) }

func TestPublishedSudokus(t *testing.T) {
	for _, name := range []string{"top95.txt", "hardest.txt", "p096_sudoku.txt"} {
		grids, solutions := must(puzzles.ReadSudokus(published(t, "sudoku/"+name))), records(t, "sudoku/solutions/"+name, " ")
		same(t, len(grids), len(solutions))
		for i, grid := range grids {
			solution, _ := grid.Solve()
			if same(t, []any{solution, grid.Count()}, []any{solutions[i][0], 1}); *long || name != "top95.txt" {
				same(t, search.DFS(grid.FewestFirst()).State, solution)
			}
		}
	}
	grids := must(puzzles.ReadSudokus(published(t, "sudoku/tdoku_solution_counts.txt")))
	for i, record := range records(t, "sudoku/tdoku_solution_counts.txt", ":") {
		same(t, grids[i].Count(), record[1])
	}
	for _, record := range records(t, "sudoku/formats/expected.tsv", "\t")[1:] {
		grid := must(puzzles.ReadSudokus(published(t, "sudoku/formats/"+record[0])))[number(record[1])-1]
		solution, _ := grid.Solve()
		same(t, []any{grid, grid.Count(), solution}, record[2:])
	}
}

func TestPublishedMazes(t *testing.T) {
	for _, record := range records(t, "mazes/expected.tsv", "\t")[1:] {
		same(t, search.BFS(must(puzzles.ReadMaze(published(t, "mazes/"+record[0])))).Steps, record[1])
	}
}

func TestPublishedScenarios(t *testing.T) {
	for name, every := range map[string]int{"grid/arena.map": 1, "grid/maze512-32-9.map": 1000} {
		grid := must(puzzles.ReadMaze(published(t, name)))
		for i, s := range must(puzzles.ReadScenarios(published(t, name+".scen"))) {
			if task := grid.Between(s.Start, s.Goal); *long || i%every == 0 {
				if r := search.AStar(task, task.Octile); !r.Found || math.Abs(r.Cost-s.Cost) > 0.01 {
					t.Errorf("%+v: %v", s, r)
				}
			}
		}
	}
}

func TestPublishedTours(t *testing.T) {
	for i, record := range records(t, "counts/knights_5x5_by_start.tsv", "\t")[1:] {
		tour := puzzles.TourPuzzle{Rows: 5, Cols: 5, Start: puzzles.Square{Row: number(record[0]), Col: number(record[1])}}.Problem()
		if tour.Impossible = ""; *long || i == 2 {
			same(t, search.Count(tour).Solutions, record[2])
		}
	}
}

func TestKorfsInstances(t *testing.T) {
	for _, record := range records(t, "puzzle15/korf100.tsv", "\t")[1:] {
		tiles := puzzles.Tiles(record[1]).BlankFirst()
		same(t, tiles.Manhattan(tiles.Start()), record[2])
		if nodes, err := strconv.Atoi(record[5]); err == nil && (nodes < 1_000_000 || *long && nodes < 50_000_000) {
			r := search.IDAStar(tiles, tiles.Manhattan)
			same(t, []int{r.Steps, r.Generated}, []string{record[3], record[5]})
		}
	}
}
