package games

import (
	"fmt"
	"strconv"

	"searchlab/search"
	"searchlab/search/show"
)

// A rackCursor plays Connect Four. A move is a column, from 0.
type rackCursor struct {
	ply   int // the number of discs
	stack [64]rackFrame
	made  [8]discs // by column, the threats after each of the last candidates
}

type rackFrame struct {
	ConnectFourBoard
	myThreats, theirThreats discs
}

func (b ConnectFourBoard) cursor() *rackCursor {
	c := &rackCursor{ply: b.all.count()}
	*c.here() = rackFrame{b, b.mine.threats(), (b.all ^ b.mine).threats()}
	return c
}

func (c *rackCursor) here() *rackFrame { return &c.stack[c.ply&63] }

func (c *rackCursor) Play(m move) {
	f, g := c.here(), &c.stack[(c.ply+1)&63]
	disc := f.all.playable() & wholeColumn(m)
	g.mine, g.all, g.last = f.all^f.mine, f.all|disc, disc
	g.myThreats, g.theirThreats = f.theirThreats, (f.mine | disc).threats()
	c.ply++
}

func (c *rackCursor) Undo(move) { c.ply-- }

func (c *rackCursor) Moves(list []move) []move {
	if c.Over() {
		return list
	}
	for col := range move(rackCols) {
		if c.here().all.playable()&wholeColumn(col) != 0 {
			list = append(list, col)
		}
	}
	return list
}

func (c *rackCursor) Parse(text string) (move, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > rackCols {
		return 0, fmt.Errorf("%q is not a column; they go from 1 to %d", text, rackCols)
	}
	if c.here().all.playable()&wholeColumn(move(n-1)) == 0 {
		return 0, fmt.Errorf("column %d is full", n)
	}
	return move(n - 1), nil
}

func (c *rackCursor) position() ConnectFourBoard  { return c.here().ConnectFourBoard }
func (c *rackCursor) Turn() search.Player         { return search.Player(1 - 2*(c.ply&1)) }
func (c *rackCursor) Over() bool                  { return c.here().Over() }
func (c *rackCursor) Value() int                  { return c.here().Value() }
func (c *rackCursor) Key() uint64                 { return c.here().Key() }
func (c *rackCursor) State() any                  { return c.position() }
func (c *rackCursor) Choice(m move) any           { return c.Name(m) }
func (c *rackCursor) Name(m move) string          { return strconv.Itoa(int(m) + 1) }
func (c *rackCursor) Side(p search.Player) string { return sideName(p, "Red", "Yellow") }
func (c *rackCursor) Draw() show.Picture          { return c.position().Draw() }
