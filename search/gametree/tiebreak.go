package gametree

import (
	"cmp"
	"math"
	"slices"

	"searchlab/search/deep"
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
// the strong search, whose scores include the length, picks among them.
func (w *walk) breakTie(value int) {
	if value == 0 || w.stopped || !w.mayTie(value) {
		return
	}
	var b Board = &rescaled{Board: w.game, value: value}
	if deep.Linked(w.game.State()) || !keysSuffice(unsifted(w.game)) { // Minimax would tell such positions apart
		b = &forgetful{Board: b}
	}
	e := &engine{board: b, meter: w.meter, table: newTable(0), exactDepth: true}
	me, depth := e.rootPlayer(), min(w.Depth, ToTheEnd)
	low, high := e.scale.score(pivot(value), false), e.scale.score(pivot(value), true)
	low, high = Score(me)*low, Score(me)*high
	line := e.provenLine(me, depth, e.solve(me, depth, min(low, high), max(low, high)))
	if w.TieNodes = e.Nodes; !e.stopped {
		slices.Reverse(line)
		w.levels[0].line = line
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

// rescaled is a board with one value moved to a pivot and the others around it,
// so that scores tell it from its neighbours however large it is.
type rescaled struct {
	Board
	value int
}

func pivot(value int) int { return int(favoured(value)) * 2 * Win }

func (r *rescaled) Value() int {
	value := r.Board.Value()
	return pivot(r.value) + cmp.Compare(value, r.value) + int(max(-Win, min(Win, float64(value)-float64(r.value))))
}
