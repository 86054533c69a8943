package puzzles

import (
	"math"
	"math/bits"

	"searchlab/search"
)

// A Grid is the puzzle of getting from one square to another among walls.
// Make one with [Maze], [KingsWalk], [KnightsPath], [RandomMaze] or [ReadMaze].
// Its methods that change it return a changed copy.
type Grid struct {
	Start, Goal Square

	rows, cols int
	ground     []ground // row by row
	rough      bool     // whether any square costs more than 1
	piece      Piece
	exits      []uint8 // by square: bit i is set if the piece's step i is allowed
}

// ground is what it costs to enter a square, or else wall or water.
type ground uint8

const (
	wall  ground = 0
	open  ground = 1
	water ground = 10 // costs 1, and connects only with water
)

// terrain is 0 for a wall, 1 for land and 2 for water. A step stays on one of the two.
var terrain = [...]uint8{wall: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, water: 2}

// A Piece is a way to move over a [Grid].
type Piece int

// The ways to move. Steps are tried clockwise: from up, or for a knight from
// one down and two to the right.
const (
	Walker Piece = iota // one square up, right, down or left
	King                // one square in eight directions, each at cost 1
	Knight              // a knight's jump, over anything
	Octile              // like a king, but a diagonal costs √2 and needs both squares beside it free
)

