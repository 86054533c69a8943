package search_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/puzzles"
	"searchlab/search/show"
)

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestCountingTheBlankIsCaught(t *testing.T) {
	for _, size := range []int{3, 4} {
		tiles := puzzles.ShuffledTiles(size, size, 300, 1)
		withBlank := func(b puzzles.TileBoard) float64 {
			return tiles.Manhattan(b) + float64(2*(size-1)-b.Blank().Row-b.Blank().Col)
		}
		unlisted := tiles.Problem()
		unlisted.Goals, unlisted.Previous = nil, nil
		for _, space := range []search.Space[puzzles.TileBoard]{tiles, unlisted} {
			check := search.CheckHeuristic(space, withBlank, search.MaxNodes(60_000))
			same(t, []any{check.Admissible, check.Sampled, check.Estimate, check.Distance, len(check.Overestimate)}, []any{false, true, 2, 1, 2})
			holds(t, check.Draw().String(), "Not admissible", "sampled")
		}
	}
}

func TestThePuzzlesHeuristicsAreConsistent(t *testing.T) {
	tiles := puzzles.ShuffledTiles(2, 4, 100, 1)
	accuracy := 0.0
	for _, h := range []func(puzzles.TileBoard) float64{tiles.Misplaced, tiles.Manhattan, tiles.LinearConflict} {
		check := search.CheckHeuristic(tiles, h)
		same(t, check.Verdict(), "Admissible and consistent on all 20,160 states.")
		same(t, check.Accuracy > accuracy, true)
		accuracy = check.Accuracy
	}
	large := puzzles.ShuffledTiles(5, 5, 40, 1)
	holds(t, search.CheckHeuristic(large, large.LinearConflict, search.MaxNodes(5000)).Verdict(), "No overestimate and no inconsistency in a sample")

	grid := puzzles.EmptyGrid(11, 13)
	for piece, h := range []func(puzzles.Square) float64{puzzles.Walker: grid.Manhattan, puzzles.King: grid.Chebyshev, puzzles.Knight: grid.Jumps, puzzles.Octile: grid.Octile} {
		same(t, search.CheckHeuristic(grid.For(puzzles.Piece(piece)), h).Consistent, true)
	}
	same(t, search.CheckHeuristic(grid.For(puzzles.Octile), grid.Euclidean).Consistent, true)
	same(t, search.CheckHeuristic(grid.For(puzzles.King), grid.Manhattan).Admissible, false)
	same(t, search.CheckHeuristic(puzzles.Romania(), puzzles.Romania().StraightLine).Consistent, true)
}

func TestAnInconsistentHeuristicReopensAState(t *testing.T) {
	roads := puzzles.Graph("S -> A 1\nS -> B 3\nA -> B 1\nB -> G 5").To("G")
	h := func(s string) float64 { return map[string]float64{"A": 6}[s] }
	r := search.AStar(roads, h, search.Record())
	same(t, []any{r.Cost, r.Trace.Visited()}, "[7 [S B A B G]]")
	check := search.CheckHeuristic(roads, h)
	same(t, []any{check.Admissible, check.Consistent, check.Inconsistency}, "[true false [A B]]")
}

func TestCompareOnManyProblems(t *testing.T) {
	mazes := []puzzles.Grid{puzzles.Maze("S.G"), puzzles.Maze("G...S"), puzzles.Maze("S#G")}
	begun := search.Compare(mazes...).Run(search.BFS)
	one := begun.HeuristicOf("Manhattan", puzzles.Grid.Manhattan)
	other := begun.With(search.MaxNodes(3)).Run(search.DFS)
	same(t, []any{len(begun.Rows), one.Rows[1].Name, one.Rows[1].Solved, one.Rows[1].Cost}, "[1 A*, Manhattan 2 3]")
	holds(t, other.String(), "2 found, 1 no solution", "1 found, 1 no solution, 1 node limit", "Means over 3 problems")
	holds(t, one.Draw().HTML(), "<table", "<img")
}

func TestEffectiveBranchingFactor(t *testing.T) {
	// Russell and Norvig's example: 52 nodes besides the root, and a solution at depth 5.
	same(t, math.Round(100*search.Summary{Found: true, Steps: 5, Generated: 53}.Branching()), 192)
}

func TestKnuthsEstimateIsExactOnAUniformTree(t *testing.T) {
	size := search.EstimateTree(rooks(), 3)
	same(t, []any{size.Nodes, size.Error, size.Solutions, size.ByDepth}, "[1957 0 720 [1 6 30 120 360 720 720]]")
	same(t, search.Count(rooks()).Generated, 1957)
}

func TestATraceReplaysBacktracking(t *testing.T) {
	r := search.Count(puzzles.Queens(5), search.Record())
	var path []int32
	var solved []puzzles.Placement
	for _, e := range r.Trace.Events {
		switch e.Kind {
		case search.Placed:
			path = append(path, e.State)
		case search.TakenBack:
			same(t, e.State, path[len(path)-1])
			path = path[:len(path)-1]
		case search.Solved:
			solved = append(solved, r.Trace.States[e.State])
		}
		same(t, e.Frontier, len(path))
	}
	same(t, solved, slices.Collect(search.Solutions(puzzles.Queens(5))))

	short := search.Count(puzzles.Queens(5), search.RecordUpTo(4)).Trace
	same(t, []int{len(short.Events), len(short.States), short.Dropped}, []int{4, 4, len(r.Trace.Events) - 4})
}

type lamp bool

func (l lamp) Draw() show.Picture { return show.Text(map[lamp]string{true: "lit", false: "dark"}[l]) }

func oneStep[S comparable](from, to S) string {
	return search.BFS(search.Problem[S]{Start: from, Next: func(S) []S { return []S{to} }, Goals: []S{to}}).Draw().HTML()
}

func TestResultsDrawThemselves(t *testing.T) {
	queens := search.DFS(puzzles.Queens(8)).Draw()
	same(t, strings.Count(queens.String(), "♛"), 8)
	holds(t, queens.HTML(), "<table", "DFS: found in 8 steps", "113 expanded")
	holds(t, search.BFS(jugs).Draw().String(), "[10 0 0] → [3 7 0] → [3 5 2] → [5 5 0]")
	holds(t, search.DFS(puzzles.Queens(3)).Draw().String(), "DFS: no solution")
	holds(t, oneStep[lamp](false, true), "dark", "lit")
	holds(t, oneStep([2][2]int{{1, 2}, {3, 0}}, [2][2]int{{1, 2}, {0, 3}}), "<table")
	same(t, strings.Contains(oneStep("<script>", "b"), "<script"), false)
}

// lazyKing has a puzzle's methods, but a problem of its own.
type lazyKing struct{ puzzles.Grid }

func (k lazyKing) Problem() search.Problem[puzzles.Square] { return k.For(puzzles.King).Problem() }

func TestAnEmbeddedPuzzleDoesNotOverruleItsOwner(t *testing.T) {
	same(t, search.BFS(lazyKing{puzzles.EmptyGrid(4, 4)}).Steps, 3)
}

func TestAStoppedSearchShowsWhereItWas(t *testing.T) {
	r := search.DFS(puzzles.Queens(8), search.MaxNodes(3))
	same(t, []any{r.Found, r.State, strings.Count(r.Draw().String(), "♛")}, "[false [0 2 4] 3]")
}

func TestRoundingDoesNotSpoilTies(t *testing.T) {
	grid := puzzles.EmptyGrid(40, 100).For(puzzles.Octile)
	same(t, search.AStar(grid, grid.Octile).Expanded, 99)
}
