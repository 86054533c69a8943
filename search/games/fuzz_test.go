package games_test

import (
	"runtime"
	"testing"

	"searchlab/search"
	"searchlab/search/games"
)

// FuzzPositions gives one text to every game. Each refuses it with a message,
// or returns a position that can be played from.
func FuzzPositions(f *testing.F) {
	for _, text := range []string{
		"X.O/.X./...", "4453", "[[4,2],5:[1]]", "W:W21,K22:B1,2", "",
		"r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, play := range []func(){
			func() { search.Perft(games.TicTacToe(text), 2) },
			func() { search.Perft(games.ConnectFour(text), 2) },
			func() { search.Perft(games.Checkers(text), 2) },
			func() { search.Perft(games.Chess(text), 2) },
			func() { search.Perft(games.Tree(text), 2) },
		} {
			func() {
				defer func() {
					if crash, ok := recover().(runtime.Error); ok {
						t.Errorf("%q: %v", text, crash)
					}
				}()
				play()
			}()
		}
	})
}
