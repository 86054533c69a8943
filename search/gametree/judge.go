package gametree

// WithEval returns b with another evaluation of its unfinished positions.
// A finished game keeps its winner, and outranks every evaluation.
func WithEval(b Board, eval func() int) Board {
	if guide, ok := b.(Guide); ok {
		return &judgedGuide{guide, eval}
	}
	return &judgedBoard{Board: b, eval: eval}
}

type judgedBoard struct {
	Board
	eval  func() int
	moves []Move
}

func (j *judgedBoard) Value() int {
	if j.moves = j.Moves(j.moves[:0]); len(j.moves) == 0 {
		return int(favoured(j.Board.Value())) * Win
	}
	return shortOfWin(j.eval())
}

type judgedGuide struct {
	Guide
	eval func() int
}

func (j *judgedGuide) Value() int {
	if j.Over() {
		return j.Guide.Value()
	}
	return shortOfWin(j.eval())
}

// readyMade reports whether b calls no function of a user's.
func readyMade(b Board) bool {
	_, guided := b.(Guide)
	_, judged := b.(*judgedGuide)
	return guided && !judged
}

func shortOfWin(value int) int { return max(1-Win, min(Win-1, value)) }
