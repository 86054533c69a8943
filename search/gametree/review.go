package gametree

import (
	"fmt"
	"slices"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/frontend"
)

// Review looks into a user's game if the search of it has met odd values: all
// the same, or an estimate above a win. Otherwise it calls none of its functions.
func Review(o *Outcome, b Board, given Given, options []core.Option) {
	if o.Leaves > 1 && o.values.allSame() {
		checkIfBlind(unsifted(b), given)
	}
	if o.values.outranked() {
		o.addNote(warnOfStakes(unsifted(b), options))
	}
}

// Rehearse looks for every such slip, before a long game.
func Rehearse(b Board, given Given, options []core.Option) {
	warnOfStakes(b, options)
	checkIfBlind(b, given)
}

// A Given returns a game on the very board that its author gave, of which the
// searches use a copy. It is nil for a game that has no such board.
type Given func() Board

// checkIfBlind is checkCopy for a game in which some function always answers the
// same. For a sound game it thus leaves the given board alone, which others may be reading.
func checkIfBlind(copied Board, given Given) {
	if given == nil {
		return
	}
	var turn, value, moves bool // whether they vary
	seen := survey(copied)
	for _, s := range seen {
		turn, value, moves = turn || s.turn != seen[0].turn, value || s.value != seen[0].value, moves || s.moves != seen[0].moves
	}
	if !turn || !value || !moves {
		checkCopy(copied, given)
	}
}

// checkCopy panics if the game goes otherwise on the copy than on the given
// board, where it plays and undoes some moves.
func checkCopy(copied Board, given Given) {
	if given == nil {
		return
	}
	seen := survey(copied)
	if !slices.Equal(seen, survey(copied)) {
		return // it leaves something to chance
	}
	if deep.Hash(copied.State()) != deep.Hash(given().State()) {
		return // Undo leaves traces, which the given board must not get
	}
	original := &borrowed{Board: given()}
	defer original.giveBack()
	truth, i := survey(original), 0
	for i < min(len(seen), len(truth))-1 && seen[i] == truth[i] {
		i++
	}
	var culprit string
	switch {
	case seen[i].key != truth[i].key:
		return
	case seen[i].moves != truth[i].moves:
		culprit = "Moves"
	case seen[i].turn != truth[i].turn:
		culprit = "Turn"
	case seen[i].value != truth[i].value:
		culprit = "Value"
	default:
		return
	}
	panic(core.ReadsOriginal(culprit))
}

// A borrowed board can be taken back to its start, as it must be after a panic.
type borrowed struct {
	Board
	played []Move
}

func (b *borrowed) Play(m Move) {
	b.Board.Play(m)
	b.played = append(b.played, m)
}

func (b *borrowed) Undo(m Move) {
	b.played = b.played[:len(b.played)-1]
	b.Board.Undo(m)
}

func (b *borrowed) giveBack() {
	for len(b.played) > 0 {
		b.Undo(b.played[len(b.played)-1])
	}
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
