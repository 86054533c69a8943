package search_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/search"
)

// A vertex is a position of a game that is given as a graph without cycles.
type vertex struct {
	id, value int
	turn      search.Player
	next      []*vertex
}

func graphGame(root *vertex, evaluated *[]int) search.Game[int] {
	byID := map[int]*vertex{}
	var index func(*vertex)
	index = func(v *vertex) {
		if byID[v.id] == nil {
			byID[v.id] = v
			for _, n := range v.next {
				index(n)
			}
		}
	}
	index(root)
	return search.Game[int]{
		Start: root.id,
		Turn:  func(id int) search.Player { return byID[id].turn },
		Next: func(id int) (next []int) {
			for _, n := range byID[id].next {
				next = append(next, n.id)
			}
			return next
		},
		Value: func(id int) int {
			if evaluated != nil {
				*evaluated = append(*evaluated, byID[id].value)
			}
			return byID[id].value
		},
	}
}

// inPlace returns the same game in the other style.
func inPlace(g search.Game[int]) search.BoardGame[*[]int, int] {
	top := func(path *[]int) int { return (*path)[len(*path)-1] }
	return search.BoardGame[*[]int, int]{
		Board: &[]int{g.Start},
		Turn:  func(path *[]int) search.Player { return g.Turn(top(path)) },
		Moves: func(path *[]int) []int { return g.Next(top(path)) },
		Play:  func(path *[]int, id int) { *path = append(*path, id) },
		Undo:  func(path *[]int, _ int) { *path = (*path)[:len(*path)-1] },
		Value: func(path *[]int) int { return g.Value(top(path)) },
	}
}

// randomGraph has ragged depths, transpositions, ties, and players who move twice.
func randomGraph(random *rand.Rand, values []int) *vertex {
	vertices := make([]*vertex, 2+random.IntN(24))
	for i := range vertices {
		v := &vertex{id: i, value: values[random.IntN(len(values))], turn: search.Player(1 - 2*random.IntN(2))}
		if i > 1 && random.IntN(6) > 0 {
			for _, back := range random.Perm(min(i, 7))[:1+random.IntN(min(i, 3))] {
				v.next = append(v.next, vertices[i-1-back])
			}
		}
		vertices[i] = v
	}
	return vertices[len(vertices)-1]
}

// perfect is the definition: the best value, then the best timing, then the first.
func perfect(v *vertex, depth int) (value int, line []int) {
	value = v.value
	for i, n := range v.next {
		if depth == 0 {
			break
		}
		got, rest := perfect(n, depth-1)
		gains := got != 0 && got > 0 == (v.turn == search.Max)
		better := got != value && got > value == (v.turn == search.Max)
		timelier := got == value && got != 0 && len(rest) != len(line) && len(rest) < len(line) == gains
		if i == 0 || better || timelier {
			value, line = got, rest
		}
	}
	return value, append([]int{v.id}, line...)
}

func TestLosslessSearchesAgreeWithTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	pools := [][]int{{-1, 0, 1}, {1, 2}, {-9, -4, -1, 0, 2, 3, 7, 8}, {math.MinInt, -1e18, -5, 0, 5, 1e17, math.MaxInt}}
	for round := range 1200 {
		root := randomGraph(random, pools[round%len(pools)])
		g := graphGame(root, nil)
		for _, depth := range []int{random.IntN(7), 100} {
			value, line := perfect(root, depth)
			results := []search.GameResult[int, int]{search.Minimax(g, depth), search.AlphaBeta(g, depth), search.Lossy(g, depth, 2, 3)}
			appending := search.Game[int]{Start: g.Start, Turn: g.Turn, Value: g.Value}
			appending.AppendNext = func(next []int, id int) []int { return append(next, g.Next(id)...) }
			if results = append(results, search.AlphaBeta(appending, depth)); depth == 100 {
				results = append(results, search.SolveGame(g), search.SolveGame(appending))
			}
			for _, r := range results {
				if r.Value != value || !slices.Equal(r.Line, line) {
					t.Fatalf("round %d, depth %d: %v with line %v; want %d and %v", round, depth, r, r.Line, value, line)
				}
			}
			if r := search.AlphaBeta(inPlace(g), depth); r.Value != value || !slices.Equal(r.Moves, line[1:]) || !slices.Equal(*r.Line[len(r.Moves)], line) {
				t.Fatalf("round %d, depth %d, in place: %v; want %d and %v", round, depth, r, value, line)
			}
			if r := search.Think(inPlace(g), search.MaxDepth(depth)); r.Value != value {
				t.Fatalf("round %d, depth %d, in place: %v; want %d", round, depth, r, value)
			}
		}
		value, line := perfect(root, 100)
		if r := search.Think(g); r.Value != value || value != 0 && len(r.Line) != len(line) {
			t.Fatalf("round %d: %v with line %v; want %d and %v", round, r, r.Line, value, line)
		}
	}
}