var (
	walkerSteps = [8]Square{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	kingSteps   = [8]Square{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}
)

func (p Piece) steps() *[8]Square {
	switch p {
	case Walker:
		return &walkerSteps
	case King, Octile:
		return &kingSteps
	case Knight:
		return &knightSteps
	}
	panic(mistake("a piece is Walker, King, Knight or Octile, not %d", p))
}

// EmptyGrid returns a grid with no walls, for a walker from the top left to the
// bottom right.
func EmptyGrid(rows, cols int) Grid {
	needSize(rows, cols)
	g := Grid{rows: rows, cols: cols, Goal: Square{rows - 1, cols - 1}, ground: make([]ground, rows*cols)}
	for i := range g.ground {
		g.ground[i] = open
	}
	return g.For(Walker)
}

// KingsWalk is a [Maze] for a chess king.
func KingsWalk(text string) Grid { return Maze(text).For(King) }

// KnightsPath is a knight's way across an empty board, between squares with
// names such as "a1".
func KnightsPath(size int, from, to string) Grid {
	return EmptyGrid(size, size).For(Knight).Between(named(from, size, size), named(to, size, size))
}

// For returns the grid with another way to move.
func (g Grid) For(piece Piece) Grid {
	g.piece, g.exits = piece, make([]uint8, len(g.ground))
	for i, step := range piece.steps() {
		if step != (Square{}) {
			g.allow(step, 1<<i)
		}
	}
	return g
}

// allow sets a bit in the exits of each square from which the step can be taken.
func (g *Grid) allow(step Square, bit uint8) {
	down, across := step.Row*g.cols, step.Col
	for row := max(0, -step.Row); row < min(g.rows, g.rows-step.Row); row++ {
		for at := row*g.cols + max(0, -across); at < (row+1)*g.cols-max(0, across); at++ {
			here := terrain[g.ground[at]]
			passable := here & terrain[g.ground[at+down+across]]
			if g.piece == Octile {
				passable &= terrain[g.ground[at+down]] & terrain[g.ground[at+across]]
			}
			g.exits[at] |= bit * uint8(isSet(uint32(passable)))
		}
	}
}

// Between returns the grid with another start and goal.
func (g Grid) Between(start, goal Square) Grid {
	g.Start, g.Goal = start, goal
	g.checkEnds()
	return g
}

func (g *Grid) checkEnds() {
	if g.rows == 0 {
		panic(mistake("this Grid is empty; make one with Maze or ReadMaze"))
	}
	g.needOpen("start", g.Start)
	g.needOpen("goal", g.Goal)
}

func (g *Grid) needOpen(name string, s Square) {
	switch {
	case s == nowhere:
		panic(mistake("this map has no %s; choose its ends with Between", name))
	case !s.within(g.rows, g.cols):
		panic(mistake("the %s %v is outside the %d×%d grid", name, s, g.rows, g.cols))
	case g.groundAt(s) == wall:
		panic(mistake("the %s %v is in a wall", name, s))
	}
}

// nowhere is the start and the goal of a map that has none.
var nowhere = Square{-1, -1}

// Size returns the number of rows and of columns.
func (g Grid) Size() (rows, cols int) { return g.rows, g.cols }

// Wall tells whether a square is a wall or outside the grid.
func (g Grid) Wall(s Square) bool { return g.groundAt(s) == wall }

func (g *Grid) groundAt(s Square) ground {
	if !s.within(g.rows, g.cols) {
		return wall
	}
	return g.ground[s.Row*g.cols+s.Col]
}

// Problem has the squares as its states.
func (g Grid) Problem() search.Problem[Square] {
	g.checkEnds()
	goal, rows, cols, exits, steps := g.Goal, g.rows, g.cols, g.exits, g.piece.steps()
	appendNext := func(next []Square, s Square) []Square {
		if !s.within(rows, cols) || exits[s.Row*cols+s.Col] == 0 {
			g.needOpen("square", s)
		}
		for left := exits[s.Row*cols+s.Col]; left != 0; left &= left - 1 {
			next = append(next, s.plus(steps[bits.TrailingZeros8(left)&7]))
		}
		return next
	}
	next := func(s Square) []Square { return appendNext(nil, s) }
	p := search.Problem[Square]{
		Start:      g.Start,
		Goal:       func(s Square) bool { return s == goal },
		Goals:      []Square{goal},
		Next:       next,
		Previous:   next,
		AppendNext: appendNext,
		Index: func(s Square) int {
			if !s.within(rows, cols) {
				g.needOpen("square", s)
			}
			return s.Row*cols + s.Col
		},
		Size: len(g.ground),
	}
	if g.rough {
		p.Cost = g.roughCost
	} else if g.piece == Octile {
		p.Cost = octileCost
	}
	return search.Compiled(p)
}

func (g *Grid) roughCost(from, to Square) float64 {
	cost := float64(g.groundAt(to))
	if g.piece == Octile {
		return cost * octileCost(from, to)
	}
	return cost
}

func octileCost(from, to Square) float64 {
	if from.Row != to.Row && from.Col != to.Col {
		return math.Sqrt2
	}
	return 1
}

// Manhattan is the distance to the goal for a walker with no walls in the way.
func (g Grid) Manhattan(s Square) float64 {
	long, short := gaps(s, g.Goal)
	return long + short
}

// Chebyshev is the distance to the goal for a king with no walls in the way.
func (g Grid) Chebyshev(s Square) float64 {
	long, _ := gaps(s, g.Goal)
	return long
}

// Octile is the distance to the goal for [Octile] moves with no walls in the way.
func (g Grid) Octile(s Square) float64 {
	long, short := gaps(s, g.Goal)
	return long + float64((math.Sqrt2-1)*short)
}

// Euclidean is the straight-line distance to the goal.
func (g Grid) Euclidean(s Square) float64 { return math.Hypot(gaps(s, g.Goal)) }

// Jumps is a number of moves that a knight cannot reach the goal in fewer than.
func (g Grid) Jumps(s Square) float64 {
	long, short := gaps(s, g.Goal)
	jumps := int(math.Ceil(max(long/2, (long+short)/3)))
	return float64(jumps + (jumps+int(long+short))%2) // each jump changes the square's colour
}

func gaps(a, b Square) (long, short float64) {
	rows, cols := abs(a.Row-b.Row), abs(a.Col-b.Col)
	return float64(max(rows, cols)), float64(min(rows, cols))
}
