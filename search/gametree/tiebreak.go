package gametree

import (
	"math"
	"slices"
)

// Of two lines with the same value, the player whom that value favours takes
// the shorter, and the other player the longer: the fastest win, the slowest loss.

// betterTimed reports whether the line just searched suits turn better than
// the best line so far, which has the same value.
func (w *walk) betterTimed(turn Player, value int) bool {
	longer := len(w.levels[w.ply+1].line) + 1 - len(w.levels[w.ply].line)
	return longer*int(turn*favoured(value)) < 0
}

// breakTie gives alpha-beta the same rule. Its cut-offs ignore length, as the
// textbook's do, so if lines of another length may have the value that it found,
// a second search looks at their lengths alone.
func (w *walk) breakTie(value int) {
	if value == 0 || w.stopped || !w.mayTie(value) {
		return
	}
	tie := &walk{meter: w.meter, levels: make([]level, 1, len(w.levels))}
	tie.board = stopwatch{w.board, tie, value}
	tie.alphaBeta(w.Depth, -MaxPlies-1, MaxPlies+1)
	w.TieNodes = tie.Nodes
	if !tie.stopped {
		w.levels[0].line = tie.levels[0].line
	}
}

// mayTie reports whether the search may have met the value at another ply than
// the one where its line ends. If it has not, no better timed line exists: that
// line's strategy would share a leaf with the search's proof of the value.
func (w *walk) mayTie(value int) bool {
	length := len(w.levels[0].line)
	if value == math.MaxInt || value == math.MinInt {
		return true // nothing can beat it, so the search stopped short of a proof
	}
	if length < w.Depth && w.Depth < len(w.levels) {
		return true // the leaves at the depth limit are not on record
	}
	return slices.ContainsFunc(w.levels[:length], func(l level) bool { return l.endings.mayHold(value) }) ||
		slices.ContainsFunc(w.levels[length+1:], func(l level) bool { return l.endings.mayHold(value) })
}

// endings sums up the values of the finished games at one ply, by a range for
// each sign. A range is empty while its ends are 0.
type endings [2]struct{ low, high int }

func (e *endings) add(value int) {
	r := &e[max(0, favoured(value))]
	switch {
	case value == 0:
	case r.low == 0:
		r.low, r.high = value, value
	default:
		r.low, r.high = min(r.low, value), max(r.high, value)
	}
}

func (e *endings) mayHold(value int) bool {
	r := e[max(0, favoured(value))]
	return r.low <= value && value <= r.high
}

// A stopwatch is a board that rates the lines of one value by their length.
type stopwatch struct {
	Board
	walk  *walk
	value int
}

func (s stopwatch) Value() int {
	switch value := s.Board.Value(); {
	case value > s.value:
		return math.MaxInt
	case value < s.value:
		return math.MinInt
	}
	return -int(favoured(s.value)) * s.walk.ply
}