func lectureTree() *vertex {
	id := 0
	node := func(turn search.Player, value int, next ...*vertex) *vertex {
		id++
		return &vertex{id, value, turn, next}
	}
	leaves := func(values ...int) *vertex {
		v := node(search.Max, 0)
		for _, value := range values {
			v.next = append(v.next, node(search.Min, value))
		}
		return v
	}
	return node(search.Max, 0, node(search.Min, 0, leaves(4, 2), leaves(6, 3)), node(search.Min, 0, leaves(1), leaves(9, 2)))
}

func TestAlphaBetaEvaluatesOnlyTheLecturesLeaves(t *testing.T) {
	for _, depth := range []int{3, 10} {
		var evaluated []int
		r := search.AlphaBeta(graphGame(lectureTree(), &evaluated), depth)
		if r.Value != 4 || !slices.Equal(evaluated, []int{4, 2, 6, 1}) || r.Leaves != 4 || r.Cutoffs != 2 || r.Nodes != 10 {
			t.Errorf("depth %d: %v after evaluating %v", depth, r, evaluated)
		}
	}
}

func TestTraceShowsValuesWindowsAndPrunedBranches(t *testing.T) {
	r := search.AlphaBeta(graphGame(lectureTree(), nil), 3, search.Record())
	var got []string
	for _, n := range r.Trace.Nodes {
		switch {
		case n.Pruned:
			got = append(got, "x")
		case n.Best:
			got = append(got, fmt.Sprint(n.Value, "*"))
		case n.Beta == 4:
			got = append(got, fmt.Sprint(n.Value, "β"))
		case n.Alpha == 4:
			got = append(got, fmt.Sprint(n.Value, "α"))
		}
	}
	if want := "4* 4* 4* 4* 2α 6β 6β x 1α 1α 1α x"; strings.Join(got, " ") != want || len(r.States) != len(got) || r.Trace.Cut {
		t.Errorf("got %v, want %s", got, want)
	}
}

type sticks struct {
	left int
	turn search.Player
}

// nim is won by taking the last stick, 1 to 3 at a time.
func nim(n int) search.Game[sticks] {
	return search.Game[sticks]{
		Start: sticks{n, search.Max},
		Turn:  func(s sticks) search.Player { return s.turn },
		Next: func(s sticks) (next []sticks) {
			for take := 1; take <= min(3, s.left); take++ {
				next = append(next, sticks{s.left - take, -s.turn})
			}
			return next
		},
		Value: func(s sticks) int {
			if s.left == 0 {
				return -int(s.turn)
			}
			return 0
		},
	}
}

func TestALargeTraceKeepsItsUpperLevelsWhole(t *testing.T) {
	r := search.Minimax(nim(20), 20, search.RecordUpTo(200))
	if n := len(r.Trace.Nodes); n != 1+3+9+27+81 || !r.Trace.Cut || r.Trace.Plies != 4 {
		t.Fatalf("%d nodes to ply %d", n, r.Trace.Plies)
	}
	for i, n := range r.Trace.Nodes {
		if want := search.SolveGame(nim(r.States[i].left)).Value * int(n.Turn); n.Value != want {
			t.Fatalf("%v has the value %d, want %d", r.States[i], n.Value, want)
		}
	}
}

func TestTheTableMakesLongGamesEasy(t *testing.T) {
	for _, r := range []search.GameResult[sticks, sticks]{search.SolveGame(nim(201)), search.Think(nim(201), search.MaxDepth(500))} {
		if r.Value != 1 || r.Move.left != 200 || len(r.Moves) != 101 {
			t.Error(r)
		}
	}
}

func TestLimitsStopAGameSearch(t *testing.T) {
	for _, r := range []search.GameResult[sticks, sticks]{
		search.Minimax(nim(90), 90, search.MaxNodes(100)),
		search.AlphaBeta(nim(90), 90, search.MaxTime(time.Millisecond)),
		search.Lossy(nim(90), 90, 2, 2, search.MaxNodes(100)),
		search.SolveGame(nim(900), search.MaxNodes(100)),
	} {
		if r.Stopped == "" || !strings.Contains(r.String(), "stopped") {
			t.Error(r)
		}
	}
	if r := search.Think(nim(900), search.MaxNodes(1)); len(r.Moves) == 0 || r.Stopped != "" {
		t.Errorf("Think must have a move however short the time: %v", r)
	}
}

