package search_test

import (
	"fmt"

	"searchlab/search"
	"searchlab/search/games"
)

func ExampleAlphaBeta() {
	type Nim struct {
		left int
		turn search.Player
	}
	nim := search.Game[Nim]{
		Start: Nim{10, search.Max},
		Turn:  func(s Nim) search.Player { return s.turn },
		Next: func(s Nim) (next []Nim) {
			for take := 1; take <= min(3, s.left); take++ {
				next = append(next, Nim{s.left - take, -s.turn})
			}
			return next
		},
		Value: func(s Nim) int {
			if s.left == 0 {
				return -int(s.turn)
			}
			return 0
		},
	}
	fmt.Println(search.Minimax(nim, 10).Value, search.AlphaBeta(nim, 10).Line[1].left)
	// Output: 1 8
}

func ExampleLossy() {
	// The left move looks like -5 at first sight, but is worth 9.
	tree := games.Tree("[-5:[9,9], 3:[2,4]]")
	fmt.Println(search.Lossy(tree, 2, 1, 1).Value, search.Minimax(tree, 2).Value)
	// Output: 2 9
}

func ExampleWithEval() {
	pawns := func(b games.ChessBoard) int { return b.Count('P') - b.Count('p') }
	fmt.Println(search.AlphaBeta(search.WithEval(games.Chess().Play("e4 d5"), pawns), 1).Move)
	// Output: exd5
}

func ExampleMatch() {
	type Engine = search.Engine[games.ConnectFourBoard]
	r := search.Match(games.ConnectFour(), Engine{Name: "deep", Depth: 6}, Engine{Name: "shallow", Depth: 1}, search.Openings(10))
	fmt.Println(r.Verdict())
	// Output: deep is stronger
}
