package games_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/games"
)

// board is what all the ready-made games have in common.
type board[S any] interface {
	search.Playable[S, string]
	fmt.Stringer
	Turn() search.Player
	Moves() []string
	Play(...string) S
	Next() []S
	Over() bool
	Value() int
	Key() uint64
}

// randomGame returns the positions of one.
func randomGame[S board[S]](b S, random *rand.Rand) []S {
	line := []S{b}
	for !b.Over() {
		next := b.Next()
		b = next[random.IntN(len(next))]
		line = append(line, b)
	}
	return line
}

func testRoundTrips[S board[S]](t *testing.T, start S, count int, read func(...string) S) {
	random := rand.New(rand.NewPCG(3, 3))
	for range count {
		for _, b := range randomGame(start, random) {
			moves, next := b.Moves(), b.Next()
			if b.Over() != (len(moves) == 0) || b.Over() && b.Value()%search.Win != 0 {
				t.Fatalf("%v\nhas the moves %v and the value %d", b, moves, b.Value())
			}
			for i, m := range moves {
				if b.Play(m).Key() != next[i].Key() {
					t.Fatalf("%v\n%s is read as another move", b, m)
				}
			}
			if again := read(b.String()); !b.Over() && again.String() != b.String() {
				t.Fatalf("%v\nis read as\n%v", b, again)
			}
		}
	}
	if c := search.CheckGame(start); !c.OK {
		t.Error(c)
	}
}

func TestRandomGamesEndAndTheirTextIsReadBack(t *testing.T) {
	testRoundTrips(t, games.TicTacToe(), 30, games.TicTacToe)
	testRoundTrips(t, games.InARow(11, 6, 5), 3, games.Gomoku)
	testRoundTrips(t, games.ConnectFour(), 30, games.ConnectFour)
	testRoundTrips(t, games.Checkers(), 20, games.Checkers)
	testRoundTrips(t, games.Chess(), 5, games.Chess)
	for _, b := range randomGame(games.Chess(), rand.New(rand.NewPCG(4, 4))) {
		if again := games.Chess(b.FEN()); again.FEN() != b.FEN() || again.Key() != b.Key() {
			t.Fatalf("%s is read as %s", b.FEN(), again.FEN())
		}
	}
}

