package gametree

import (
	"slices"
	"time"

	"searchlab/search/core"
)

// defaultTime is how long [Think] takes when it is given no limit.
const defaultTime = time.Second

// Think searches to depth 1, 2, 3 and on, until a limit is reached or the
// result is certain. Each round orders the moves for the next.
func Think(b Board, options []core.Option) Outcome {
	e := newThinker(b, options)
	defer e.meter.Close()
	e.vetKeys()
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
	if e.meter.Stopped != core.Cancelled {
		e.meter.Stopped, e.meter.Note = core.NotStopped, "" // reaching a limit is how it ends
	}
	return e.conclude(b, e.meter, line)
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
		options = append(slices.Clip(options), core.Option{Name: "MaxTime", Value: defaultTime})
	}
	return newEngine("Think", b, options)
}

// deepen returns what the last finished round found, and whether no deeper round could change it.
func (e *engine) deepen(me Player) (score Score, line []Move, certain bool) {
	e.Nodes++
	if e.meter.MaxDepth == 0 || len(e.board.Moves(nil)) == 0 {
		return e.evaluate(me, e.meter.MaxDepth > 0), nil, false
	}
	var favourite uint32
	for depth := 1; depth <= min(e.meter.MaxDepth, MaxPlies/2) && !certain; depth++ {
		e.patient = depth == 1 // however short the time, there must be a move
		guesses := e.guesses
		best, move := e.bestOfAll(e.orderedMoves(me, depth, favourite), me, depth, -Unbounded, Unbounded)
		if e.patient = false; e.stopped {
			break
		}
		score, favourite, e.Depth = best, hint(move), depth
		line = e.rememberedLine(move, depth, e.scale.value(Score(me)*best))
		certain = e.guesses == guesses || e.guide != nil && max(best, -best) >= WinIn(depth)
	}
	return score, line, certain
}

// rememberedLine plays m, and then the table's best moves to the given depth.
// Those may have been found on other ways, so it never ends the game at another value.
func (e *engine) rememberedLine(m Move, depth, value int) []Move {
	e.board.Play(m)
	line, moves := []Move{m}, e.board.Moves(nil)
	if len(moves) == 0 && depth < e.Depth && e.board.Value() != value {
		line = nil
	} else if i := indexOfHint(moves, e.table.favourite(e.board.Key())); i >= 0 && depth > 1 {
		line = append(line, e.rememberedLine(moves[i], depth-1, value)...)
	}
	e.board.Undo(m)
	return line
}
