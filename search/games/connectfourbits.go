package games

import "math/bits"

// discs is a set of Connect Four squares. Each column has seven bits from the
// bottom up. The seventh stays clear, so that no line wraps around.
type discs uint64

const (
	rackRows, rackCols = 6, 7
	columnBits         = rackRows + 1

	firstColumn discs = 1<<rackRows - 1
	bottomRow   discs = (1<<(columnBits*rackCols) - 1) / (1<<columnBits - 1)
	wholeRack         = bottomRow * firstColumn
	oddRows           = bottomRow * 0b010101 // the first, third and fifth
	evenRows          = oddRows << 1
)

// rackSteps are the shifts to the next square of a line: up, right, and the diagonals.
var rackSteps = [4]int{1, columnBits, columnBits - 1, columnBits + 1}

func discAt(row, col int) discs { return 1 << (col*columnBits + rackRows - 1 - row) }

func wholeColumn(col move) discs { return firstColumn << (col * columnBits & 63) }

func (d discs) count() int { return bits.OnesCount64(uint64(d)) }

// column returns the column of the lowest bit.
func (d discs) column() int { return bits.TrailingZeros64(uint64(d)) / columnBits }

// playable returns the squares where the next disc can land.
func (d discs) playable() discs { return (d + bottomRow) & wholeRack }

// fours returns the squares where four in a row begin, in one direction.
func (d discs) fours(step int) discs {
	pairs := d & (d >> step)
	return pairs & (pairs >> (2 * step))
}

func (d discs) hasFour() bool {
	return d.fours(1)|d.fours(columnBits)|d.fours(columnBits-1)|d.fours(columnBits+1) != 0
}

// completers returns the squares that would make four in a row, in one direction.
func (d discs) completers(step int) discs {
	before, after := d<<step, d>>step
	return before&(d<<(2*step))&(after|d<<(3*step)) | after&(d>>(2*step))&(before|d>>(3*step))
}

// threats returns the squares, taken or not, that would make four in a row.
func (d discs) threats() discs {
	return (d<<1&(d<<2)&(d<<3) | d.completers(columnBits) | d.completers(columnBits-1) | d.completers(columnBits+1)) & wholeRack
}

// lines counts the lines that are free of the opponent, by how many discs of d they hold.
func (d discs) lines(opponent discs) (counts [5]int) {
	for _, step := range rackSteps {
		open := (wholeRack &^ opponent).fours(step)
		// Add the four squares of every line at once, in binary.
		a, b, c, e := d, d>>step, d>>(2*step), d>>(3*step)
		ones, twos, fours := a^b^c^e, a&b^c&e^(a^b)&(c^e), a&b&c&e
		counts[0] += (open &^ (a | b | c | e)).count()
		counts[1] += (open & ones &^ twos).count()
		counts[2] += (open & twos &^ ones).count()
		counts[3] += (open & ones & twos).count()
		counts[4] += (open & fours).count()
	}
	return counts
}

func (d discs) promise(opponent discs) int {
	lines := d.lines(opponent)
	return lines[1] + 4*lines[2] + 16*lines[3]
}
