package search_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/puzzles"
)

func refused(t *testing.T, want string, slip func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if err, _ := recover().(error); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}()
	slip()
}

func never[S any](S) bool { return false }

func TestMissingAndWrongFunctionsAreNamed(t *testing.T) {
	costing := func(cost float64) search.Problem[int] {
		p := endless
		p.Cost = func(int, int) float64 { return cost }
		return p
	}
	oneWay := search.Problem[int]{Next: endless.Next, Previous: endless.Next, Goals: []int{-8}}
	for want, slip := range map[string]func(){
		"no Next function":          func() { search.BFS(search.Problem[int]{Goal: never[int]}) },
		"no Goal function":          func() { search.DFS(search.Problem[int]{Next: endless.Next}) },
		"A* needs a heuristic":      func() { search.AStar(endless, nil) },
		"from 0 to 2 costs -1":      func() { search.UniformCost(costing(-1)) },
		"from 0 to 2 costs NaN":     func() { search.IDAStar(costing(math.NaN()), zero) },
		"returned NaN for 0":        func() { search.Greedy(endless, func(int) float64 { return math.NaN() }) },
		"returned -1 for 0":         func() { search.AStar(endless, func(int) float64 { return -1 }) },
		"list them in Goals":        func() { search.Bidirectional(jugs) },
		"but Next does not":         func() { search.Bidirectional(oneWay) },
		"Prune is for another type": func() { search.BFS(jugs, search.Prune(never[int])) },
		"write the unit":            func() { search.MaxTime(5) },
		"at least 0, not -1":        func() { search.MaxNodes(-1) },
		"search.Record()":           func() { search.BFS(jugs).Trace.Visited() },
		"search.Stack or":           func() { search.Traverse(jugs, search.PriorityQueue) },
		"no Undo function":          func() { p := rooks(); p.Undo = nil; search.Backtrack(p) },
	} {
		refused(t, want, slip)
	}
}

func TestSlipsWithSlicesAndPointers(t *testing.T) {
	growing := func(next func([]int) [][]int) search.Problem[[]int] {
		return search.Problem[[]int]{Start: []int{0}, Next: next, Goal: func(s []int) bool { return len(s) == 9 }, Tree: true}
	}
	careful := growing(func(s []int) [][]int { return [][]int{append(slices.Clone(s), 0), append(slices.Clone(s), 1)} })
	same(t, search.BFS(careful).Steps, 8)
	careful.Tree = false
	refused(t, "give the problem a Key", func() { search.BFS(careful) })

	changing := growing(func(s []int) [][]int { s[0]++; return [][]int{s} })
	aliasing := growing(func(s []int) [][]int { return [][]int{append(s, 0), append(s, 1)} })
	for _, algorithm := range []search.Algorithm[[]int]{search.BFS[[]int], search.DFS[[]int], search.UniformCost[[]int]} {
		refused(t, "Next changed the state that it was given: [0] was", func() { algorithm(changing) })
		refused(t, "appending to the same slice", func() { algorithm(aliasing) })
	}

	type cell struct{ at int }
	refused(t, "never compare equal", func() {
		search.BFS(search.Problem[*cell]{Start: &cell{}, Goal: never[*cell], Next: func(c *cell) []*cell { return []*cell{{1 - c.at}} }})
	})
	type linked struct {
		at     int
		parent *linked
	}
	refused(t, "never compare equal", func() {
		search.DFS(search.Problem[linked]{Goal: never[linked], Next: func(s linked) []linked { return []linked{{1 - s.at, &s}} }})
	})
}

type rookBoard struct {
	placed int
	taken  [6]bool
}

func rooks() search.BoardProblem[*rookBoard, int] {
	return search.BoardProblem[*rookBoard, int]{
		Board: &rookBoard{},
		Moves: func(b *rookBoard) []int {
			return slices.DeleteFunc([]int{0, 1, 2, 3, 4, 5}, func(row int) bool { return b.taken[row] })
		},
		Play: func(b *rookBoard, row int) { b.placed, b.taken[row] = b.placed+1, true },
		Undo: func(b *rookBoard, row int) { b.placed, b.taken[row] = b.placed-1, false },
		Goal: func(b *rookBoard) bool { return b.placed == 6 },
	}
}

