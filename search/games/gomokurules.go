package games

import (
	"fmt"
	"sync"

	"searchlab/search"
	"searchlab/search/show"
)

// A line is a place for k stones in a row.
type line struct{ first, step int }

// A geometry lists the lines of a board, and those through each cell.
type geometry struct {
	all     []line
	through [][]int32
	weight  []int // of a line, by its stones
}

var geometries sync.Map // [3]int{rows, cols, k} → *geometry

func geometryOf(rows, cols, k int) *geometry {
	if g, ok := geometries.Load([3]int{rows, cols, k}); ok {
		return g.(*geometry)
	}
	g := &geometry{through: make([][]int32, rows*cols), weight: make([]int, k+2)}
	for cell := range rows * cols {
		for _, d := range [...]show.Spot{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}} {
			if onBoard(cell/cols+(k-1)*d.Row, cell%cols+(k-1)*d.Col, rows, cols) {
				l := line{cell, d.Row*cols + d.Col}
				for i := range k {
					g.through[cell+i*l.step] = append(g.through[cell+i*l.step], int32(len(g.all)))
				}
				g.all = append(g.all, l)
			}
		}
	}
	for stones := 1; stones <= k; stones++ {
		g.weight[stones] = 1 << (3 * max(0, stones-1-max(0, k-6))) // 1, 8, 64, …
	}
	geometries.Store([3]int{rows, cols, k}, g)
	return g
}

// A gomokuCursor keeps count of the stones in every line. A move is a cell.
type gomokuCursor struct {
	*geometry
	board  GomokuBoard // its cells are those of the start
	cells  []byte
	played []int
	taken  [len(letters) + 4]uint32 // a bit for each stone, by row, with two empty rows at each end
	empty  int
	key    uint64
	stones [][2]uint8 // by line and player
	lines  [2][]int   // by player and number of stones: the lines free of the opponent
	merits []int
}

func (b GomokuBoard) cursor() *gomokuCursor {
	if b.k == 0 {
		panic(misuse("the zero GomokuBoard has no squares; use games.TicTacToe, games.Gomoku or games.InARow"))
	}
	c := &gomokuCursor{geometry: geometryOf(b.rows, b.cols, b.k), board: b, cells: []byte(b.cells), empty: len(b.cells)}
	c.stones = make([][2]uint8, len(c.all))
	counts := make([]int, 2*(b.k+1))
	c.lines = [2][]int{counts[:b.k+1], counts[b.k+1:]}
	c.lines[0][0], c.lines[1][0] = len(c.all), len(c.all)
	for cell, stone := range c.cells {
		if stone != '.' {
			c.count(cell, index(stoneOwner(stone)), 1)
		}
	}
	return c
}

// count adds a stone to the tallies, or with a change of -1 takes it out.
func (c *gomokuCursor) count(cell, player, change int) {
	c.empty -= change
	c.taken[cell/c.board.cols+2] ^= 1 << (cell % c.board.cols)
	c.key ^= scramble(uint64(2*cell + player))
	mine, theirs := c.lines[player], c.lines[1-player]
	for _, l := range c.through[cell] {
		stones := &c.stones[l]
		before, against := int(stones[player&1]), stones[^player&1]
		stones[player&1] = uint8(before + change)
		if against == 0 {
			mine[before]--
			mine[before+change]++
		}
		if before == 0 || before+change == 0 {
			theirs[against] -= change
		}
	}
}

func (c *gomokuCursor) Play(m move) {
	c.count(int(m), index(c.board.turn), 1)
	c.cells[m], c.played = "XO"[index(c.board.turn)], append(c.played, int(m))
	c.board.turn = -c.board.turn
}

func (c *gomokuCursor) Undo(m move) {
	c.board.turn = -c.board.turn
	c.cells[m], c.played = '.', c.played[:len(c.played)-1]
	c.count(int(m), index(c.board.turn), -1)
}

func (c *gomokuCursor) Over() bool {
	return c.empty == 0 || c.lines[0][c.board.k]+c.lines[1][c.board.k] > 0
}

func (c *gomokuCursor) Moves(list []move) []move {
	if c.Over() {
		return list
	}
	for cell, stone := range c.cells {
		if stone == '.' {
			list = append(list, move(cell))
		}
	}
	return list
}

func (c *gomokuCursor) Value() (value int) {
	switch k := c.board.k; {
	case c.lines[0][k] > 0:
		return search.Win
	case c.lines[1][k] > 0:
		return -search.Win
	}
	for stones, lines := range c.lines[0] {
		value += c.weight[stones] * (lines - c.lines[1][stones])
	}
	return value
}

func (c *gomokuCursor) Parse(text string) (move, error) {
	b := c.board
	s, ok := parseSpot(text, b.rows, b.cols)
	if !ok {
		return 0, fmt.Errorf("%q is not a square; they go from a1 to %s", text, spotName(show.Spot{Col: b.cols - 1}, b.rows))
	}
	cell := s.Row*b.cols + s.Col
	if c.cells[cell] != '.' {
		return 0, fmt.Errorf("%s is taken by %c", spotName(s, b.rows), c.cells[cell])
	}
	return move(cell), nil
}

func (c *gomokuCursor) position() GomokuBoard {
	b := c.board
	if len(c.played) > 0 {
		b.cells, b.last = string(c.cells), c.played[len(c.played)-1]
	}
	return b
}

func (c *gomokuCursor) Turn() search.Player         { return c.board.turn }
func (c *gomokuCursor) Key() uint64                 { return c.key + uint64(c.board.turn) }
func (c *gomokuCursor) State() any                  { return c.position() }
func (c *gomokuCursor) Choice(m move) any           { return c.Name(m) }
func (c *gomokuCursor) Name(m move) string          { return spotName(c.board.spot(int(m)), c.board.rows) }
func (c *gomokuCursor) Side(p search.Player) string { return sideName(p, "X", "O") }
func (c *gomokuCursor) Draw() show.Picture          { return c.position().Draw() }
