package gametree

import (
	"slices"

	"searchlab/search/core"
)

// ToTheEnd is the depth of a search that has no depth limit.
const ToTheEnd = 2 * MaxPlies

// An engine is the strong search behind [Think] and [Solve]: alpha-beta with a
// transposition table, move ordering and null windows.
type engine struct {
	Report
	board    Board
	guide    Guide // the board, if it is one
	scout    Scout // likewise
	glimpses []Glimpse
	meter    *core.Meter
	stopped  bool
	patient  bool // whether to go on past the meter's limits
	// exactDepth keeps a position searched to one depth from standing for itself at another.
	exactDepth bool
	table      table
	scale      scale
	order      ordering
	ply        int
	lists      [][]Move // by ply
	spare      []Move
	guesses    int // how often a score has rested on a position at the depth limit
}

func newEngine(algorithm string, b Board, options []core.Option) *engine {
	refuse(algorithm, options, "Record", "OrderBy", "Prune")
	maxBytes, _ := core.Lookup(options, "MaxMemory").(int)
	e := &engine{board: b, meter: core.NewMeter(algorithm, options), table: newTable(maxBytes)}
	e.guide, _ = b.(Guide)
	e.scout, _ = b.(Scout)
	return e
}

// vetKeys does without the table if that would mistake one position for another.
func (e *engine) vetKeys() {
	if !keysSuffice(e.board) {
		e.board = &forgetful{Board: e.board}
		e.addNote("The game's functions depend on more than the position, so the search could not save time by remembering positions.")
	}
}

// negamax returns the score of the position for me, the player to move, if it
// lies between alpha and beta. Otherwise it returns a bound.
func (e *engine) negamax(me Player, depth int, alpha, beta Score) Score {
	e.Nodes++
	low, high := -Unbounded, Unbounded
	if e.guide != nil {
		low, high = e.guide.Bounds()
		low, high = low.later(e.ply), high.later(e.ply)
		if low >= beta || high <= alpha || low == high {
			e.Leaves++
			return max(low, min(high, alpha))
		}
	}
	if depth == 0 {
		return e.settle(me, alpha, beta)
	}

	guesses := e.guesses
	known := entry{key: e.board.Key()}
	if e.exactDepth {
		known.key += uint64(depth) * 0xd6e8feb86659fd93
	}
	if slot := e.table.slot(known.key); slot.key == known.key {
		known.move = slot.move
		if int(slot.depth) >= depth {
			low, high = max(low, slot.low.later(e.ply)), min(high, slot.high.later(e.ply))
			if slot.depth != ToTheEnd {
				e.guesses++
			}
			if low >= beta || high <= alpha || low >= high {
				return max(low, min(high, alpha))
			}
		}
	}
	alpha, beta = max(alpha, low), min(beta, high)

	moves := e.orderedMoves(me, depth, known.move)
	if len(moves) == 0 {
		return e.evaluate(me, true)
	}
	if e.scout != nil && len(moves) > 1 {
		e.promoteRefutation(moves, depth, beta)
	}
	best, move := e.bestOfAll(moves, me, depth, alpha, beta)
	if e.stopped {
		return 0
	}
	best = max(low, min(high, best))
	if best > alpha {
		low, known.move = best, hint(move)
	}
	if best < beta {
		high = best
	}
	known.low, known.high, known.depth = low.later(-e.ply), high.later(-e.ply), int32(depth)
	if e.guesses == guesses {
		known.depth = ToTheEnd // no deeper search can change it
	}
	e.table.store(known)
	return best
}

// bestOfAll is bestOf for a guide's candidates. Since those may leave moves out,
// they prove nothing against me: before a loss or a last word, the others get their turn.
func (e *engine) bestOfAll(candidates []Move, me Player, depth int, alpha, beta Score) (Score, Move) {
	guesses := e.guesses
	best, move := e.bestOf(candidates, me, depth, alpha, beta)
	lost := best <= -WinIn(MaxPlies)
	if e.guide == nil || depth == ToTheEnd || e.stopped || best >= beta || !lost && e.guesses > guesses {
		return best, move
	}
	e.spare, _ = e.guide.Candidates(e.spare[:0], ToTheEnd)
	if len(e.spare) == len(candidates) {
		return best, move
	}
	others := slices.DeleteFunc(slices.Clone(e.spare), func(m Move) bool { return slices.Contains(candidates, m) })
	if score, m := e.bestOf(others, me, depth, max(alpha, best), beta); score > best {
		return score, m
	}
	return best, move
}

// bestOf tries moves until one reaches beta. It expects the first to be the
// best, and asks of the others only whether they are better.
func (e *engine) bestOf(moves []Move, me Player, depth int, alpha, beta Score) (best Score, move Move) {
	best = -Unbounded
	if !e.expand() {
		return best, move
	}
	below := shallower(depth)
	for i, m := range moves {
		var score Score
		if i == 0 {
			score = e.try(m, me, below, alpha, beta)
		} else if score = e.try(m, me, below, alpha, alpha+1); alpha < score && score < beta && !e.stopped {
			score = e.try(m, me, below, alpha, beta)
		}
		if e.stopped {
			break
		}
		if score > best {
			best, move, alpha = score, m, max(alpha, score)
		}
		if alpha >= beta {
			e.Cutoffs += min(len(moves)-i-1, 1)
			e.order.reward(m, me, depth)
			break
		}
	}
	return best, move
}

// try returns the score for me of playing m. A player may move twice in a row.
func (e *engine) try(m Move, me Player, depth int, alpha, beta Score) (score Score) {
	e.board.Play(m)
	e.ply++
	if e.board.Turn() == me {
		score = e.negamax(me, depth, alpha, beta)
	} else {
		score = -e.negamax(-me, depth, -beta, -alpha)
	}
	e.ply--
	e.board.Undo(m)
	return score
}

// settle scores a position at the depth limit. In the middle of an exchange its
// value would mislead, so the guide's tactics are played out first.
func (e *engine) settle(me Player, alpha, beta Score) Score {
	e.guesses++
	if e.guide == nil || e.meter.Stopped != core.NotStopped {
		return e.evaluate(me, false)
	}
	best, forced := -Unbounded, e.guide.Forced()
	if !forced {
		if best = e.evaluate(me, false); best >= beta {
			return best
		}
	}
	moves := e.guide.Tactics(e.list())
	if e.lists[e.ply] = moves; len(moves) == 0 {
		if forced {
			return e.evaluate(me, false)
		}
		return best
	}
	score, _ := e.bestOf(moves, me, 0, max(alpha, best), beta)
	return max(best, score)
}

func (e *engine) evaluate(me Player, finished bool) Score {
	e.Leaves++
	value := e.board.Value()
	e.values.add(value, finished)
	timed := e.guide == nil || value == Win || value == -Win
	return Score(me) * e.scale.score(value, timed).later(e.ply)
}

// expand counts an expansion, and reports whether the limits allow it.
func (e *engine) expand() bool {
	e.stopped = !e.meter.Expand() && !e.patient
	return !e.stopped
}

// list returns empty room for the moves of the current position.
func (e *engine) list() []Move {
	if e.ply >= len(e.lists) {
		e.addLists()
	}
	return e.lists[e.ply][:0]
}

func (e *engine) addLists() {
	checkLength(e.ply)
	const width = 8
	plies := min(e.ply+16, MaxPlies) - len(e.lists)
	e.lists = slices.AppendSeq(slices.Grow(e.lists, plies), slices.Chunk(make([]Move, plies*width), width))
}

func shallower(depth int) int {
	if depth == ToTheEnd {
		return depth
	}
	return max(depth-1, 0)
}