func TestAnUndoThatDoesNotRestore(t *testing.T) {
	same(t, search.Count(rooks()).Solutions, 720)

	forgetful := rooks()
	forgetful.Undo = func(b *rookBoard, _ int) { b.placed-- }
	refused(t, "taken[5] was false and is now true", func() { search.Count(forgetful) })
	same(t, *forgetful.Board, rookBoard{})

	for _, when := range []int{100, 777, 1900} {
		rare, calls := rooks(), 0
		rare.Undo = func(b *rookBoard, row int) {
			if rooks().Undo(b, row); calls == when {
				b.placed--
			}
			calls++
		}
		refused(t, "Undo does not restore the board", func() { search.Count(rare) })
	}

	var global rookBoard
	outside := search.BoardProblem[struct{}, int]{
		Moves: func(struct{}) []int { return rooks().Moves(&global) },
		Play:  func(_ struct{}, row int) { rooks().Play(&global, row) },
		Undo:  func(_ struct{}, row int) { rooks().Undo(&global, row) },
		Goal:  func(struct{}) bool { return global.placed == 6 },
	}
	same(t, fmt.Sprint(search.Backtrack(outside).Steps, global), fmt.Sprint(6, rookBoard{}))
	refused(t, "outside the board", func() { search.BFS(outside) })
	outside.Undo = func(struct{}, int) { global.placed-- }
	refused(t, "does not restore everything", func() { search.Count(outside) })
}

func TestABoardWithAKey(t *testing.T) {
	walk := func(at func(*[2]int) *[2]int, key func([2]int) string) search.BoardProblem[*[2]int, [2]int] {
		return search.BoardProblem[*[2]int, [2]int]{
			Board: new([2]int),
			Moves: func(b *[2]int) [][2]int { return [][2]int{{0, 0}, {1, 0}, {0, 1}}[:3-at(b)[0]/2*3] },
			Play:  func(b *[2]int, step [2]int) { at(b)[0], at(b)[1] = at(b)[0]+step[0], at(b)[1]+step[1] },
			Undo:  func(b *[2]int, step [2]int) { at(b)[0], at(b)[1] = at(b)[0]-step[0], at(b)[1]-step[1] },
			Goal:  func(b *[2]int) bool { return *at(b) == [2]int{1, 2} },
			Key:   func(b *[2]int) string { return key(*at(b)) },
		}
	}
	whole, inside := func(at [2]int) string { return fmt.Sprint(at) }, func(b *[2]int) *[2]int { return b }
	same(t, search.IterativeDeepening(walk(inside, whole)).Steps, 3)
	refused(t, "Key takes", func() { search.IterativeDeepening(walk(inside, func(at [2]int) string { return fmt.Sprint(at[0]) })) })

	var global [2]int
	outside := walk(func(*[2]int) *[2]int { return &global }, whole)
	same(t, []any{search.IterativeDeepening(outside).Steps, global}, "[3 [0 0]]")
	refused(t, "outside the board", func() { search.BFS(outside) })
}

func TestABoardThatPlayCannotChange(t *testing.T) {
	refused(t, "make the board a *[3]int", func() {
		nothing := func([3]int, int) {}
		search.Backtrack(search.BoardProblem[[3]int, int]{Moves: func([3]int) []int { return nil }, Play: nothing, Undo: nothing, Goal: never[[3]int]})
	})
}

func TestSlipsBetweenTheFunctionsOfAProblem(t *testing.T) {
	line := search.Problem[int]{
		Next:     func(n int) []int { return []int{n + 1, 2 * n} },
		Previous: func(n int) []int { return []int{n - 1} },
		Goals:    []int{40},
	}
	refused(t, "but Previous of the second does not give the first", func() { search.Bidirectional(line) })

	line = endless
	line.Goal, line.Goals = func(n int) bool { return n == 4 }, []int{40}
	refused(t, "Goals lists 40, but Goal says", func() { search.BFS(line) })
	line.Goal = func(n int) bool { return n == 4 || n == 40 }
	same(t, search.BFS(line).Steps, 1)
	refused(t, "4 is a solution, but Goals does not list it", func() { search.Bidirectional(line) })

	line.AppendNext = func(next []int, n int) []int { return append(next, n+2) }
	refused(t, "Next and AppendNext give different states", func() { search.BFS(line) })

	line = endless
	line.Index, line.Size = func(n int) int { return n }, 10
	refused(t, "Index returned 10 for 10, but Size is 10", func() { search.BFS(line) })
}

func TestAppendNextMayIgnoreItsSlice(t *testing.T) {
	ignoring := jugs
	ignoring.Next, ignoring.AppendNext = nil, func(_ []Jugs, s Jugs) []Jugs { return jugs.Next(s) }
	same(t, summaries(ignoring), summaries(jugs))
}

func TestAPuzzleWithAnotherNextFollowsIt(t *testing.T) {
	p := puzzles.EmptyGrid(5, 5).Problem()
	walk := p.Next
	p.Next = func(s puzzles.Square) []puzzles.Square {
		if s == (puzzles.Square{Row: 1, Col: 2}) {
			return p.Goals
		}
		return walk(s)
	}
	same(t, search.BFS(p).Steps, 4)
}

