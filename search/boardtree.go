package search

import (
	"searchlab/search/core"
	"searchlab/search/deep"
)

// boardTree presents a BoardProblem as a [core.Adapter] and a [core.StateTree].
type boardTree[B, M any] struct {
	problem        BoardProblem[B, M]
	rules          *rules[B]
	board          B
	solved         bool     // as IsGoal last found
	moves          []M      // of each position on the path
	path           []branch // into moves; the start has no move of its own
	trail          *trail[B]
	undo           *core.UndoCheck
	answer, traced []B
}

func (t *boardTree[B, M]) Graph() core.StateGraph { return newGraph(t.rules) }

func (t *boardTree[B, M]) Tree() core.StateTree {
	start := t.rules.problem.Start
	t.rules.begin()
	t.board, t.path = deep.Copy(start).(B), []branch{{}}
	t.undo = core.NewUndoCheck(start, t.board, !t.problem.Unchecked)
	if t.problem.Key != nil {
		t.trail = &trail[B]{rules: t.rules}
		t.trail.enter(&t.board)
	}
	return t
}

func (t *boardTree[B, M]) IsGoal() bool {
	t.solved = t.problem.Goal(t.board)
	return t.solved
}

func (t *boardTree[B, M]) state() B          { return deep.Copy(t.board).(B) }
func (t *boardTree[B, M]) Estimate() float64 { return t.rules.estimate(&t.board) }
func (t *boardTree[B, M]) KeepState()        { t.traced = append(t.traced, t.state()) }
func (t *boardTree[B, M]) State() any        { return []B{t.state()} }
func (t *boardTree[B, M]) Answer() any       { return t.answer }
func (t *boardTree[B, M]) Traced() any       { return t.traced }

func (t *boardTree[B, M]) Bytes() int {
	return 16*(len(t.moves)+len(t.path)) + t.undo.BoardBytes*(len(t.traced)+len(t.path))
}

func (t *boardTree[B, M]) Branch() int {
	if t.solved {
		return 0
	}
	r, first := t.rules, t.path[len(t.path)-1].children
	t.moves = append(t.moves[:first], t.problem.Moves(t.board)...)
	moves := t.moves[first:]
	if len(t.path) == 1 {
		t.undo.FirstMoves(moves)
	}
	if r.rank != nil {
		r.ranks = r.ranks[:0]
		for _, move := range moves {
			t.play(move)
			r.ranks = append(r.ranks, r.rankOf(t.board))
			t.takeBack(move)
		}
		sortByRank(moves, r.ranks)
	}
	return len(moves)
}

func (t *boardTree[B, M]) Down(child int) (float64, bool) {
	at := t.path[len(t.path)-1].children + child
	move, cost := t.moves[at], 1.0
	if t.problem.Cost != nil {
		if cost = t.problem.Cost(t.board, move); !core.ValidCost(cost) {
			panic(core.Misuse("the move %v costs %v; a cost must be finite and not negative", move, cost))
		}
	}
	t.play(move)
	if t.rules.hopeless != nil && t.rules.hopeless(t.board) || t.trail != nil && !t.trail.enter(&t.board) {
		t.takeBack(move)
		return 0, false
	}
	t.path = append(t.path, branch{at, len(t.moves)})
	return cost, true
}

func (t *boardTree[B, M]) Up() {
	last := t.path[len(t.path)-1]
	t.moves, t.path = t.moves[:last.children], t.path[:len(t.path)-1]
	t.takeBack(t.moves[last.at])
	if t.trail != nil {
		t.trail.leave()
	}
}

func (t *boardTree[B, M]) play(move M) {
	t.undo.BeforePlay()
	t.problem.Play(t.board, move)
}

func (t *boardTree[B, M]) takeBack(move M) {
	t.problem.Undo(t.board, move)
	if t.undo.AfterUndo() {
		t.undo.Compare(move)
		if t.undo.AtStart() {
			t.undo.CompareMoves(move, t.problem.Moves(t.board))
		}
	}
}

// KeepPath goes back to the start and plays the path again, copying each board.
// That also proves that nothing was left on the board along the way.
func (t *boardTree[B, M]) KeepPath() {
	for i := len(t.path) - 1; i > 0; i-- {
		t.takeBack(t.moves[t.path[i].at])
	}
	t.answer = []B{t.state()}
	for _, b := range t.path[1:] {
		t.play(t.moves[b.at])
		t.answer = append(t.answer, t.state())
	}
	t.undo.CompareGiven()
}

// Close undoes the moves, in case they changed more than the board.
func (t *boardTree[B, M]) Close() {
	for len(t.path) > 1 {
		t.Up()
	}
}
