package states

import (
	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/mirror"
)

// boardTree presents a problem with a [Board] as a [core.Tree]. It plays on a
// copy, which follows the start in the Hand.
type boardTree struct {
	*rules
	*Board
	board  any
	solved bool          // as IsGoal last found
	order  []rankedChild // the moves of each position on the path, in the order to try them
	path   []branch      // at is a move, which the start does not have
	trail  *trail
	undo   *undoCheck
}

var inPlay = Ref{Hand, 1}

func newBoardTree(r *rules) *boardTree {
	t := &boardTree{rules: r, Board: r.Board, board: deep.Copy(r.state(start)), path: []branch{{}}}
	r.set(r.extend(Hand, 1), t.board)
	t.Use(t.board)
	t.undo = newUndoCheck(t.board, !r.Unchecked)
	if r.Key != nil {
		t.trail = &trail{rules: r}
		t.trail.enter(inPlay.At)
	}
	return t
}

func (t *boardTree) IsGoal() bool {
	t.solved = t.Goal(inPlay)
	return t.solved
}

func (t *boardTree) Estimate() float64 { return t.estimate(inPlay) }
func (t *boardTree) KeepState()        { t.keep(traced) }

func (t *boardTree) keep(list int) { t.set(t.extend(list, 1), deep.Copy(t.board)) }

func (t *boardTree) present() any {
	t.cut(spare, 0)
	t.keep(spare)
	return t.take(spare)
}

func (t *boardTree) Bytes() int {
	return 32*(len(t.order)+len(t.path)) + t.undo.boardBytes*(t.len(traced)+len(t.path))
}

func (t *boardTree) Branch() int {
	if t.solved {
		return 0
	}
	first := t.path[len(t.path)-1].children
	t.order = t.order[:first]
	for move, end := first, t.AppendMoves(first); move < end; move++ {
		t.order = append(t.order, rankedChild{at: move})
	}
	if len(t.path) == 1 {
		t.undo.firstMoves = hashInAnyOrder(t.movesFrom(0))
	}
	if moves := t.order[first:]; t.Rank != nil {
		for i, move := range moves {
			t.play(move.at)
			moves[i].rank = t.rank(inPlay)
			t.takeBack(move.at)
		}
		sortByRank(moves)
	}
	return len(t.order) - first
}

func (t *boardTree) Down(child int) (float64, bool) {
	move, cost := t.order[t.path[len(t.path)-1].children+child].at, 1.0
	if t.Cost != nil {
		if cost = t.Cost(move); !validCost(cost) {
			panic(core.Misuse("the move %v costs %v; a cost must be finite and not negative", t.move(move), cost))
		}
	}
	t.play(move)
	if t.Hopeless != nil && t.Hopeless(inPlay) || t.trail != nil && !t.trail.enter(inPlay.At) {
		t.takeBack(move)
		return 0, false
	}
	t.path = append(t.path, branch{at: move, children: len(t.order)})
	return cost, true
}

func (t *boardTree) Up() {
	last := t.path[len(t.path)-1]
	t.order, t.path = t.order[:last.children], t.path[:len(t.path)-1]
	t.takeBack(last.at)
	if t.trail != nil {
		t.trail.leave()
	}
}

func (t *boardTree) play(move int) {
	t.undo.beforePlay()
	if t.Play(move); t.undo.depth == 1 {
		t.original.afterFirstPlay(t.board, func() { t.Undo(move) })
	}
}

func (t *boardTree) takeBack(move int) {
	t.Undo(move)
	if t.undo.afterUndo() {
		t.undo.compare(t.move(move), t.original)
		if t.undo.depth == 0 {
			t.AppendMoves(len(t.order))
			t.undo.compareMoves(t.move(move), t.movesFrom(len(t.order)))
		}
	}
}

func (t *boardTree) move(i int) any      { return mirror.Of(t.Moves).Elem().Index(i).Interface() }
func (t *boardTree) movesFrom(i int) any { return tailOf(mirror.Of(t.Moves).Elem(), i) }

// KeepPath goes back to the start and plays the path again, copying each board.
// That also proves that nothing was left on the board along the way.
func (t *boardTree) KeepPath() {
	for i := len(t.path) - 1; i > 0; i-- {
		t.takeBack(t.path[i].at)
	}
	t.cut(answer, 0)
	t.keep(answer)
	for _, b := range t.path[1:] {
		t.play(b.at)
		t.keep(answer)
	}
}

// close undoes the moves, in case they changed more than the board.
func (t *boardTree) close() {
	for len(t.path) > 1 {
		t.Up()
	}
}

// nextOnCopies returns a Next that plays each move on a copy of the board. For a
// sample of the boards it calls the problem's own Next, which checks the moves too.
func (r *rules) nextOnCopies(checked func(Ref)) func(Ref) {
	var checks sample
	return func(s Ref) {
		board, first := r.state(s), r.len(Hand)
		if checks.due() {
			checked(s)
			for child := first; child < r.len(Hand); child++ {
				r.original.afterFirstPlay(r.state(Ref{Hand, child}), func() {
					r.Board.Use(board)
					for move := r.Board.AppendMoves(0) - 1; move >= 0; move-- {
						r.Board.Undo(move)
					}
				})
			}
			return
		}
		if r.Board.Use(board); r.Board.Solved() {
			return
		}
		for move := range r.Board.AppendMoves(0) {
			child := deep.Copy(board)
			r.Board.Use(child)
			r.Board.Play(move)
			r.set(r.extend(Hand, 1), child)
		}
	}
}

// nextByMoves returns a Next that undoes each move it plays, so that whatever
// lies outside the board stays as it is. It gives nothing once the Key is seen to
// depend on that, since a copy of the board is then no state.
func (r *rules) nextByMoves() func(Ref) {
	outside := false
	return func(s Ref) {
		key, board := r.Key(s), deep.Copy(r.state(s))
		r.Board.Use(board)
		for move, moves := 0, r.Board.AppendMoves(0); move < moves && !outside; move++ {
			r.Board.Play(move)
			if outside = r.Key(s) != key; !outside {
				r.set(r.extend(Hand, 1), deep.Copy(board))
			}
			r.Board.Undo(move)
		}
	}
}
