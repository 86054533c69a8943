package search_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"searchlab/search"
	"searchlab/search/frontend"
	"searchlab/search/games"
)

// A typist is a front end that answers prompts from a script.
type typist struct {
	sync.Mutex
	lines    []string
	displays int
	shown    []string
}

func (*typist) Stdout() io.Writer             { return io.Discard }
func (*typist) Stderr() io.Writer             { return io.Discard }
func (*typist) Poll()                         {}
func (p *typist) Frontend() frontend.Frontend { return p }

func (p *typist) Display(b frontend.Bundle, id string) {
	p.displays++
	p.Update(b, id)
}

func (p *typist) Update(b frontend.Bundle, _ string) {
	p.Lock()
	defer p.Unlock()
	p.shown = append(p.shown, b["text/plain"])
}

func (p *typist) Input(string) (string, error) {
	if len(p.lines) == 0 {
		return "", errors.New("no input")
	}
	line := p.lines[0]
	p.lines = p.lines[1:]
	return line, nil
}

func (p *typist) saw(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if all := strings.Join(p.shown, "\n"); !strings.Contains(all, text) {
			t.Errorf("%q was not shown in\n%s", text, all)
		}
	}
	if p.displays != 1 {
		t.Errorf("%d displays, want one that is updated", p.displays)
	}
}

type terminalHost struct{}

func (terminalHost) Frontend() frontend.Frontend { return frontend.Terminal }
func (terminalHost) Poll()                       {}

func typing(t *testing.T, lines ...string) *typist {
	p := &typist{lines: lines}
	frontend.SetHost(p)
	t.Cleanup(func() { frontend.SetHost(terminalHost{}) })
	return p
}

func TestPlayExplainsAndAsksAgain(t *testing.T) {
	p := typing(t, "undo", "z9", "", "b2", "undo", " A1 ", "b2", "hint", "a2", "b1")
	game := search.Play(games.TicTacToe())
	p.saw(t, "no move of yours", `"z9" is not a square`, "one of: a3, b3", "taken back", "b2 is taken by O", "would play", "The engine wins.")
	if want := []string{"a1", "b2", "a2", "a3", "b1", "c1"}; !slices.Equal(game.Names, want) || game.Winner != search.Min || game.Replay().Len() != 7 {
		t.Errorf("got %v, want %v", game, want)
	}
}

func TestPlayAUsersGame(t *testing.T) {
	p := typing(t, "7", "2", "0, -1")
	if game := search.Play(nim(6)); game.Winner != search.Max {
		t.Error(game)
	}
	p.saw(t, "1) {5 -1}, 2) {4 -1}", `"7" is not one of the moves`, "You win.")

	p = typing(t, "quit")
	if game := search.Play(nim(6), search.PlayAs(search.Min)); game.Finished || len(game.Line) != 2 || game.Line[1].left != 4 {
		t.Error(game)
	}
	p.saw(t, "Max played {4 -1}", "You left")
}

func TestPlayKeepsTheBoardNearThePrompt(t *testing.T) {
	p := typing(t, append(slices.Repeat([]string{"moves"}, 30), "quit")...)
	search.Play(games.TicTacToe())
	if erased := len(slices.DeleteFunc(p.shown, func(text string) bool { return text != "" })); p.displays != 3 || erased != 2 {
		t.Errorf("%d boards were shown and %d erased", p.displays, erased)
	}
}

func TestPlayWithoutInputSaysSo(t *testing.T) {
	p := typing(t)
	if game := search.Play(games.Chess()); game.Finished {
		t.Error(game)
	}
	p.saw(t, "needs a front end that takes input")
}

func TestMatch(t *testing.T) {
	type engine = search.Engine[games.ConnectFourBoard]
	own, wrong := engine{Name: "own"}, engine{Name: "wrong", Eval: func(b games.ConnectFourBoard) int { return -b.Value() }}
	r := search.Match(games.ConnectFour(), own, wrong, search.Openings(20))
	if r.Wins+r.Draws+r.Losses != 40 || r.Verdict() != "own is stronger" || r.Low > r.Score || r.Score > r.High {
		t.Error(r)
	}
	openings := map[uint64]int{}
	for i := range r.Games {
		game := r.Game(i)
		openings[game.Line[r.OpeningPlies].Key()]++
		if end := games.ConnectFour(game.Names...); end.Value() != int(game.Winner)*search.Win || !end.Over() {
			t.Errorf("game %d: %v", i, game)
		}
	}
	if len(openings) != 20 {
		t.Errorf("%d different openings", len(openings))
	}
	moves := func(seed int) string {
		return search.Match(games.ConnectFour(), own, engine{Random: true}, search.Openings(3), search.Seed(seed)).Game(5).String()
	}
	if first := moves(1); moves(1) != first || moves(2) == first {
		t.Error("the seed, and it alone, must decide the games")
	}
	if r := search.Match(games.ConnectFour(), own, own); r.Score != 0.5 || r.Verdict() != "too close to call" {
		t.Errorf("with the sides swapped, an engine ties with itself: %v", r)
	}
}

