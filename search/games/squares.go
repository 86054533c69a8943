package games

import (
	"math/bits"

	"searchlab/search/show"
)

// A square of an 8×8 board: a1 is 0, b1 is 1, h8 is 63.
type square uint8

// squares is a set of them, one bit each.
type squares uint64

const (
	fileA squares = 0x0101010101010101
	fileH         = fileA << 7
	rank1 squares = 0xff
	rank8         = rank1 << 56
	dark  squares = 0xaa55aa55aa55aa55
)

type direction struct{ rank, file int }

// compass lists first the four directions in which squares ascend, and then their opposites.
var compass = [8]direction{{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}}

func squareAt(row, col int) square { return square((7-row)*8 + col) }

func (s square) rank() int       { return int(s >> 3) }
func (s square) file() int       { return int(s & 7) }
func (s square) set() squares    { return 1 << (s & 63) }
func (s square) spot() show.Spot { return show.Spot{Row: 7 - s.rank(), Col: s.file()} }
func (s square) String() string  { return spotName(s.spot(), 8) }

// step returns the square one step away, as a set that is empty off the board.
func (s square) step(d direction) squares {
	if rank, file := s.rank()+d.rank, s.file()+d.file; onBoard(rank, file, 8, 8) {
		return square(rank*8 + file).set()
	}
	return 0
}

func parseSquare(name string) (square, bool) {
	s, ok := parseSpot(name, 8, 8)
	return squareAt(s.Row, s.Col), ok
}

func (s squares) count() int    { return bits.OnesCount64(uint64(s)) }
func (s squares) first() square { return square(bits.TrailingZeros64(uint64(s))) }

// all yields the squares in ascending order.
func (s squares) all(yield func(square) bool) {
	for ; s != 0 && yield(s.first()); s &= s - 1 {
	}
}

// distance returns the number of king's moves between two squares.
func distance(a, b square) int {
	return max(a.rank()-b.rank(), b.rank()-a.rank(), a.file()-b.file(), b.file()-a.file())
}
