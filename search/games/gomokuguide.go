package games

import (
	"math/bits"
	"slices"

	"searchlab/search"
	"searchlab/search/gametree"
)

// What gomoku can tell the strong search.

func (c *gomokuCursor) Bounds() (low, high gametree.Score) {
	switch {
	case c.Over():
		return exactly(gametree.Score(int(c.board.turn)*c.Value()/search.Win) * gametree.WinIn(0))
	case c.lines[index(c.board.turn)][c.board.k-1] > 0:
		return exactly(gametree.WinIn(1))
	}
	return -gametree.WinIn(2), gametree.WinIn(3)
}

// lineWith returns a line where a player has n stones and the opponent none, or nil.
func (c *gomokuCursor) lineWith(player, n int) *line {
	if c.lines[player][n] == 0 {
		return nil
	}
	var wanted [2]uint8
	wanted[player] = uint8(n)
	if last := len(c.played) - 1; last >= 0 { // most likely the last stone made it
		for _, l := range c.through[c.played[last]] {
			if c.stones[l] == wanted {
				return &c.all[l]
			}
		}
	}
	return &c.all[slices.Index(c.stones, wanted)]
}

// Tactics lists what is urgent, or else the forks: cells that leave two lines one stone short.
func (c *gomokuCursor) Tactics(list []move) []move {
	if cell, ok := c.urgent(); ok {
		return append(list, cell)
	}
	me, nearly := index(c.board.turn), c.board.k-2
	if nearly < 1 || c.lines[me][nearly] < 2 {
		return list
	}
	var wanted [2]uint8
	wanted[me] = uint8(nearly)
	c.merits = c.merits[:0] // the empty cells of such lines
	for l, stones := range c.stones {
		for i := 0; stones == wanted && i < c.board.k; i++ {
			if cell := c.all[l].first + i*c.all[l].step; c.cells[cell] == '.' {
				if slices.Contains(c.merits, cell) && !slices.Contains(list, move(cell)) {
					list = append(list, move(cell))
				}
				c.merits = append(c.merits, cell)
			}
		}
	}
	return list
}

func (c *gomokuCursor) Forced() bool { return c.lines[0][c.board.k-1]+c.lines[1][c.board.k-1] > 0 }

// urgent returns the cell that completes a line, or else blocks one that the opponent could complete.
func (c *gomokuCursor) urgent() (move, bool) {
	me := index(c.board.turn)
	for _, player := range [2]int{me, 1 - me} {
		if l := c.lineWith(player, c.board.k-1); l != nil {
			cell := l.first
			for c.cells[cell] != '.' {
				cell += l.step
			}
			return move(cell), true
		}
	}
	return 0, false
}

// Candidates ranks the cells by what a stone there would build and block. On a
// large board a limited search looks only near the stones.
func (c *gomokuCursor) Candidates(list []move, depth int) ([]move, int) {
	if cell, ok := c.urgent(); ok {
		return append(list, cell), 1
	}
	c.merits = c.merits[:0]
	for row := range c.board.rows {
		wanted := uint32(1)<<c.board.cols - 1
		if depth != gametree.ToTheEnd && len(c.cells) > smallGomoku {
			wanted &= c.nearStones(row)
		}
		for wanted &^= c.taken[row+2]; wanted != 0; wanted &= wanted - 1 {
			cell := row*c.board.cols + bits.TrailingZeros32(wanted)
			list, c.merits = append(list, move(cell)), append(c.merits, c.merit(cell))
		}
	}
	if len(list) == 0 {
		return append(list, move(c.board.rows/2*c.board.cols+c.board.cols/2)), 1
	}
	gametree.SortMoves(list, c.merits)
	return list, len(list)
}

// nearStones returns the columns of a row that are at most two steps from a stone, in a straight line.
func (c *gomokuCursor) nearStones(row int) uint32 {
	around := c.taken[row : row+5]
	one, two := around[1]|around[2]|around[3], around[0]|around[2]|around[4]
	return one | one<<1 | one>>1 | two | two<<2 | two>>2
}

func (c *gomokuCursor) merit(cell int) (merit int) {
	me := index(c.board.turn)
	for _, l := range c.through[cell] {
		mine, theirs := c.stones[l][me&1], c.stones[l][^me&1]
		if theirs == 0 {
			merit += 3 * c.weight[mine+1]
		}
		if mine == 0 {
			merit += 2 * c.weight[theirs+1]
		}
	}
	return merit
}
