package games_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/games"
)

var data = flag.String("data", "../../../shared/data", "the folder with connect4/ and counts/")
var long = flag.Bool("long", false, "solve every Connect Four position, and count further")

// table returns the fields of each line of a data file, or skips the test.
func table(t *testing.T, name, separator string) (rows [][]string) {
	text, err := os.ReadFile(*data + "/" + name)
	if err != nil {
		t.Skip(err)
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), separator))
	}
	return rows
}

// The counts are those of OEIS A061526 and its kin.
func TestTicTacToeCounts(t *testing.T) {
	outcomes, classes := map[int]int{}, map[string]bool{}
	ways, seen := map[uint64]int{games.TicTacToe().Key(): 1}, []games.GomokuBoard{games.TicTacToe()}
	for i := 0; i < len(seen); i++ {
		b := seen[i]
		if classes[canonical(b)] = true; b.Over() {
			outcomes[b.Value()] += ways[b.Key()]
		}
		for _, n := range b.Next() {
			if ways[n.Key()] == 0 {
				seen = append(seen, n)
			}
			ways[n.Key()] += ways[b.Key()]
		}
	}
	r := search.Minimax(games.TicTacToe(), 9)
	got := []int{r.Leaves, outcomes[search.Win], outcomes[-search.Win], outcomes[0], len(seen), len(classes), r.Nodes, r.Value}
	if want := []int{255168, 131184, 77904, 46080, 5478, 765, 549946, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if r := search.AlphaBeta(games.TicTacToe(), 9); r.Nodes != 18297 || r.TieNodes != 0 {
		t.Errorf("the textbook's alpha-beta visits 18,297 nodes: %v", r)
	}
}

func canonical(b games.GomokuBoard) string {
	var forms []string
	for symmetry := range 8 {
		var form []search.Player
		for i := range 9 {
			row, col := i/3, i%3
			for range symmetry % 4 {
				row, col = col, 2-row
			}
			if symmetry >= 4 {
				row, col = col, row
			}
			form = append(form, b.At(row, col))
		}
		forms = append(forms, fmt.Sprint(form))
	}
	return slices.Min(forms)
}

// OEIS A212693.
func TestConnectFourPositions(t *testing.T) {
	want := []int{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623, 4568683, 12236101}
	if !*long {
		want = want[:10]
	}
	if got := search.Positions(games.ConnectFour(), len(want)-1); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// OEIS A133046.
func TestCheckersPerft(t *testing.T) {
	counts := []int{1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128}
	if !*long {
		counts = counts[:10]
	}
	for depth, want := range counts {
		if got := search.Perft(games.Checkers(), depth); got != want {
			t.Errorf("depth %d: got %d, want %d", depth, got, want)
		}
	}
}

// The six positions of chessprogramming.org's Perft Results.
func TestChessPerft(t *testing.T) {
	for fen, counts := range map[string][]int{
		"": {20, 400, 8902, 197281, 4865609},
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1":     {48, 2039, 97862, 4085603},
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1":                                {14, 191, 2812, 43238, 674624},
		"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1":         {6, 264, 9467, 422333},
		"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8":                {44, 1486, 62379, 2103487},
		"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10": {46, 2079, 89890, 3894594},
	} {
		for i, want := range counts {
			if got := search.Perft(games.Chess(fen), i+1); got != want {
				t.Errorf("%q to depth %d: got %d, want %d", fen, i+1, got, want)
			}
		}
	}
}

// Pascal Pons's test sets.
func TestConnectFourScores(t *testing.T) {
	for _, set := range []string{"Test_L3_R1", "Test_L2_R1", "Test_L2_R2"} {
		for i, row := range table(t, "connect4/"+set, " ") {
			if set == "Test_L2_R2" && i%10 != 0 && !*long {
				continue
			}
			b := games.ConnectFour(row[0])
			if got := b.Score(); strconv.Itoa(got) != row[1] {
				t.Fatalf("%s scores %d, want %s", row[0], got, row[1])
			}
			if i%10 != 0 && !*long {
				continue
			}
			r := search.SolveGame(b)
			end := r.Line[len(r.Moves)]
			score := r.Value / search.Win * int(b.Turn()) * (22 - (len(row[0])+len(r.Moves)+1)/2)
			if !end.Over() || end.Value() != r.Value || strconv.Itoa(score) != row[1] {
				t.Fatalf("%s: %v; want the score %s", row[0], r, row[1])
			}
		}
	}
}
