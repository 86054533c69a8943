package gametree

import (
	"slices"
	"time"

	"searchlab/search/core"
)

// DefaultTime is how long [Think] takes when it is given no limit.
const DefaultTime = time.Second

// Think searches to depth 1, 2, 3 and on, until a limit is reached or the
// result is certain. Each round orders the moves for the next.
func Think(b Board, options []core.Option) Outcome {
	e := newThinker(b, options)
	defer e.meter.Close()
	me := e.rootPlayer()
	score, line, certain := e.deepen(me)
	if certain {
		depth := ToTheEnd
		if e.guide != nil && max(score, -score) >= WinIn(e.Depth) {
			depth = e.Depth
		}
		if whole := e.provenLineFrom(line[0], me, depth, score); !e.stopped {
			line = whole
		}
	}
	e.Value = e.scale.value(Score(me) * score)
	o := e.conclude(b, e.meter, line)
	if o.Stopped != core.Cancelled {
		o.Stopped, o.Note = core.NotStopped, "" // reaching a limit is how it ends
	}
	return o
}

// choose returns the move that Think would, in a game that is not over.
func choose(b Board, options []core.Option) Move {
	e := newThinker(b, options)
	defer e.meter.Close()
	e.meter.MaxDepth = max(e.meter.MaxDepth, 1)
	_, line, _ := e.deepen(checkTurn(b.Turn()))
	return line[0]
}

func newThinker(b Board, options []core.Option) *engine {
	if !slices.ContainsFunc(options, isLimit) {
		options = append(slices.Clip(options), core.Option{Name: "MaxTime", Value: DefaultTime})
	}
	return newEngine("Think", b, options)
}

// deepen returns what the last finished round found, and whether no deeper round could change it.
func (e *engine) deepen(me Player) (score Score, line []Move, certain bool) {
	e.Nodes++
	if e.meter.MaxDepth == 0 || len(e.board.Moves(nil)) == 0 {
		return e.evaluate(me), nil, false
	}
	var favourite uint32
	for depth := 1; depth <= min(e.meter.MaxDepth, MaxPlies/2) && !certain; depth++ {
		e.patient = depth == 1 // however short the time, there must be a move
		guesses := e.guesses
		best, move := e.bestOf(e.orderedMoves(me, depth, favourite), me, depth, -Unbounded, Unbounded)
		if e.patient = false; e.stopped {
			break
		}
		score, line, favourite, e.Depth = best, e.rememberedLine(move, depth), hint(move), depth
		certain = e.guesses == guesses || e.guide != nil && max(best, -best) >= WinIn(depth)
	}
	return score, line, certain
}

// rememberedLine plays m, and then the table's best moves to the given depth.
func (e *engine) rememberedLine(m Move, depth int) []Move {
	line := []Move{m}
	e.board.Play(m)
	if favourite := e.table.favourite(e.board.Key()); depth > 1 && favourite != 0 {
		moves := e.board.Moves(nil)
		if i := indexOfHint(moves, favourite); i >= 0 {
			line = append(line, e.rememberedLine(moves[i], depth-1)...)
		}
	}
	e.board.Undo(m)
	return line
}

func isLimit(o core.Option) bool {
	return o.Name == "MaxTime" || o.Name == "MaxDepth" || o.Name == "MaxNodes"
}
