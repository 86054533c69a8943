package search_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/games"
)

// A row of coins is taken from both ends. Its board leaves out the turn and the lead.
type row struct{ first, last int }

func coinsWithOutsideState(coins []int) search.BoardGame[*row, int] {
	turn, lead := search.Max, 0
	return search.BoardGame[*row, int]{
		Board: &row{0, len(coins) - 1},
		Turn:  func(*row) search.Player { return turn },
		Value: func(*row) int { return lead },
		Moves: func(r *row) []int {
			if r.first > r.last {
				return nil
			}
			return slices.Compact([]int{r.first, r.last})
		},
		Play: func(r *row, i int) {
			if lead, turn = lead+int(turn)*coins[i], -turn; i == r.first {
				r.first++
			} else {
				r.last--
			}
		},
		Undo: func(r *row, i int) {
			if lead, turn = lead+int(turn)*coins[i], -turn; i < r.first {
				r.first--
			} else {
				r.last++
			}
		},
	}
}

func TestAPositionKeptOutsideTheBoardGivesTheRightValue(t *testing.T) {
	for n := 4; n < 12; n++ {
		g := coinsWithOutsideState([]int{3, 9, 1, 2, 8, 4, 4, 7, 1, 6, 5, 2}[:n])
		want := search.Minimax(g, n)
		for _, r := range []search.GameResult[*row, int]{search.SolveGame(g), search.Think(g, search.MaxDepth(n))} {
			if r.Value != want.Value || !strings.Contains(r.Note, "more than the position") {
				t.Errorf("%d coins: %v, but %v", n, r, want)
			}
		}
	}
}

func TestAMatchLeavesAPositionKeptOutsideTheBoardAtItsStart(t *testing.T) {
	g := coinsWithOutsideState([]int{3, 9, 1, 2, 8, 4, 4})
	search.Match(g, search.Engine[*row]{}, search.Engine[*row]{Random: true}, search.Openings(3))
	if g.Turn(g.Board) != search.Max || g.Value(g.Board) != 0 {
		t.Errorf("the turn is %d and the lead %d", g.Turn(g.Board), g.Value(g.Board))
	}
}

func TestAFunctionThatReadsTheOriginalBoardIsNamed(t *testing.T) {
	g, good := raceGame(), raceGame()
	g.Value = func(*race) int { return good.Value(g.Board) }
	judged := search.WithEval(good, func(*race) int { return good.Value(good.Board) })
	for _, run := range []func(){
		func() { search.AlphaBeta(g, 4) },
		func() { search.Think(g, search.MaxDepth(3)) },
		func() { search.Minimax(judged, 2) },
		func() { panic(fmt.Errorf("%v", search.CheckGame(judged))) },
		func() { search.Match(g, search.Engine[*race]{}, search.Engine[*race]{}) },
		func() { panic(fmt.Errorf("%v", search.CheckGame(g))) },
	} {
		if got := gamePanic(run); !strings.Contains(got, "Value does not look at the board that it is given") || g.Board.at != [2]int{} {
			t.Errorf("got %q, and the given board is %v", got, g.Board)
		}
	}
	relative := raceGame()
	relative.Value = func(r *race) int { return good.Value(r) - good.Value(relative.Board) }
	if c := search.CheckGame(relative); !c.OK {
		t.Errorf("a Value may compare with the start: %v", c)
	}
	good.Value = func(*race) int { return 0 }
	if got := gamePanic(func() { search.AlphaBeta(good, 4) }); got != "" {
		t.Errorf("a constant Value is no slip: %s", got)
	}
}

func TestASearchSaysWhenAnEstimateOutranksAWin(t *testing.T) {
	g := nim(4)
	outcome := g.Value
	g.Value = func(s sticks) int { return outcome(s) + 5*s.left }
	for _, r := range []search.GameResult[sticks, sticks]{search.AlphaBeta(g, 3, search.Quiet()), search.Think(g, search.MaxDepth(3), search.Quiet())} {
		if !strings.Contains(r.Note, "would rather not win") {
			t.Error(r)
		}
	}
	if r := search.AlphaBeta(coinsWithOutsideState([]int{1, 9, 9, 2, 3}), 4); r.Note != "" {
		t.Errorf("a game for points: %v", r)
	}
}

func TestAStoppedSearchClaimsNoMoreThanItKnows(t *testing.T) {
	for _, turn := range []search.Player{search.Max, search.Min} {
		g := nim(11)
		g.Start.turn = turn
		for _, r := range []search.GameResult[sticks, sticks]{search.Minimax(g, 11, search.MaxNodes(5)), search.SolveGame(g, search.MaxNodes(5))} {
			if r.Value != -int(turn)*math.MaxInt {
				t.Errorf("%v has the value %d", r, r.Value)
			}
		}
	}
	if r := search.Minimax(nim(11), 11, search.MaxNodes(400)); !strings.Contains(r.String(), "value at least -1, best move so far") {
		t.Error(r)
	}
}

