package gametree

import (
	"math"

	"searchlab/search/core"
)

// Minimax finds the value of a position by trying every move to a depth.
func Minimax(b Board, depth int, options []core.Option) Outcome {
	w := newWalk("Minimax", b, depth, options)
	defer w.meter.Close()
	return w.outcome(w.minimax(w.Depth))
}

func (w *walk) minimax(depth int) int {
	moves, turn := w.enter(depth, -Infinity, Infinity)
	if len(moves) == 0 {
		return w.leaf(depth)
	}
	best := 0
	for i, m := range moves {
		w.play(m)
		value := w.minimax(depth - 1)
		w.undo(m)
		if w.stopped {
			break
		}
		if i == 0 || turn.prefers(value, best) || value == best && w.betterTimed(turn, value) {
			best = value
			w.keep(m)
		}
	}
	return w.leave(best)
}

// AlphaBeta finds what [Minimax] does, but skips the moves that cannot matter.
func AlphaBeta(b Board, depth int, options []core.Option) Outcome {
	w := newWalk("AlphaBeta", b, depth, options)
	defer w.meter.Close()
	value := w.alphaBeta(w.Depth, math.MinInt, math.MaxInt)
	w.breakTie(value)
	return w.outcome(value)
}

// alphaBeta returns the value of the position if it lies between alpha, which
// Max can get elsewhere, and beta, which Min can. Otherwise it returns a bound.
func (w *walk) alphaBeta(depth, alpha, beta int) int {
	moves, turn := w.enter(depth, alpha, beta)
	if len(moves) == 0 {
		return w.leaf(depth)
	}
	best := 0
	for i, m := range moves {
		w.play(m)
		value := w.alphaBeta(depth-1, alpha, beta)
		w.undo(m)
		if w.stopped {
			break
		}
		if i == 0 || turn.prefers(value, best) {
			best = value
			w.keep(m)
		}
		if turn == Max {
			alpha = max(alpha, best)
		} else {
			beta = min(beta, best)
		}
		if alpha >= beta {
			w.cutOff(moves[i+1:])
			break
		}
	}
	return w.leave(best)
}
