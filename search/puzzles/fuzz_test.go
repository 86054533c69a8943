package puzzles_test

import (
	"strings"
	"testing"

	"searchlab/search/puzzles"
	"searchlab/search/show"
)

// FuzzReaders gives one text to every reader. Each refuses it with a message,
// or returns a puzzle that can be drawn.
func FuzzReaders(f *testing.F) {
	for _, text := range []string{
		"S..#.\n.#.#.\n.#..G", "type octile\nheight 2\nwidth 2\nmap\n.T\n..\n", "0,1,0\r\nS,0,G\r\n",
		"1 2 3\n4 _ 6\n7 5 8", "Praha Brno 205\nBrno -> Zlín; 95,5", "from,to,km\n\"a b\",c,1\n",
		"53..7...." + strings.Repeat(".", 72), "Grid 01\n" + strings.Repeat("000000000\n", 9), "",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		try(t, text, puzzles.ParseMaze)
		try(t, text, puzzles.ParseGraph)
		try(t, text, puzzles.ParseTiles)
		try(t, text, func(text string) (first puzzles.SudokuGrid, err error) {
			grids, err := puzzles.ParseSudokus(text)
			if err == nil {
				first = grids[0]
			}
			return first, err
		})
	})
}

func try[P any](t *testing.T, text string, read func(string) (P, error)) {
	puzzle, err := read(text)
	switch {
	case err != nil && err.Error() == "":
		t.Errorf("%T refuses %q with no message", puzzle, text)
	case err == nil && show.Render(puzzle)["text/plain"] == "" && strings.TrimSpace(text) != "":
		t.Errorf("%T draws nothing for %q", puzzle, text)
	}
}
