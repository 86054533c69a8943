package gametree

import "searchlab/search/core"

// A walk does the bookkeeping of the textbook algorithms: it counts, keeps the
// best line, obeys the limits and records the tree.
type walk struct {
	Report
	game     Board
	board    Board // the game, or a recorder around it
	meter    *core.Meter
	stopped  bool
	recorder *recorder // nil unless the tree is being recorded
	ply      int       // moves played since the root
	levels   []level   // by ply
}

// A level holds what a walk knows at one ply.
type level struct {
	room    []Move   // for the moves
	line    []Move   // the best line found from the current position, last move first
	endings valueSet // of the games that have finished here
}

func newWalk(algorithm string, b Board, depth int, options []core.Option) *walk {
	if refuse(algorithm, options); depth < 0 {
		panic(core.Misuse("%s needs a depth of 0 or more, not %d", algorithm, depth))
	}
	w := &walk{game: b, board: b, meter: core.NewMeter(algorithm, options), levels: make([]level, 1, 16)}
	w.Depth = min(depth, w.meter.MaxDepth)
	if w.meter.Log != nil {
		w.recorder = newRecorder(b, w.meter.Log.Limit)
		w.board = w.recorder
	}
	return w
}

// enter begins the visit of a position. It returns the moves to try and whose
// they are; at the depth limit and in a finished game there are none.
func (w *walk) enter(depth, alpha, beta int) ([]Move, Player) {
	w.Nodes++
	here := &w.levels[w.ply]
	here.line = here.line[:0]
	if w.recorder != nil {
		w.recorder.enter(alpha, beta)
	}
	if depth == 0 {
		return nil, 0
	}
	moves := w.board.Moves(here.room)
	if cap(moves) > cap(here.room) {
		here.room = moves[:0]
	}
	if len(moves) == 0 {
		return nil, 0
	}
	if !w.meter.Expand() {
		w.stopped = true
		return nil, 0
	}
	if w.ply+1 == len(w.levels) {
		checkLength(w.ply)
		w.levels = append(w.levels, level{})
	}
	return moves, checkTurn(w.board.Turn())
}

// leaf ends the visit of a position that has no moves to try.
func (w *walk) leaf(depth int) int {
	if w.stopped {
		return 0
	}
	w.Leaves++
	value := w.board.Value()
	if depth > 0 {
		w.levels[w.ply].endings.add(value)
	} else {
		w.values.unfinished.add(value)
	}
	if w.recorder != nil {
		w.recorder.leave(value, true)
	}
	return value
}

// leave ends the visit of any other position.
func (w *walk) leave(value int) int {
	if w.recorder != nil {
		w.recorder.leave(value, false)
	}
	return value
}

func (w *walk) play(m Move) {
	w.ply++
	w.board.Play(m)
}

func (w *walk) undo(m Move) {
	w.ply--
	w.board.Undo(m)
}

// keep makes m, and the line found below it, the best line from here.
func (w *walk) keep(m Move) {
	here, below := &w.levels[w.ply], &w.levels[w.ply+1]
	here.line, below.line = append(below.line, m), here.line // a swap saves the copy
}

// cutOff notes that moves will not be tried.
func (w *walk) cutOff(moves []Move) {
	w.Cutoffs += min(len(moves), 1)
	if w.recorder != nil {
		w.recorder.skip(moves)
	}
}

func checkTurn(p Player) Player {
	if p != Max && p != Min {
		panic(badTurn(p))
	}
	return p
}

func badTurn(p Player) error {
	return core.Misuse("Turn returned %d; it must return search.Max (1) or search.Min (-1). Does the start say whose turn it is?", p)
}

func checkLength(plies int) {
	if plies >= MaxPlies {
		panic(core.Misuse("the game is still going after %s. If positions can repeat, add a rule that ends it, or limit the depth",
			core.Plural(MaxPlies, "move")))
	}
}
