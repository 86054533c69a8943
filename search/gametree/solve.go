package gametree

import (
	"slices"

	"searchlab/search/core"
)

// Solve searches to the end of the game, for its value under perfect play.
func Solve(b Board, options []core.Option) Outcome {
	if core.Lookup(options, "MaxDepth") != nil {
		panic(core.Misuse("SolveGame goes to the end of the game; for a MaxDepth, use Think"))
	}
	if judged, ok := b.(*judgedGuide); ok {
		b = judged.Guide // no estimate is asked for
	}
	e := newEngine("SolveGame", b, options)
	defer e.meter.Close()
	e.vetKeys()
	setProving(b, true)
	e.Depth = ToTheEnd
	me := e.rootPlayer()
	e.Value = worstFor(me)
	var line []Move
	if score := e.solve(me, ToTheEnd, -Unbounded, Unbounded); !e.stopped {
		e.Value = e.scale.value(Score(me) * score)
		line = e.provenLine(me, ToTheEnd, score)
	}
	setProving(b, false)
	return e.conclude(b, e.meter, line)
}

func setProving(b Board, on bool) {
	if r, ok := b.(Repeater); ok {
		r.SetProving(on)
	}
}

// Foresee is [Solve] without the line. It returns the value, how many plies
// away it is (0 for a draw), and the number of nodes visited.
func Foresee(b Board) (value, plies, nodes int) {
	e := newEngine("SolveGame", b, nil)
	defer e.meter.Close()
	me := e.rootPlayer()
	score := e.solve(me, ToTheEnd, -Unbounded, Unbounded)
	if score != 0 {
		plies = int(timing - max(score, -score)&timing)
	}
	return e.scale.value(Score(me) * score), plies, e.Nodes
}

// solve closes in on the score by questions that need only a yes or a no,
// which cut off the most: "is it more than this?"
func (e *engine) solve(me Player, depth int, low, high Score) Score {
	ask := func(guess Score) {
		if guess < low || guess >= high || e.stopped {
			return
		}
		if score := e.negamax(me, depth, guess, guess+1); score > guess {
			low = score
		} else {
			high = score
		}
	}
	if e.guide != nil {
		for _, plies := range []int{4, 8, 13} { // a quick end is cheap to look for
			ask(WinIn(plies) - 1)
			ask(-WinIn(plies))
		}
	}
	for low < high && !e.stopped {
		switch {
		case e.guide != nil && low > 0: // a win: is there a faster one?
			ask(low)
		case e.guide != nil && high < 0:
			ask(high - 1)
		default:
			ask((low + high) >> 1)
		}
	}
	return low
}

// provenLine returns the line from a position whose score for me is known:
// at each step, the first move that keeps the score.
func (e *engine) provenLine(me Player, depth int, score Score) []Move {
	moves := e.board.Moves(nil)
	if depth == 0 || len(moves) == 0 {
		return nil
	}
	if e.guide != nil {
		moves = slices.Clone(e.orderedMoves(me, ToTheEnd, e.table.favourite(e.board.Key())))
	}
	for i, m := range moves {
		keeps := i == len(moves)-1 || e.try(m, me, shallower(depth), score-1, score) >= score
		if e.stopped {
			break
		} else if keeps {
			return e.provenLineFrom(m, me, depth, score)
		}
	}
	return nil
}

// provenLineFrom is provenLine when its first move is known.
func (e *engine) provenLineFrom(m Move, me Player, depth int, score Score) []Move {
	e.board.Play(m)
	e.ply++
	if e.board.Turn() != me {
		me, score = -me, -score
	}
	line := append([]Move{m}, e.provenLine(me, shallower(depth), score)...)
	e.ply--
	e.board.Undo(m)
	return line
}

// rootPlayer returns the player to move; in a finished game, either.
func (e *engine) rootPlayer() Player {
	if e.board.Turn() == Min {
		return Min
	}
	return Max
}