func TestAMatchCallsAUsersFunctionsOneAtATime(t *testing.T) {
	type engine = search.Engine[games.ConnectFourBoard]
	count := func() (calls int) {
		cache := map[uint64]int{}
		cached := func(b games.ConnectFourBoard) int {
			calls++
			cache[b.Key()] = b.Value()
			return cache[b.Key()]
		}
		search.Match(games.ConnectFour(), engine{Eval: cached}, engine{}, search.Openings(10))
		return calls
	}
	if first, second := count(), count(); first != second {
		t.Errorf("%d calls, and then %d", first, second)
	}
	pure := engine{Eval: games.ConnectFourBoard.Value, Depth: 2}
	if one, all := search.Match(games.ConnectFour(), pure, engine{}), search.Match(games.ConnectFour(), pure, engine{}, search.AllCores()); one.String() != all.String() {
		t.Errorf("%v, but on all cores %v", one, all)
	}
}

func TestAMoveWithNoNameIsNamedByWhatItChanges(t *testing.T) {
	type board struct {
		cells [2][2]byte
		turn  search.Player
		plies int
	}
	g := search.Game[board]{
		Start: board{turn: search.Max},
		Turn:  func(b board) search.Player { return b.turn },
		Value: func(b board) int { return int(b.cells[1][0]) },
		Next: func(b board) (next []board) {
			for i := range 4 {
				after := board{b.cells, -b.turn, b.plies + 1}
				after.cells[i/2][i%2] = 'X'
				next = append(next, after)
			}
			return next
		},
	}
	if r := search.Minimax(g, 1); r.Names[0] != "#3 cells[1][0]=X" {
		t.Error(r)
	}
	p := typing(t, "9", "#3", "quit")
	if game := search.Play(g, search.MaxDepth(1)); game.Line[1].cells[1][0] != 'X' {
		t.Error(game)
	}
	p.saw(t, "here: #1 cells[0][0]=X, #2 ")
}

func TestNextMayUseOneSliceAgain(t *testing.T) {
	g, fresh := nim(17), nim(17)
	var room []sticks
	g.Next = func(s sticks) []sticks {
		room = append(room[:0], fresh.Next(s)...)
		return room
	}
	if got, want := search.AlphaBeta(g, 17), search.AlphaBeta(fresh, 17); got.String() != want.String() {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Six pegs are put in one by one. In owner, a zero means Min's peg.
type pegs struct {
	on    map[int]bool
	owner map[int]uint8
	turn  search.Player
}

func pegGame(coloured bool) search.BoardGame[*pegs, int] {
	return search.BoardGame[*pegs, int]{
		Board: &pegs{map[int]bool{}, map[int]uint8{}, search.Max},
		Turn:  func(p *pegs) search.Player { return p.turn },
		Value: func(*pegs) int { return 0 },
		Moves: func(p *pegs) []int {
			return slices.DeleteFunc([]int{0, 1, 2, 3, 4, 5}, func(i int) bool { _, owned := p.owner[i]; return p.on[i] || owned })
		},
		Play: func(p *pegs, i int) {
			if p.on[i], p.turn = !coloured || p.turn == search.Max, -p.turn; coloured {
				p.owner[i] = uint8(1-p.turn) / 2
			}
		},
		Undo: func(p *pegs, i int) {
			p.on[i], p.turn = false, -p.turn
			delete(p.owner, i)
		},
	}
}

func TestZerosThatUndoLeavesInAMapAreNoPartOfThePosition(t *testing.T) {
	for coloured, want := range map[bool][]int{false: {1, 6, 15, 20}, true: {1, 6, 30, 60}} {
		g := pegGame(coloured)
		if got := search.Positions(g, 3); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		search.AlphaBeta(g, 3)
		search.SolveGame(g)
		search.Match(g, search.Engine[*pegs]{}, search.Engine[*pegs]{}, search.Openings(1))
		if c := search.CheckGame(g); !c.OK || len(g.Board.on) != 0 {
			t.Errorf("%v, and the given board is %v", c, g.Board)
		}
	}
}

// A heap of coins is taken one or two at a time, for points.
type haul struct {
	taken, lead int
	turn        search.Player
}

func haulGame(coins ...int) search.Game[haul] {
	return search.Game[haul]{
		Start: haul{turn: search.Max},
		Turn:  func(h haul) search.Player { return h.turn },
		Value: func(h haul) int { return h.lead },
		Next: func(h haul) (next []haul) {
			for i, lead := h.taken, h.lead; i < min(h.taken+2, len(coins)); i++ {
				lead += int(h.turn) * coins[i]
				next = append(next, haul{i + 1, lead, -h.turn})
			}
			return next
		},
	}
}

func TestAGameForPoints(t *testing.T) {
	g := haulGame(9, 3, 8, 7, 2, 9, 5, 8, 1, 6, 4, 2, 1, 1, 1)
	if c := search.CheckGame(g); !c.OK {
		t.Error(c)
	}
	if r := search.SolveGame(haulGame(5, 4, 1)); r.Value != 8 || r.Ending != "Max wins" {
		t.Error(r)
	}
	g.Value = func(h haul) int { return int(h.turn) * h.lead }
	if c := search.CheckGame(g); c.OK || !strings.Contains(c.String(), "whoever is to move") {
		t.Error(c)
	}
	for _, margin := range []int{1, 2, 10} { // every line ends alike, by way of a larger lead
		g = haulGame(1, 1, 1)
		g.Value = func(h haul) int { return margin + 20*(3-h.taken) }
		if r := search.AlphaBeta(g, 3); r.Note != "" || search.Think(g).Note != "" {
			t.Errorf("a margin of %d: %v", margin, search.Think(g))
		}
	}
}
