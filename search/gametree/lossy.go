package gametree

import (
	"cmp"
	"math"
	"slices"

	"searchlab/search/core"
)

// Lossy is [Minimax] that first looks a few plies into each move, keeps only
// the best-looking moves, and drops the rest. It can throw away a win.
func Lossy(b Board, depth, look, keep int, options []core.Option) Outcome {
	if look < 1 || keep < 1 {
		panic(core.Misuse("Lossy must look at least 1 ply ahead and keep at least 1 move, not %d and %d", look, keep))
	}
	w := newWalk("Lossy", b, depth, options)
	defer w.meter.Close()
	return w.outcome(w.lossy(w.Depth, look, keep))
}

func (w *walk) lossy(depth, look, keep int) int {
	if depth <= look {
		return w.minimax(depth)
	}
	moves, turn := w.enter(depth, -Infinity, Infinity)
	if len(moves) == 0 {
		return w.leaf(depth)
	}
	best, found := 0, false
	for i, poor := range w.lookPoor(moves, turn, look, keep) {
		if poor {
			w.cutOff(moves[i : i+1])
			continue
		}
		w.play(moves[i])
		value := w.lossy(depth-1, look, keep)
		w.undo(moves[i])
		if w.stopped {
			break
		}
		if !found || turn.prefers(value, best) || value == best && w.betterTimed(turn, value) {
			best, found = value, true
			w.keep(moves[i])
		}
	}
	return w.leave(best)
}

// lookPoor reports for each move whether it is outside the keep best, as they
// appear after look plies. The glances are counted but not recorded.
func (w *walk) lookPoor(moves []Move, turn Player, look, keep int) []bool {
	poor := make([]bool, len(moves))
	if len(moves) <= keep {
		return poor
	}
	recorder, board := w.recorder, w.board
	w.recorder, w.board = nil, w.game
	values, order := make([]int, len(moves)), make([]int, len(moves))
	for i, m := range moves {
		w.play(m)
		values[i], order[i] = w.alphaBeta(look-1, math.MinInt, math.MaxInt), i
		w.undo(m)
	}
	w.recorder, w.board = recorder, board
	slices.SortStableFunc(order, func(a, b int) int { return int(turn) * cmp.Compare(values[b], values[a]) })
	for _, i := range order[keep:] {
		poor[i] = !w.stopped
	}
	return poor
}
