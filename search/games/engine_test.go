package games_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/games"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

func TestTheLecturesTree(t *testing.T) {
	tree := games.Tree("[[[4,2],[6,3]],[[1],[9,2]]]")
	r := search.AlphaBeta(tree, 3, search.Record())
	var evaluated, levels []int
	for _, n := range r.Trace.Nodes {
		if n.Leaf {
			evaluated = append(evaluated, n.Value)
		}
	}
	for ply := 2; ply >= 0; ply-- {
		for _, n := range search.Minimax(tree, 3, search.Record()).Trace.Nodes {
			if n.Ply == ply {
				levels = append(levels, n.Value)
			}
		}
	}
	if r.Value != 4 || r.Move != "1" || !slices.Equal(evaluated, []int{4, 2, 6, 1}) || !slices.Equal(levels, []int{4, 6, 1, 9, 4, 1, 4}) {
		t.Errorf("%v; leaves %v, levels %v", r, evaluated, levels)
	}
}

func TestLossyPruningCanThrowAwayAWin(t *testing.T) {
	sacrifice := games.Chess(matesInTwo[0])
	if r := search.Lossy(sacrifice, 3, 2, 3); r.Value == search.Win || r.Nodes == 0 {
		t.Errorf("the sacrifice looks poor, yet %v", r)
	}
	if r := search.AlphaBeta(sacrifice, 3); r.Value != search.Win {
		t.Error(r)
	}
}

// agreeNearTheEnd compares the searches, some plies before random games end.
func agreeNearTheEnd[S board[S]](t *testing.T, start S, count int, near func(line []S) (b S, ok bool)) {
	random := rand.New(rand.NewPCG(7, 7))
	for count > 0 {
		b, ok := near(randomGame(start, random))
		if !ok {
			continue
		}
		count--
		want := search.Minimax(b, 100)
		if r := search.AlphaBeta(b, 100); r.Value != want.Value || !slices.Equal(r.Moves, want.Moves) {
			t.Fatalf("%v\n%v %v, but %v %v", b, r, r.Moves, want, want.Moves)
		}
		for _, r := range []search.GameResult[S, string]{search.SolveGame(b), search.Think(b, search.MaxDepth(100))} {
			if end := r.Line[len(r.Moves)]; r.Value != want.Value || len(r.Moves) != len(want.Moves) || !end.Over() || end.Value() != r.Value {
				t.Fatalf("%v\n%v %v, but %v %v", b, r, r.Moves, want, want.Moves)
			}
		}
	}
}

func after[S any](plies int) func([]S) (S, bool) {
	return func(line []S) (S, bool) { return line[min(plies, len(line)-1)], len(line) > plies }
}

func TestSearchesAgreeOnSmallGames(t *testing.T) {
	agreeNearTheEnd(t, games.TicTacToe(), 60, after[games.GomokuBoard](2))
	agreeNearTheEnd(t, games.InARow(3, 4, 3), 60, after[games.GomokuBoard](4))
	agreeNearTheEnd(t, games.InARow(4, 4, 4), 15, after[games.GomokuBoard](8))
	agreeNearTheEnd(t, games.InARow(1, 3, 1), 1, after[games.GomokuBoard](0))
	agreeNearTheEnd(t, games.ConnectFour(), 100, after[games.ConnectFourBoard](30))
	agreeNearTheEnd(t, games.ConnectFour(), 100, after[games.ConnectFourBoard](31))
	agreeNearTheEnd(t, games.RandomTree(4, 6, 1), 5, after[games.TreeNode](1))
}

func TestPerfectTicTacToeNeverLoses(t *testing.T) {
	for name, choose := range map[string]func(games.GomokuBoard) string{
		"AlphaBeta": func(b games.GomokuBoard) string { return search.AlphaBeta(b, 9).Move },
		"Think":     func(b games.GomokuBoard) string { return search.Think(b, search.MaxDepth(9)).Move },
		"SolveGame": func(b games.GomokuBoard) string { return search.SolveGame(b).Move },
	} {
		var against func(b games.GomokuBoard, engine search.Player)
		against = func(b games.GomokuBoard, engine search.Player) {
			if b.Value() == -int(engine)*search.Win {
				t.Fatalf("%s lost:\n%v", name, b)
			}
			if !b.Over() && b.Turn() == engine {
				against(b.Play(choose(b)), engine)
				return
			}
			for _, n := range b.Next() {
				against(n, engine)
			}
		}
		against(games.TicTacToe(), search.Max)
		against(games.TicTacToe(), search.Min)
	}
}

func TestGomokuTactics(t *testing.T) {
	for name, c := range map[string]struct {
		moves string
		want  []string
	}{
		"completes a four before blocking one": {"h8 h9 i8 i9 j8 j9 k8 g8 a1 k9", []string{"l8"}},
		"completes a split four":               {"h8 a1 i9 a3 k11 a5 l12 a7", []string{"j10"}},
		"blocks a four":                        {"h8 g8 i8 h9 j8 i9 k8", []string{"l8"}},
		"blocks a four at the edge":            {"a1 h8 a2 h9 a3 h10 a4", []string{"a5"}},
		"answers an open three":                {"h8 a1 i8 o15 j8", []string{"g8", "k8"}},
		"answers a split three":                {"h8 h9 i9 a1 k11", []string{"g7", "j10", "l12"}},
		"prefers that to a three of its own":   {"h8 c3 i8 c4 j8", []string{"g8", "k8"}},
	} {
		for depth := 1; depth <= 4; depth++ {
			if r := search.Think(games.Gomoku().Play(c.moves), search.MaxDepth(depth)); !slices.Contains(c.want, r.Move) {
				t.Errorf("%s: %v, want one of %v", name, r, c.want)
			}
		}
	}
}

