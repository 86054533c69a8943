package search

import (
	"searchlab/search/core"
	"searchlab/search/deep"
)

// boardWalker presents a BoardProblem as a [core.Tree].
type boardWalker[B, M any] struct {
	problem        BoardProblem[B, M]
	rules          *rules[B]
	board          B
	moves          []M      // of each position on the path
	path           []branch // into moves; the start has no move of its own
	trail          *trail[B]
	undo           *core.UndoCheck
	answer, traced []B
}

func (w *boardWalker[B, M]) state() B                 { return deep.Copy(w.board).(B) }
func (w *boardWalker[B, M]) IsGoal() bool             { return w.problem.Goal(w.board) }
func (w *boardWalker[B, M]) Estimate() float64        { return w.rules.estimate(&w.board) }
func (w *boardWalker[B, M]) KeepState()               { w.traced = append(w.traced, w.state()) }
func (w *boardWalker[B, M]) kept() (path, traced []B) { return w.answer, w.traced }

func (w *boardWalker[B, M]) Bytes() int {
	return 16*(len(w.moves)+len(w.path)) + w.undo.BoardBytes*(len(w.traced)+len(w.path))
}

func (w *boardWalker[B, M]) Branch() int {
	r, first := w.rules, w.path[len(w.path)-1].children
	w.moves = append(w.moves[:first], w.problem.Moves(w.board)...)
	moves := w.moves[first:]
	if len(w.path) == 1 {
		w.undo.FirstMoves(moves)
	}
	if r.rank != nil {
		r.ranks = r.ranks[:0]
		for _, move := range moves {
			w.play(move)
			r.ranks = append(r.ranks, r.rankOf(w.board))
			w.takeBack(move)
		}
		sortByRank(moves, r.ranks)
	}
	return len(moves)
}

func (w *boardWalker[B, M]) Down(child int) (float64, bool) {
	at := w.path[len(w.path)-1].children + child
	move, cost := w.moves[at], 1.0
	if w.problem.Cost != nil {
		if cost = w.problem.Cost(w.board, move); !core.ValidCost(cost) {
			panic(core.Misuse("the move %v costs %v; a cost must be finite and not negative", move, cost))
		}
	}
	w.play(move)
	if w.rules.hopeless != nil && w.rules.hopeless(w.board) || w.trail != nil && !w.trail.enter(&w.board) {
		w.takeBack(move)
		return 0, false
	}
	w.path = append(w.path, branch{at, len(w.moves)})
	return cost, true
}

func (w *boardWalker[B, M]) Up() {
	last := w.path[len(w.path)-1]
	w.moves, w.path = w.moves[:last.children], w.path[:len(w.path)-1]
	w.takeBack(w.moves[last.at])
	if w.trail != nil {
		w.trail.leave()
	}
}

func (w *boardWalker[B, M]) play(move M) {
	w.undo.BeforePlay()
	w.problem.Play(w.board, move)
}

func (w *boardWalker[B, M]) takeBack(move M) {
	w.problem.Undo(w.board, move)
	if w.undo.AfterUndo() {
		w.undo.Compare(move)
		if w.undo.AtStart() {
			w.undo.CompareMoves(move, w.problem.Moves(w.board))
		}
	}
}

// KeepPath goes back to the start and plays the path again, copying each board.
// That also proves that nothing was left on the board along the way.
func (w *boardWalker[B, M]) KeepPath() {
	for i := len(w.path) - 1; i > 0; i-- {
		w.takeBack(w.moves[w.path[i].at])
	}
	w.answer = []B{w.state()}
	for _, b := range w.path[1:] {
		w.play(w.moves[b.at])
		w.answer = append(w.answer, w.state())
	}
	w.undo.CompareGiven()
}

// close undoes the moves, in case they changed more than the board.
func (w *boardWalker[B, M]) close() {
	for len(w.path) > 1 {
		w.Up()
	}
}