func TestAFinishedGameOutranksAnyEvaluation(t *testing.T) {
	g := search.WithEval(nim(3), func(sticks) int { return math.MaxInt })
	for _, r := range []search.GameResult[sticks, sticks]{search.Minimax(g, 1), search.AlphaBeta(g, 1), search.Think(g, search.MaxDepth(1))} {
		if r.Value != search.Win || r.Move.left != 0 {
			t.Error(r)
		}
	}
}

func TestMovesInRandomOrderStillGiveTheBestMove(t *testing.T) {
	g, random := nim(10), rand.New(rand.NewPCG(1, 2))
	inOrder := g.Next
	g.Next = func(s sticks) []sticks {
		next := inOrder(s)
		random.Shuffle(len(next), func(i, j int) { next[i], next[j] = next[j], next[i] })
		return next
	}
	for range 50 {
		for _, r := range []search.GameResult[sticks, sticks]{search.Minimax(g, 10), search.AlphaBeta(g, 10), search.Think(g), search.SolveGame(g)} {
			if r.Value != 1 || r.Move.left != 8 {
				t.Fatal(r)
			}
		}
	}
}

func TestGameMisuseNamesTheCause(t *testing.T) {
	noTurn, endless := nim(5), nim(5)
	noTurn.Start.turn = 0
	endless.Next = func(s sticks) []sticks { return []sticks{s} }
	byValue := search.BoardGame[[2]int, int]{
		Turn: func([2]int) search.Player { return search.Max }, Moves: func([2]int) []int { return nil },
		Play: func([2]int, int) {}, Undo: func([2]int, int) {}, Value: func([2]int) int { return 0 },
	}
	for want, misuse := range map[string]func(){
		"has no Turn function": func() { search.Minimax(search.Game[int]{}, 1) },
		"Turn returned 0":      func() { search.AlphaBeta(noTurn, 3) },
		"whose turn it is":     func() { search.Think(noTurn) },
		"depth of 0 or more":   func() { search.AlphaBeta(nim(3), -1) },
		"still going":          func() { search.Minimax(endless, math.MaxInt) },
		"positions can repeat": func() { search.SolveGame(endless) },
		"make the board a *":   func() { search.Minimax(byValue, 1) },
		"option From; set":     func() { search.AlphaBeta(nim(3), 3, search.From(sticks{2, search.Max})) },
		"keep at least 1":      func() { search.Lossy(nim(3), 3, 1, 0) },
	} {
		if got := gamePanic(misuse); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// gamePanic returns the text of the error that f panics with, or "".
func gamePanic(f func()) (text string) {
	defer func() {
		if p := recover(); p != nil {
			text = p.(error).Error()
		}
	}()
	f()
	return ""
}

func TestOrderByAndPruneChooseTheMovesOfAGame(t *testing.T) {
	bestFirst := search.OrderBy(func(s sticks) float64 { return float64(s.left % 4) })
	plain, ordered := search.AlphaBeta(nim(15), 15), search.AlphaBeta(nim(15), 15, bestFirst)
	if ordered.Value != plain.Value || ordered.Move != plain.Move || ordered.Nodes > plain.Nodes/5 {
		t.Errorf("%v, against %v", ordered, plain)
	}
	if r := search.Minimax(nim(6), 6, search.Prune(func(s sticks) bool { return s.left < 5 })); r.Value != 0 || r.Move.left != 5 || r.Ending != "" {
		t.Error(r)
	}
	if got := gamePanic(func() { search.Think(nim(6), bestFirst) }); !strings.Contains(got, "does not take the option OrderBy") {
		t.Errorf("got %q", got)
	}
}

func TestAlphaBetaTellsPointersApart(t *testing.T) {
	type place struct{ next []*place }
	win, loss := new(place), new(place)
	slow, fatal, fast := &place{[]*place{{[]*place{win}}}}, &place{[]*place{loss}}, &place{[]*place{win}}
	g := search.Game[*place]{
		Start: &place{[]*place{slow, fatal, fast}},
		Turn:  func(*place) search.Player { return search.Max },
		Next:  func(p *place) []*place { return p.next },
		Value: func(p *place) int { return map[*place]int{win: 1, loss: -1}[p] },
	}
	if r := search.AlphaBeta(g, 5); r.Move != fast {
		t.Error(r)
	}
}
