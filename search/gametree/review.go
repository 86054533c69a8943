package gametree

import (
	"fmt"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/frontend"
)

// Review looks into a user's game if the search of it has met odd values: all
// the same, or an estimate above a win. Otherwise it calls none of its functions.
func Review(o *Outcome, b Board, given *Given, options []core.Option) {
	if o.Leaves > 1 && o.values.allSame() {
		given.check(unsifted(b))
	}
	if o.values.outranked() {
		o.addNote(warnOfStakes(unsifted(b), options))
	}
}

// Rehearse looks for every such slip, before a long game.
func Rehearse(b Board, given *Given, options []core.Option) {
	warnOfStakes(b, options)
	given.check(b)
}

// Given is the board that a game's author gave, of which the searches use a
// copy, and what the game's functions answer about any board. Moves counts them.
type Given struct {
	Board              any
	Turn, Moves, Value func(board any) int
}

// check panics if a function follows the given board and not its parameter.
// A nil Given, as of a game with copied states, has nothing to check.
func (g *Given) check(b Board) {
	if g == nil {
		return
	}
	original, start, met := deep.NewOriginal(g.Board), b.State(), 0
	wander(b, func(moves int) {
		if met++; moves > 0 && met%8 != 2 {
			return
		}
		here := b.State()
		for i, answer := range []func(any) int{g.Turn, g.Moves, g.Value} {
			if original.Misleads(start, here, func(board any) uint64 { return uint64(answer(board)) }) {
				panic(core.ReadsOriginal([]string{"Turn", "Moves", "Value"}[i]))
			}
		}
	})
}

// warnOfStakes tells the user if an estimate outranks a win, and returns what it said.
func warnOfStakes(b Board, options []core.Option) string {
	var s gameValues
	for _, seen := range survey(b) {
		s.add(seen.value, seen.moves == 0)
	}
	if !s.outranked() || !s.winOrLose() {
		return ""
	}
	if core.Lookup(options, "Quiet") == nil {
		_, _ = fmt.Fprintln(frontend.Current().Stderr(), s.complaint())
	}
	return s.complaint()
}