var (
	matesInTwo = []string{
		"kbK5/pp6/1P6/8/8/8/8/R7 w", // Morphy's problem
		"r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq",
		"6k1/pp4p1/2p5/2bp4/8/P5Pb/1P3rrP/2BRRN1K b",
	}
	matesInThree = []string{
		"r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq",
		"r3k2r/ppp2Npp/1b5n/4p2b/2B1P2q/BQP2P2/P5PP/RN5K w kq",
		"1k5r/pP3ppp/3p2b1/1BN1n3/1Q2P3/P1B5/KP3P1P/7q w",
	}
)

func TestChessMates(t *testing.T) {
	for plies, positions := range map[int][]string{3: matesInTwo, 5: matesInThree} {
		for _, fen := range positions {
			b := games.Chess(fen)
			for _, r := range []search.GameResult[games.ChessBoard, string]{search.Think(b, search.MaxDepth(9)), search.AlphaBeta(b, plies)} {
				if r.Value != int(b.Turn())*search.Win || len(r.Moves) != plies || r.Line[plies].Value() != r.Value {
					t.Errorf("%s: %v %v", fen, r, r.Moves)
				}
			}
		}
	}
}

func TestSolveGameFindsAShortMate(t *testing.T) {
	if r := search.SolveGame(games.Chess(matesInTwo[1])); !slices.Equal(r.Names, []string{"Nf6+", "gxf6", "Bxf7#"}) {
		t.Error(r)
	}
}

func TestResultsDrawTheirLine(t *testing.T) {
	for want, picture := range map[string]show.Picture{
		"[[4,2],[6]]":                search.Minimax(games.Tree("[[4,2],[6]]"), 2).Draw(),
		"bxa6":                       search.Think(games.Chess(matesInTwo[0])).Draw(),
		"The line: 6, 6,":            search.SolveGame(games.ConnectFour("5554224333234511764415115")).Draw(),
		"SolveGame: X wins\n3 X X X": search.SolveGame(games.TicTacToe("XXX/OO./...")).Draw(),
	} {
		if !strings.Contains(picture.String(), want) {
			t.Errorf("%q is not in\n%v", want, picture)
		}
	}
}

func TestTheEngineWinsWonEndings(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"} {
		b := games.Chess(fen)
		for !b.Over() {
			b = b.Play(search.Think(b, search.MaxDepth(6)).Move)
		}
		if b.Value() != search.Win {
			t.Errorf("%s ends in %s", fen, b.FEN())
		}
	}
}

func TestAnotherEvaluationChangesThePlay(t *testing.T) {
	b := games.Chess("4k3/8/8/2n1b3/3P4/8/8/4K3 w")
	for piece, want := range map[rune]string{'n': "dxc5", 'b': "dxe5"} {
		g := search.WithEval(b, func(b games.ChessBoard) int { return -b.Count(piece) })
		for _, r := range []search.GameResult[games.ChessBoard, string]{search.AlphaBeta(g, 1), search.Think(g, search.MaxDepth(2))} {
			if r.Move != want {
				t.Errorf("%v, want %s", r, want)
			}
		}
	}
}

func TestThinkKeepsToItsLimitAmidEndlessCaptures(t *testing.T) {
	queens := games.Chess("k7/pp6/qqqqqqqq/QQQQQQQQ/qqqqqqqq/QQQQQQQQ/PP6/K7 w")
	if r := search.Think(queens, search.MaxNodes(1000)); r.Move == "" || r.Nodes > 10_000 {
		t.Error(r)
	}
}

func TestSolveGameIsNotMisledByRepetitions(t *testing.T) {
	r := search.SolveGame(games.Checkers("W:WK29,K30:BK5"))
	if r.Value != search.Win || len(r.Moves) != 29 {
		t.Fatal(r)
	}
	if later := search.SolveGame(r.Line[10]); later.Value != search.Win || len(later.Moves) != 19 {
		t.Errorf("ten plies on, %v", later)
	}
	if r := search.Think(games.Checkers("W:WK1:BK32"), search.MaxDepth(27)); r.Ending != "" && r.Value != r.Line[len(r.Moves)].Value() {
		t.Error(r)
	}
}

// blinkered is tic-tac-toe whose guide never thinks the centre worth a look.
type blinkered struct{ gametree.Guide }

func (b blinkered) Candidates(list []gametree.Move, depth int) ([]gametree.Move, int) {
	moves, _ := b.Guide.Candidates(list, depth)
	if depth != gametree.ToTheEnd && len(moves) > 1 {
		moves = slices.DeleteFunc(moves, func(m gametree.Move) bool { return b.Name(m) == "b2" })
	}
	return moves, len(moves)
}

func TestThinkTriesEveryDefenceBeforeItAnnouncesAWin(t *testing.T) {
	board := blinkered{games.TicTacToe("X../.../...").Begin().Board.(gametree.Guide)}
	if r := gametree.Think(board, []search.Option{search.MaxDepth(9)}); r.Value != 0 || r.Names[0] != "b2" {
		t.Error(r.Report)
	}
}

func TestConnectFourRefusesATurnThatTheDiscsRuleOut(t *testing.T) {
	picture := games.ConnectFour("44").String()
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, `Red (X) is to move, not "o"`) {
			t.Error(got)
		}
	}()
	games.ConnectFour(strings.Replace(picture, "Red", "O", 1))
}

func TestCheckGamePassesTheReadyMadeGames(t *testing.T) {
	for _, c := range []gametree.Checkup{search.CheckGame(games.TicTacToe()), search.CheckGame(games.ConnectFour()), search.CheckGame(games.Checkers())} {
		if !c.OK {
			t.Error(c)
		}
	}
}