func TestAPuzzleWithAnotherGoalOrStartFollowsIt(t *testing.T) {
	p := puzzles.EmptyGrid(5, 5).Problem()
	p.Goals = []puzzles.Square{{Row: 0, Col: 2}}
	same(t, search.BFS(p).Steps, 2)

	twisted := puzzles.Tiles("2 1 / 3 _")
	tiles := twisted.Problem()
	same(t, search.BFS(tiles).Expanded, 0)
	tiles.Goal = func(b puzzles.TileBoard) bool { return b.Blank() == puzzles.Square{} }
	same(t, search.BFS(tiles).Steps, 2)
	tiles = twisted.Problem()
	tiles.Start = twisted.Goal().Next()[0]
	same(t, search.BFS(tiles).Steps, 1)
}

func TestAStateWithNaN(t *testing.T) {
	type mean struct{ value float32 }
	p := search.Problem[mean]{Goal: never[mean], Next: func(s mean) []mean { return []mean{{s.value / s.value}} }}
	refused(t, "the state {NaN} holds a NaN", func() { search.BFS(p) })
	refused(t, "the state {NaN} holds a NaN", func() { search.Backtrack(p) })
}

func TestSlipsAroundAKey(t *testing.T) {
	type state struct{ at *int }
	p := search.Problem[state]{
		Start: state{new(0)},
		Next:  func(s state) []state { return []state{{new(1 - *s.at)}} },
		Goal:  never[state],
		Key:   func(s state) string { return fmt.Sprint(s) },
	}
	refused(t, "must not hold the address", func() { search.Count(p) })

	p.Key = func(s state) string { return fmt.Sprint(*s.at) }
	refused(t, "the heuristic changed the state", func() { search.AStar(p, func(s state) float64 { *s.at = 7; return 0 }) })

	next, visited := p.Next, map[int]bool{}
	p.Next = func(s state) []state {
		if visited[*s.at] {
			return nil
		}
		visited[*s.at] = true
		return next(s)
	}
	refused(t, "need not remember where it has been", func() { search.BFS(p) })
}

func TestANextThatKeepsItsOwnVisitedSet(t *testing.T) {
	roads := puzzles.Graph("S A 1\nS G 5\nA G 1").Between("S", "G").Problem()
	next, seen := roads.Next, map[string]bool{"S": true}
	roads.Next = func(place string) []string {
		return slices.DeleteFunc(next(place), func(to string) bool { defer func() { seen[to] = true }(); return seen[to] })
	}
	refused(t, "need not remember where it has been", func() { search.UniformCost(roads) })
	same(t, search.BFS(roads).Note, "There is no move from the start.")
}

func TestAStateThatIsNotThePuzzles(t *testing.T) {
	maze, small, large := puzzles.Maze("S.#G"), puzzles.ShuffledTiles(3, 3, 5, 1), puzzles.ShuffledTiles(4, 4, 5, 1)
	for want, slip := range map[string]func(){
		`"bucharest" is spelt "Bucharest"`:    func() { search.BFS(puzzles.Romania(), search.From("bucharest")) },
		"(0,2) is in a wall":                  func() { search.BFS(maze, search.From(puzzles.Square{Col: 2})) },
		"(4,0) is outside":                    func() { search.BFS(maze, search.From(puzzles.Square{Row: 4})) },
		"(0,9) is outside":                    func() { search.Backtrack(maze, search.From(puzzles.Square{Col: 9})) },
		"is 3×3, but the puzzle is 4×4":       func() { search.AStar(small, large.Manhattan) },
		"given a value of type int, and this": func() { search.BFS(maze, search.From(3)) },
	} {
		refused(t, want, slip)
	}
	same(t, search.BFS(jugs, search.Prune[Jugs](nil)).Steps, 3)
}

func TestATreeWhoseStatesRepeatSaysSo(t *testing.T) {
	stairs := search.Problem[int]{
		Next: func(n int) []int { return []int{n + 1, n + 2}[:min(2, 5-n)] },
		Goal: func(n int) bool { return n == 5 },
		Tree: true,
	}
	same(t, search.Count(stairs).Solutions, 8)
	holds(t, search.Count(stairs).Note, "The state 5 is counted more than once")
	holds(t, search.Layers(stairs).Note, "The state 2 is counted more than once")
	same(t, search.Count(puzzles.Queens(6)).Note+search.Layers(puzzles.Queens(6)).Note+search.Count(rooks()).Note, "")
}

func TestAnOverestimateOnThePathIsNamed(t *testing.T) {
	roads := puzzles.Graph("S A 1\nA G 1\nS B 2\nB G 1").Between("S", "G")
	h := func(place string) float64 { return map[string]float64{"A": 5, "B": 2}[place] }
	for _, r := range []search.Result[string]{search.AStar(roads, h), search.IDAStar(roads, h)} {
		same(t, r.Cost, 3)
		holds(t, r.Note, "the estimate for B is 2, but the path goes on from there at cost 1")
	}
	same(t, search.Greedy(roads, h).Note+search.WeightedAStar(roads, func(string) float64 { return 0 }, 2).Note, "")
}
