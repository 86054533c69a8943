package games

import (
	"slices"

	"searchlab/search"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

const checkersQuietLimit = 80 // plies

type checkersCursor struct {
	timeline[checkersPosition]
}

func (b CheckersBoard) cursor() *checkersCursor {
	if b.now.turn == 0 {
		panic(misuse("the zero CheckersBoard has no pieces; use games.Checkers"))
	}
	return &checkersCursor{timeline: timeline[checkersPosition]{now: b.now, before: slices.Clip(b.before)}}
}

func (c *checkersCursor) Play(m move) {
	c.remember(c.now.key())
	c.now.play(route(m))
}

func (c *checkersCursor) drawn() bool {
	return c.now.quiet >= checkersQuietLimit || c.now.quiet >= 8 && c.thirdTime(c.now.key(), c.now.quiet)
}

func (c *checkersCursor) Moves(list []move) []move {
	if c.drawn() {
		return list
	}
	return c.now.moves(list)
}

func (c *checkersCursor) Value() int {
	switch {
	case c.now.stuck():
		return -int(c.now.turn) * search.Win
	case c.drawn():
		return 0
	}
	return c.now.estimate()
}

func (c *checkersCursor) Bounds() (low, high gametree.Score) {
	if c.drawn() && !c.now.stuck() {
		return exactly(0)
	}
	return openBounds()
}

func (c *checkersCursor) Candidates(list []move, _ int) ([]move, int) { return c.now.moves(list), 0 }
func (c *checkersCursor) Tactics(list []move) []move                  { return c.now.captures(list) }
func (c *checkersCursor) Forced() bool                                { return c.now.jumpers() != 0 }

func (c *checkersCursor) position() CheckersBoard {
	return CheckersBoard{c.now, c.before.recent(c.now.quiet)}
}

func (c *checkersCursor) State() any {
	return CheckersBoard{c.now, slices.Clone(c.position().before)}
}

func (c *checkersCursor) Key() uint64 {
	return c.now.key() ^ c.clockKey(c.now.quiet, checkersQuietLimit)
}

func (c *checkersCursor) Turn() search.Player         { return c.now.turn }
func (c *checkersCursor) Over() bool                  { return c.now.stuck() || c.drawn() }
func (c *checkersCursor) Choice(m move) any           { return c.Name(m) }
func (c *checkersCursor) Side(p search.Player) string { return sideName(p, "White", "Black") }
func (c *checkersCursor) Draw() show.Picture          { return c.position().Draw() }
