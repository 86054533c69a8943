package search

import (
	"searchlab/search/core"
	"searchlab/search/gametree"
)

// WithEval returns g with eval as its estimate of unfinished positions; high is
// good for Max. A finished game is worth Win, 0 or -Win, whatever eval says.
func WithEval[S, M any](g Playable[S, M], eval func(S) int) Playable[S, M] {
	if g == nil || eval == nil {
		panic(core.Misuse("WithEval needs a game and an evaluation, not nil"))
	}
	return evaluated[S, M]{g, eval}
}

type evaluated[S, M any] struct {
	game Playable[S, M]
	eval func(S) int
}

func (e evaluated[S, M]) Begin() Cursor[S, M] { return e.game.Begin().judgedBy(e.eval) }

func (e evaluated[S, M]) String() string { return describeGame(e.Begin().Board.Draw()) }

// judgedBy returns c with another evaluation, unless that is nil.
func (c Cursor[S, M]) judgedBy(eval func(S) int) Cursor[S, M] {
	if eval == nil {
		return c
	}
	judged := c
	judged.Board = gametree.WithEval(c.Board, func() int { return eval(c.Now()) })
	if c.Given != nil {
		given := *c.Given
		given.Value = func(board any) int {
			if given.Moves(board) == 0 {
				return c.Given.Value(board)
			}
			return eval(board.(S))
		}
		judged.Given = &given
	}
	return judged
}