func TestAPictureMayBeTypedInManyWays(t *testing.T) {
	want := games.TicTacToe().Play("a3 b2 c1").String()
	for _, text := range []string{
		"X../.O./..X", "x...o...x", "X . .\n. O .\n. . X", "\ufeffX..\r\n.O.\r\n\r\n..X\r\n", "\n\t\tX__\n\t\t_O_\n\t\t__X\n\t",
		"X--\n-O-\n--X", "X,,\n,O,\n,,X", "X;.;.\n.;O;.\n.;.;X", "X\t.\t.\n.\tO\t.\n.\t.\tX", "X\t\t\n\tO\t\n\t\tX",
		"X| | \n-+-+-\n |O| \n-+-+-\n | |X", " X |   |   \n-----------\n   | O |   \n-----------\n   |   | X ",
		"X |   |\n  | O |\n  |   | X", "\t\tX| |\n\t\t |O|\n\t\t | |X",
		"+---+---+---+\n| X |   |   |\n|   | O |   |\n|   |   | X |\n+---+---+---+", "  |X| | |\n  | |O| |\n  | | |X|",
		"Exercise 3\nX..\n.O.\n..X", "  A B C\n3 X . .\n2 . O .\n1 . . X\nO to move.",
	} {
		if got := outcome(func() any { return games.TicTacToe(text) }); got != want {
			t.Errorf("%q gives\n%s", text, got)
		}
	}
	if a, b := games.ConnectFour("4, 4, 5"), games.ConnectFour(strings.Repeat(".......\n", 4), "...y...", "...rr.."); a.Key() != b.Key() {
		t.Errorf("%v\ndiffers from\n%v", a, b)
	}
	if a, b := games.Checkers("B:W21-32:B1-12"), games.Checkers(); a.Key() != b.Key() {
		t.Errorf("%v\nis not the start", a)
	}
	for _, text := range []string{"[[4,2],[6]]", " ( (4 2)\r\n(6) ) ", "\ufeffMAX {{4; 2}, {6},}"} {
		if got := games.Tree(text).String(); got != "[[4,2],[6]]" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

// outcome prints what f returns or panics with.
func outcome(f func() any) (text string) {
	defer func() {
		if p := recover(); p != nil {
			text = fmt.Sprint(p)
		}
	}()
	return fmt.Sprint(f())
}

func TestBadPositionsAndMovesAreExplained(t *testing.T) {
	chess := func(fen, moves string) func() any { return func() any { return games.Chess(fen).Play(moves) } }
	checkers := func(fen, moves string) func() any { return func() any { return games.Checkers(fen).Play(moves) } }
	for want, f := range map[string]func() any{
		"needs 3 rows":                  func() any { return games.TicTacToe("X../...") },
		"row 2 (..) has 2":              func() any { return games.TicTacToe("X../../...") },
		"'Z' (row 1, column 2)":         func() any { return games.TicTacToe("XZ./.../...") },
		"whose turn":                    func() any { return games.TicTacToe("XX./.../...") },
		"both X and O":                  func() any { return games.TicTacToe("XXX/OOO/...") },
		"move 2: b2 is taken by X":      func() any { return games.TicTacToe().Play("b2 B2") },
		"from a1 to c3":                 func() any { return games.TicTacToe().Play("d1") },
		"the game is over":              func() any { return games.TicTacToe("XXX/OO./...").Play("a1") },
		"from 1 to 26":                  func() any { return games.InARow(1000, 1000, 5) },
		"may take up":                   func() any { return games.Gomoku(strings.Repeat(".", 1<<20)) },
		"column 1 is full":              func() any { return games.ConnectFour("1111111") },
		`"8" is not a column`:           func() any { return games.ConnectFour("48") },
		"column 4 has nothing under it": func() any { return games.ConnectFour("...X...", strings.Repeat(".......\n", 5)) },
		"a closing bracket":             func() any { return games.Tree("[[1,2],[3]") },
		"a whole number at character 4": func() any { return games.Tree("[1,2.5]") },
		"the end at character 6":        func() any { return games.Tree("[1,2]]") },
		"at most 2097152 leaves":        func() any { return games.RandomTree(38, 40, 1) },
		"capture is forced":             checkers("", "11-15 22-18 9-13"),
		"must be finished: e5xc3xe1":    checkers("B:W18,26:B15", "15x22"),
		"Black has no piece on a3":      checkers("", "a3-b4"),
		"only b6-a5 or b6-c5":           checkers("", "b6-b5"),
		"from 1 to 32":                  checkers("W:W33:B1", ""),
		"would have been crowned":       checkers("W:W1:B5", ""),
		"Black needs one king":          chess("8/8/8/8/8/8/8/K7 w", ""),
		"row 1 (k......) has 7":         chess("k6/8/8/8/8/8/8/K7 w", ""),
		"Black is in check":             chess("k7/8/8/8/8/8/8/R3K3 w", ""),
		"no pawn has just passed":       chess("k7/8/8/8/8/8/7P/K7 w - e6", ""),
		"no pawn of White's can go":     chess("", "e5"),
		"knight on g1 cannot go to g3":  chess("", "g1g3"),
		"could be Nbd2 or Nfd2":         chess("", "d4 d5 Nf3 Nf6 Nd2"),
		"would put the king in check":   chess("", "e4 e5 Qh5 f6"),
		"does not save it":              chess("", "e4 f5 Qh5 a6"),
		"stands between":                chess("", "O-O"),
		"through it":                    chess("k4r2/8/8/8/8/8/8/4K2R w K", "0-0"),
		`"hello" is not a move`:         chess("", "hello"),
	} {
		if got := outcome(f); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestChessMovesMayBeTypedInManyWays(t *testing.T) {
	b := games.Chess("r3k3/1P6/8/3pP3/2n5/1P1B4/8/4K1NR w Kq d6 0 1")
	for typed, want := range map[string]string{
		"nf3": "Nf3", "g1f3": "Nf3", "G1-F3": "Nf3", "Ng1-f3!?": "Nf3", "♘f3": "Nf3", "bxc4": "bxc4", "Bxc4": "Bxc4", "be4": "Be4", "B4": "b4",
		"exd6 e.p.": "exd6", "ed6": "exd6", "b8": "b8=Q+", "b7b8n": "b8=N", "bxa8=B": "bxa8=B",
	} {
		if got := outcome(func() any { return b.Play(typed).FEN() }); got != b.Play(want).FEN() || !slices.Contains(b.Moves(), want) {
			t.Errorf("%s gives %s, want %s", typed, got, want)
		}
	}
	for _, castling := range []string{"4.O-O", "4. o-o", "e1g1"} {
		if got := games.Chess().Play("1. e4 e5 2. Nf3 2... Nc6 3.Bc4 Bc5", castling).FEN(); got != "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4" {
			t.Errorf("%s gives %s", castling, got)
		}
	}
}

func TestDrawRules(t *testing.T) {
	type ending interface {
		Over() bool
		Value() int
	}
	shuffle := "Nf3 Nf6 Ng1 Ng8 "
	kings := games.Checkers("W:WK29:BK4")
	for name, b := range map[string]ending{
		"stalemate":              games.Chess("7k/5Q2/6K1/8/8/8/8/8 b"),
		"repetition":             games.Chess().Play(shuffle).Play(shuffle),
		"repetition after e4":    games.Chess().Play("e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1"),
		"fifty moves":            games.Chess("k7/8/8/8/8/8/8/K6R w - - 99 80").Play("Rh2"),
		"a lone knight":          games.Chess("k7/8/8/8/8/8/8/K6N w"),
		"bishops of one colour":  games.Chess("k1b5/8/8/8/8/8/8/K6B b"),
		"repetition in checkers": kings.Play(strings.Repeat("29-25 4-8 25-29 8-4 ", 2)),
	} {
		if !b.Over() || b.Value() != 0 {
			t.Errorf("%s is no draw:\n%v", name, b)
		}
	}
	if b := games.Chess().Play(shuffle, "Nf3 Nf6 Ng1"); b.Over() {
		t.Error("the second time is no draw")
	}
	if b := games.Chess("k7/8/1K6/8/8/8/8/7R w - - 99 80").Play("Rh8"); b.Value() != search.Win {
		t.Error("mate on the fiftieth move is mate")
	}
	for seed := range uint64(50) {
		if line := randomGame(kings, rand.New(rand.NewPCG(seed, 0))); len(line) > 81 {
			t.Fatalf("two kings played %d plies", len(line)-1)
		}
	}
}

func TestCheckersKings(t *testing.T) {
	crowned := games.Checkers("W:W11:B6,7")
	if got := crowned.Moves(); !slices.Equal(got, []string{"f6xd8"}) || crowned.Play("11x2").Count('W') != 1 {
		t.Errorf("a man that is crowned ends its move, but the moves are %v", got)
	}
	if round := games.Checkers("W:WK2:B6,7,14,15").Play("2x9x18x11x2"); round.Value() != search.Win || round.At(0, 3) != 'W' {
		t.Errorf("a king may jump round to its own square:\n%v", round)
	}
}

func TestLinesAreCountedAlikeOnBothKindsOfBoard(t *testing.T) {
	for _, b := range randomGame(games.ConnectFour(), rand.New(rand.NewPCG(5, 5))) {
		twin := games.InARow(6, 7, 4, strings.Split(b.String(), "\n")[:6]...)
		for n := range 5 {
			for _, p := range []search.Player{search.Max, search.Min} {
				if b.Lines(p, n) != twin.Lines(p, n) {
					t.Fatalf("%v\nLines(%d, %d) is %d, not %d", b, p, n, b.Lines(p, n), twin.Lines(p, n))
				}
			}
		}
	}
}

func TestChessIsReadAsPeopleSaveIt(t *testing.T) {
	const fen = "kbK5/pp6/1P6/8/8/8/8/R7 b - - 0 1"
	for _, text := range []string{
		"Mate in two\r\n" + fen + "\r\n", "FEN: " + fen, `[Date "1/2/2000"]` + "\n" + `[FEN "` + fen + `"]`,
		"kbK5/pp6/1P6/8/8/8/8/R7 Black to move", "kbK...../pp....../.P....../......../......../......../......../R......./Black to move",
		"Black to move\nkbK5/pp6/1P6/8/8/8/8/R7",
	} {
		if got := games.Chess(text).FEN(); got != fen {
			t.Errorf("%q is read as %s", text, got)
		}
	}
	pgn := "\ufeff[Event \"Club (open)\"]\r\n\r\n1. e4 {best (by test} e5 2. Nf3 $1 (2. f4 exf4 (2... d5)) 2... Nc6 1-0\r\n"
	if got, want := games.Chess().Play(pgn).FEN(), games.Chess().Play("e4 e5 Nf3 Nc6").FEN(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if b := games.Chess("k7/4P3/8/8/8/8/8/K7 w").Play("e8(R)"); b.Count('R') != 1 {
		t.Error(b)
	}
}
