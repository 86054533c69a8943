package gametree

import "slices"

// Alpha-beta skips the most when the best move comes first.

// An ordering remembers which moves have caused cut-offs.
type ordering struct {
	history *[1 << historyBits]int // nil until it is needed
	merits  []int
}

const historyBits = 13

func historyIndex(m Move, p Player) uint64 {
	return (uint64(m)*3 + uint64(p+1)) * 0x9e3779b97f4a7c15 >> (64 - historyBits)
}

func (o *ordering) reward(m Move, p Player, depth int) {
	if o.history != nil {
		o.history[historyIndex(m, p)] += min(depth*depth, 400)
	}
}

// hint is how the table remembers a move; 0 is none.
func hint(m Move) uint32 { return uint32(m) + 1 }

func indexOfHint(moves []Move, h uint32) int {
	return slices.IndexFunc(moves, func(m Move) bool { return hint(m) == h })
}

// orderedMoves returns the moves to search: first the one that was best here
// before, then those that the guide ranks, then the rest by their promise.
func (e *engine) orderedMoves(me Player, depth int, favourite uint32) (moves []Move) {
	if e.guide != nil {
		var ranked int
		if moves, ranked = e.guide.Candidates(e.list(), depth); ranked < len(moves) {
			e.sortByHistory(moves[ranked:], me)
		}
	} else if moves = e.board.Moves(e.list()); len(moves) > 0 {
		checkTurn(e.board.Turn())
		if depth > 1 {
			e.sortByValue(moves, me)
		}
	}
	e.lists[e.ply] = moves
	if favourite != 0 {
		promote(moves, indexOfHint(moves, favourite))
	}
	return moves
}

// promoteRefutation brings to the front a move that is already known to reach beta.
func (e *engine) promoteRefutation(moves []Move, depth int, beta Score) {
	e.glimpses = e.scout.Glimpses(e.glimpses[:0], moves)
	enough, found := -beta.later(-e.ply-1), 0
	for i, g := range slices.Backward(e.glimpses) {
		slot := e.table.slot(g.Key)
		if g.High <= enough || slot.key == g.Key && slot.high <= enough && int(slot.depth) >= depth-1 {
			found = i
		}
	}
	promote(moves, found)
}

func (e *engine) sortByHistory(moves []Move, me Player) {
	o := &e.order
	if o.history == nil {
		o.history = new([1 << historyBits]int)
	}
	o.merits = o.merits[:0]
	for _, m := range moves {
		o.merits = append(o.merits, o.history[historyIndex(m, me)])
	}
	SortMoves(moves, o.merits)
}

func (e *engine) sortByValue(moves []Move, me Player) {
	o := &e.order
	o.merits = o.merits[:0]
	for _, m := range moves {
		e.board.Play(m)
		o.merits = append(o.merits, int(me)*max(e.board.Value(), -Infinity))
		e.board.Undo(m)
	}
	SortMoves(moves, o.merits)
}

// SortMoves puts moves, and their merits with them, in order of falling merit.
// Equals keep their order.
func SortMoves(moves []Move, merits []int) {
	for i := 1; i < len(moves); i++ {
		m, merit, j := moves[i], merits[i], i
		for ; j > 0 && merits[j-1] < merit; j-- {
			moves[j], merits[j] = moves[j-1], merits[j-1]
		}
		moves[j], merits[j] = m, merit
	}
}

// promote brings the i'th move to the front.
func promote(moves []Move, i int) {
	for ; i > 0; i-- {
		moves[i-1], moves[i] = moves[i], moves[i-1]
	}
}
