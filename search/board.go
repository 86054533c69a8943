package search

import (
	"math"
	"slices"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/states"
)

// A BoardProblem is a problem with one board, on which moves of type M are
// played and undone. B is a pointer, a slice or a map, so that Play can change it.
//
// Every algorithm takes one. Those that keep one path play on a single copy of
// the board; the others copy it for each move.
type BoardProblem[B, M any] struct {
	Board B
	// Moves returns the moves that can be played now, in the order to try them.
	Moves func(board B) []M
	// Play makes a move, and Undo takes back the one made last.
	Play, Undo func(board B, move M)
	// Goal tells whether the board is solved. No move is played on such a board.
	Goal func(board B) bool

	// Cost is optional. It returns the cost of a move that is about to be played.
	Cost func(board B, move M) float64
	// Key is optional. With it, positions that repeat are skipped.
	Key func(board B) string
	// Unchecked turns off the checks for slips, such as whether Undo restores the board.
	Unchecked bool
}

// Problem describes the same space by copies of the board.
func (p BoardProblem[B, M]) Problem() Problem[B] {
	core.NeedFunctions("problem", "Moves Play Undo Goal", p.Moves != nil, p.Play != nil, p.Undo != nil, p.Goal != nil)
	states.NeedChangeable(p.Board)
	problem := Problem[B]{Start: p.Board, Next: p.next, Goal: p.Goal, Key: p.Key, Tree: p.Key == nil, Unchecked: p.Unchecked}
	if p.Cost != nil {
		problem.Cost = p.cheapestMove
	}
	return problem
}

func (p BoardProblem[B, M]) after(board B, move M) B {
	board = deep.Copy(board).(B)
	p.Play(board, move)
	return board
}

func (p BoardProblem[B, M]) next(board B) (next []B) {
	if p.Goal(board) {
		return nil
	}
	moves := slices.Clone(p.Moves(board))
	for i, move := range moves {
		next = append(next, p.after(board, move))
		if (i == 0 || i == len(moves)-1) && !p.Unchecked && (p.Goal(board) || !states.SameMoves(moves, p.Moves(board))) {
			for ; i >= 0; i-- {
				p.Undo(next[i], moves[i])
			}
			panic(core.Misuse("Play changes something outside the board that it is passed, and this search needs copies of the board; " +
				"keep everything in the board, or use a search that keeps one path, such as Backtrack or IterativeDeepening"))
		}
	}
	return next
}

func (p BoardProblem[B, M]) cheapestMove(from, to B) float64 {
	cost := math.Inf(1)
	for _, move := range p.Moves(from) {
		if b := p.after(from, move); p.Key != nil && p.Key(b) == p.Key(to) || deep.Diff(b, to) == "" {
			cost = min(cost, p.Cost(from, move))
		}
	}
	return cost
}

type playedInPlace interface {
	inPlace(space any) *states.Board
}

// inPlace returns nil if the space is not p, but a type that embeds it and may
// have a Problem of its own.
func (p BoardProblem[B, M]) inPlace(space any) *states.Board {
	switch space.(type) {
	case BoardProblem[B, M], *BoardProblem[B, M]:
	default:
		return nil
	}
	var moves []M
	b := &states.Board{
		Moves:   &moves,
		MovesOf: func(board any) any { return p.Moves(board.(B)) },
		Use:     func(board any) { p.Board = board.(B) },
		Solved:  func() bool { return p.Goal(p.Board) },
		Play:    func(i int) { p.Play(p.Board, moves[i]) },
		Undo:    func(i int) { p.Undo(p.Board, moves[i]) },
		AppendMoves: func(length int) int {
			moves = append(moves[:length], p.Moves(p.Board)...)
			return len(moves)
		},
	}
	if p.Cost != nil {
		b.Cost = func(i int) float64 { return p.Cost(p.Board, moves[i]) }
	}
	return b
}
