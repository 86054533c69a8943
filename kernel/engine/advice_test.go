package engine_test

import (
	"strings"
	"testing"
	"time"
)

func TestTheUsualMistakesGetAHint(t *testing.T) {
	n := interpreted(t)
	n.mustRun(t, `
		type State struct{ x int }
		func count(s State) int { return s.x }
		func guess(s State) float64 { return 0 }
		var problem search.Problem[State]
		var game search.Game[State]`)
	for source, want := range map[string]string{
		`search.BFS(State{})`:                                       "A search takes a problem",
		`search.Compare(State{})`:                                   "A search takes a problem",
		`search.BFS(game)`:                                          "This is a game for two",
		`search.BFS(games.Chess())`:                                 "This is a game for two",
		`search.Compare(game)`:                                      "This is a game for two",
		`search.AlphaBeta(State{}, 3)`:                              "A game search takes a game",
		`search.AlphaBeta(problem, 3)`:                              "A game search takes a game",
		`search.AlphaBeta(game)`:                                    "Give the depth too",
		`search.AStar(problem)`:                                     "This search needs a heuristic",
		`search.AStar(problem, count)`:                              "A heuristic is a function",
		`search.AStar(problem, guess(State{}))`:                     "A heuristic is a function",
		`search.Compare(problem).Heuristic("a", count)`:             "A heuristic is a function",
		`search.BFS(problem, guess)`:                                "Is this search one that takes no heuristic",
		`search.BFS(problem, search.Record)`:                        "An option is made by a call",
		`search.Compare(problem).Run(search.AStar)`:                 "Run takes searches",
		`search.Compare(problem).Heuristic("a", guess, search.BFS)`: "Heuristic takes searches",
		`search.WithEval(game, guess)`:                              "An evaluation is a function",
		`search.Watch(search.Minimax(game, 1))`:                     "This is the result of a game search",
		`search.WatchGame(search.BFS(problem))`:                     "This is not the result of a game search",
		`search.Problem{Start: 1}`:                                  "Name the type of a state",
		`search.BoardGame{}`:                                        "Name the types of the board",
		`func f() show.Picture { return show.Chessboard(8) }`:       "Add .Draw()",
		`show.Chessboard(8).At(0, 0).Fill = "red"`:                  "A colour is a value",
		`show.Animate([]State{}...)`:                                "Leave out the dots",
		`m := map[int]State{}; m[0].x = 1`:                          "A map hands out copies",
		"while true {}":                                             "Go has no while",
		"for x in xs {}":                                            "Write for i, x := range",
		"for (i := 0; i < 3; i++) {}":                               "Leave out the parentheses",
		"def f(x):":                                                 "A function is written",
		"if true {\n}\nelse {\n}":                                   "An else stands",
		"if true:\n  1":                                             "A block stands in braces",
		"# a note":                                                  "A comment starts",
		"int n = 0":                                                 "A variable is written",
		`var seen map[[]int]bool`:                                   "A state must be comparable",
	} {
		err := n.run(source, time.Minute)
		if err == nil {
			t.Errorf("%s compiles", source)
		} else if !strings.HasPrefix(err.Traceback[len(err.Traceback)-1], want) {
			t.Errorf("%s reports:\n%s\nwant a hint that begins: %s", source, strings.Join(err.Traceback, "\n"), want)
		}
	}
}
