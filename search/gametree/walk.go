package gametree

import "searchlab/search/core"

// A walk does the bookkeeping of the textbook algorithms: it counts, keeps the
// best line, obeys the limits and records the tree.
type walk struct {
	Report
	board    Board
	meter    *core.Meter
	stopped  bool
	recorder *recorder // nil unless the tree is being recorded
	ply      int       // moves played since the root
	levels   []level   // by ply
}

// A level holds what a walk knows at one ply.
type level struct {
	moves   []Move
	line    []Move // the best line found from the current position, last move first
	endings endings
}

func newWalk(algorithm string, b Board, depth int, options []core.Option) *walk {
	if depth < 0 {
		panic(core.Misuse("%s needs a depth of 0 or more, not %d", algorithm, depth))
	}
	w := &walk{board: b, meter: core.NewMeter(algorithm, options), levels: make([]level, 1, 16)}
	w.Depth = min(depth, w.meter.MaxDepth)
	if w.meter.Log != nil {
		w.recorder = newRecorder(b, w.meter.Log.Limit)
	}
	return w
}

// enter begins the visit of a position. It returns the moves to try and whose
// they are; at the depth limit and in a finished game there are none.
func (w *walk) enter(depth, alpha, beta int) ([]Move, Player) {
	w.Nodes++
	w.levels[w.ply].line = w.levels[w.ply].line[:0]
	if w.recorder != nil {
		w.recorder.enter(w.ply, alpha, beta)
	}
	if depth == 0 {
		return nil, 0
	}
	here := &w.levels[w.ply]
	here.moves = w.board.Moves(here.moves[:0])
	moves := here.moves
	if len(moves) == 0 {
		return nil, 0
	}
	w.stopped = !w.meter.Expand()
	if w.stopped {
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
	}
	if w.recorder != nil {
		w.recorder.leave(w.ply, value, true)
	}
	return value
}

// leave ends the visit of any other position.
func (w *walk) leave(value int) int {
	if w.recorder != nil {
		w.recorder.leave(w.ply, value, false)
	}
	return value
}

func (w *walk) play(m Move) {
	if w.recorder != nil {
		w.recorder.choose(w.ply, m)
	}
	w.ply++
	w.board.Play(m)
}

func (w *walk) undo(m Move) {
	w.ply--
	w.board.Undo(m)
}

// keep makes m, and the line found below it, the best line from here.
func (w *walk) keep(m Move) {
	here := &w.levels[w.ply]
	here.line = append(append(here.line[:0], w.levels[w.ply+1].line...), m)
}

// cutOff notes that moves will not be tried.
func (w *walk) cutOff(moves []Move) {
	w.Cutoffs += min(len(moves), 1)
	if w.recorder != nil {
		w.recorder.skip(w.ply, moves)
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
