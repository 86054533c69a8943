package games

import (
	"slices"

	"searchlab/search"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

const chessQuietLimit = 100 // plies

type chessCursor struct {
	timeline[chessPosition]
	merits []int
}

func (b ChessBoard) cursor() *chessCursor {
	if b.now.number == 0 {
		panic(misuse("the zero ChessBoard has no pieces; use games.Chess"))
	}
	return &chessCursor{timeline: timeline[chessPosition]{now: b.now, before: slices.Clip(b.before)}}
}

func (c *chessCursor) Play(m move) {
	c.remember(c.now.key())
	c.now.play(chessMove(m))
}

// drawn reports whether a rule ends the game although there may be moves.
func (c *chessCursor) drawn() bool {
	p := &c.now
	return p.quiet >= chessQuietLimit || p.dead() || p.quiet >= 8 && c.thirdTime(p.key(), p.quiet)
}

func (c *chessCursor) Moves(list []move) []move {
	if c.drawn() {
		return list
	}
	return c.now.moves(list, false)
}

func (c *chessCursor) Value() int {
	switch stuck := !c.now.canMove(); {
	case stuck && c.now.checked:
		return -int(c.now.turn()) * search.Win
	case stuck || c.drawn():
		return 0
	}
	return c.now.estimate()
}

func (c *chessCursor) Bounds() (low, high gametree.Score) {
	if c.drawn() && c.Value() == 0 {
		return exactly(0)
	}
	return openBounds()
}

// Candidates puts first the captures that look sound.
func (c *chessCursor) Candidates(list []move, _ int) ([]move, int) {
	list = c.now.moves(list, false)
	return list, c.rank(list)
}

// Tactics follows sound captures and promotions, and every way out of check.
func (c *chessCursor) Tactics(list []move) []move {
	list = c.now.moves(list, !c.now.checked)
	sound := c.rank(list)
	if c.now.checked {
		return list
	}
	return list[:sound]
}

func (c *chessCursor) Forced() bool { return c.now.checked }

// rank brings the moves that win material to the front, and returns their number.
func (c *chessCursor) rank(list []move) int {
	c.merits = c.merits[:0]
	for i, m := range list {
		if merit := c.now.gain(chessMove(m)); merit > 0 {
			list[i], list[len(c.merits)] = list[len(c.merits)], m
			c.merits = append(c.merits, merit)
		}
	}
	gametree.SortMoves(list[:len(c.merits)], c.merits)
	return len(c.merits)
}

func (c *chessCursor) position() ChessBoard { return ChessBoard{c.now, c.before.recent(c.now.quiet)} }

func (c *chessCursor) State() any                  { return ChessBoard{c.now, slices.Clone(c.position().before)} }
func (c *chessCursor) Turn() search.Player         { return c.now.turn() }
func (c *chessCursor) Over() bool                  { return c.drawn() || !c.now.canMove() }
func (c *chessCursor) Key() uint64                 { return c.now.key() ^ c.clockKey(c.now.quiet, chessQuietLimit) }
func (c *chessCursor) Choice(m move) any           { return c.Name(m) }
func (c *chessCursor) Side(p search.Player) string { return sideName(p, "White", "Black") }
func (c *chessCursor) Draw() show.Picture          { return c.position().Draw() }