func TestMatchAdmitsToFewOpenings(t *testing.T) {
	r := search.Match(nim(6), search.Engine[sticks]{}, search.Engine[sticks]{Random: true})
	if len(r.Games) != 8 || !strings.Contains(r.String(), "Only 4 different openings") {
		t.Error(r)
	}
}

// A race is won by the first to reach 20, with steps of 1 to 3.
type race struct {
	at    [2]int
	turn  search.Player
	trail []int
}

func (r *race) side() *int { return &r.at[(1-r.turn)/2] }

func raceGame() search.BoardGame[*race, int] {
	return search.BoardGame[*race, int]{
		Board: &race{turn: search.Max},
		Turn:  func(r *race) search.Player { return r.turn },
		Moves: func(r *race) []int {
			if max(r.at[0], r.at[1]) >= 20 {
				return nil
			}
			return []int{1, 2, 3}
		},
		Play: func(r *race, n int) { *r.side() += n; r.turn = -r.turn },
		Undo: func(r *race, n int) { r.turn = -r.turn; *r.side() -= n },
		Value: func(r *race) int {
			if max(r.at[0], r.at[1]) >= 20 {
				return -100 * int(r.turn)
			}
			return r.at[0] - r.at[1]
		},
	}
}

func TestCheckGameFindsTheUsualMistakes(t *testing.T) {
	good := raceGame()
	if c := search.CheckGame(good); !c.OK || !search.CheckGame(nim(20)).OK {
		t.Fatal(c)
	}
	estimate := func(f func(r *race, lead int) int) func(*race) int {
		return func(r *race) int {
			if good.Moves(r) == nil {
				return good.Value(r)
			}
			return f(r, good.Value(r))
		}
	}
	calls := 0
	for want, spoil := range map[string]func(*search.BoardGame[*race, int]){
		"does not restore the position: turn was 1 and is now -1": func(g *search.BoardGame[*race, int]) {
			g.Undo = func(r *race, n int) { r.at[(1+r.turn)/2] -= n }
		},
		"trail had length 0 and now has length 1": func(g *search.BoardGame[*race, int]) {
			g.Play = func(r *race, n int) {
				if good.Play(r, n); good.Moves(r) == nil {
					r.trail = append(r.trail, n)
				}
			}
		},
		"wrong sign: it is higher": func(g *search.BoardGame[*race, int]) {
			g.Value = estimate(func(_ *race, lead int) int { return 30 - lead })
		},
		"wrong sign when Min is to move": func(g *search.BoardGame[*race, int]) {
			g.Value = estimate(func(r *race, lead int) int { return int(r.turn) * lead })
		},
		"would rather not win": func(g *search.BoardGame[*race, int]) {
			g.Value = estimate(func(_ *race, lead int) int { return 100 * lead })
		},
		"favours the same side": func(g *search.BoardGame[*race, int]) {
			g.Value = func(r *race) int { return -max(r.at[0], r.at[1]) / 20 }
		},
		"still going": func(g *search.BoardGame[*race, int]) { g.Moves = func(*race) []int { return []int{0} } },
		"differ from one call": func(g *search.BoardGame[*race, int]) {
			g.Moves = func(*race) []int { calls++; return []int{1 + calls%2, 2 - calls%2} }
		},
	} {
		g := raceGame()
		spoil(&g)
		if c := search.CheckGame(g); c.OK || !strings.Contains(c.String(), want) {
			t.Errorf("got %v\nwant %q", c, want)
		}
	}
	if c := search.CheckGame(search.WithEval(games.Chess(), func(b games.ChessBoard) int { return -b.Value() })); !strings.Contains(c.String(), "wrong sign") {
		t.Error(c)
	}
}

func TestSearchesRefuseRulesThatSpoilThePosition(t *testing.T) {
	forgetful, global := raceGame(), raceGame()
	forgetful.Undo = func(r *race, _ int) { r.turn = -r.turn }
	global.Play = func(_ *race, n int) { raceGame().Play(global.Board, n) }
	sharing := search.Game[[]int]{
		Start: make([]int, 1, 8),
		Turn:  func([]int) search.Player { return search.Max },
		Value: func([]int) int { return 0 },
		Next: func(s []int) [][]int {
			if len(s) > 3 {
				return nil
			}
			return [][]int{append(s, 1), append(s, 2)}
		},
	}
	for want, run := range map[string]func(){
		"Undo does not restore":       func() { search.AlphaBeta(forgetful, 3) },
		"CheckGame can show where":    func() { search.Match(forgetful, search.Engine[*race]{}, search.Engine[*race]{}) },
		"must use their parameter":    func() { search.Think(global) },
		"appending to the same slice": func() { search.Minimax(sharing, 3) },
		"second overwrote the first":  func() { panic(errors.New(search.CheckGame(sharing).String())) },
	} {
		if got := gamePanic(run); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	forgetful.Unchecked = true
	if got := gamePanic(func() { search.AlphaBeta(forgetful, 3) }); got != "" || forgetful.Board.at != [2]int{} {
		t.Errorf("Unchecked: %q, and the given board is %v", got, forgetful.Board)
	}
}
