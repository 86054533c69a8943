package games_test

import (
	"fmt"

	"searchlab/search"
	"searchlab/search/games"
)

func ExampleTree() {
	tree := games.Tree("[[[4,2],[6,3]],[[1],[9,2]]]")
	fmt.Println(search.Minimax(tree, 3))
	fmt.Println(search.AlphaBeta(tree, 3))
	// Output:
	// Minimax: value 4, best move 1, the game ends after 3 plies (depth 3, 14 nodes, 7 evaluated, 0 cut-offs)
	// AlphaBeta: value 4, best move 1, the game ends after 3 plies (depth 3, 10 nodes, 4 evaluated, 2 cut-offs)
}

func ExampleTicTacToe() {
	r := search.SolveGame(games.TicTacToe().Play("b2 b3"))
	fmt.Println(r.Ending, "after", len(r.Moves), "more plies")
	// Output: X wins after 5 more plies
}

func ExampleConnectFour() {
	fmt.Println(games.ConnectFour("4453"))
	// Output:
	// . . . . . . .
	// . . . . . . .
	// . . . . . . .
	// . . . . . . .
	// . . . O . . .
	// . . O X X . .
	// 1 2 3 4 5 6 7
	// Red to move
}

func ExampleCheckers() {
	fmt.Println(games.Checkers().Play("11-15 22-18").Moves())
	// Output: [e5xc3]
}

func ExampleChess() {
	morphy := games.Chess("kbK5/pp6/1P6/8/8/8/8/R7 w")
	fmt.Println(search.Think(morphy).Verdict())
	// Output: best move Ra6, White wins after 3 plies
}
