package gametree

import (
	"slices"

	"searchlab/search/core"
)

// An Outcome is a Report with the game's own values for its moves and positions.
type Outcome struct {
	Report
	Moves  []any // the principal line
	Line   []any // the start, and the position after each of those moves
	States []any // the position at each node of the trace
}

func (w *walk) outcome(value int) Outcome {
	line := slices.Clone(w.levels[0].line)
	slices.Reverse(line)
	if w.Value = value; w.stopped && len(line) == 0 {
		w.Value = worstFor(w.game.Turn())
	}
	for _, l := range w.levels {
		w.values.finished.join(l.endings)
	}
	o := w.conclude(unsifted(w.game), w.meter, line)
	if w.recorder != nil {
		o.Trace, o.States = w.recorder.trace(line)
	}
	return o
}

// conclude completes a report by playing through its line.
func (r Report) conclude(b Board, meter *core.Meter, line []Move) Outcome {
	summary := meter.Finish()
	r.Algorithm, r.Stopped, r.Time, r.turn = summary.Algorithm, summary.Stopped, summary.Time, b.Turn()
	r.addNote(summary.Note)
	_, r.lastTellsAll = b.(LineDrawer)
	if _, guided := b.(Guide); !guided && len(line) > 1 && !replays(b, line) {
		line = line[:1]
		r.addNote("The game lists its moves in a changing order, so only the first of the line is known.")
	}
	o := Outcome{Report: r, Line: []any{b.State()}}
	moves := b.Moves(nil)
	for _, m := range line {
		if !slices.Contains(moves, m) {
			break
		}
		o.Names, o.Moves = append(o.Names, b.Name(m)), append(o.Moves, b.Choice(m))
		b.Play(m)
		o.Line, moves = append(o.Line, b.State()), b.Moves(moves[:0])
	}
	if len(moves) == 0 {
		o.Ending = ending(b, r.Value)
	}
	for _, m := range slices.Backward(line[:len(o.Moves)]) {
		b.Undo(m)
	}
	return o
}

// replays reports whether a line leads to the same position every time. In a
// user's game a move is an index, which means little if the moves are shuffled.
func replays(b Board, line []Move) bool {
	room := make([]Move, 0, 64)
	var end func(line []Move) uint64
	end = func(line []Move) uint64 {
		if len(line) == 0 || !slices.Contains(b.Moves(room), line[0]) {
			return b.Key()
		}
		b.Play(line[0])
		key := end(line[1:])
		b.Undo(line[0])
		return key
	}
	first := end(line)
	for range max(1, 12/len(line)) { // a short line agrees by chance more often
		if end(line) != first {
			return false
		}
	}
	return true
}

// ending says how a finished game of the given value has ended.
func ending(b Board, value int) string {
	switch _, bare := b.(LineDrawer); {
	case value == 0:
		return "a draw"
	case bare && value != 1 && value != -1: // a tree's numbers say nothing of winning
		return "the game ends"
	}
	return b.Side(favoured(value)) + " wins"
}
