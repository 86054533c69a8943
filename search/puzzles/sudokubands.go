package puzzles

import (
	"fmt"
	"math/bits"
	"sync"

	"searchlab/search/core"
	"searchlab/search/frontend"
)

// This is the quick solver for 9×9 grids. It backtracks too, but between guesses
// it draws every conclusion that a few table look-ups can.
//
// A band is three rows, and its 27 cells are the bits of one word. The three
// cells that a row shares with a box are a triad. In a band, a digit takes one
// triad from each row and each box, which it can do in only six ways. Working on
// bands in this way is the idea of the solver known as JCZSolve.

// bandGrid holds what is still possible.
type bandGrid struct {
	places   [32]uint32 // at [9*band + digit]: the cells where the digit may stand
	unsolved [3]uint32  // by band
}

const (
	wholeBand   = 1<<27 - 1
	firstColumn = 1 | 1<<9 | 1<<18
)

type bandTables struct {
	triads      [512]uint8  // for a row: which of its triads are occupied
	completable [512]uint32 // for a band's occupied triads: the cells of those that are in one of the six ways
	claimed     [512]uint32 // for a band's occupied columns: the cells of each that is alone in its box
	single      [512]uint16 // for a row: itself if it has one cell, or else 0
	peers       [32]uint32  // for a cell: the others in its row and its box
}

var tablesForBands = sync.OnceValue(func() *bandTables {
	t := new(bandTables)
	for set := range uint32(512) {
		for box := range 3 {
			part := set & (7 << (3 * box))
			t.triads[set] |= uint8(isSet(part) << box)
			if bits.OnesCount32(part) == 1 {
				t.claimed[set] |= part * firstColumn
			}
		}
		for _, box := range [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if set>>box[0]&(set>>(3+box[1]))&(set>>(6+box[2]))&1 == 1 {
				t.completable[set] |= 7<<(3*box[0]) | 7<<(9+3*box[1]) | 7<<(18+3*box[2])
			}
		}
		if bits.OnesCount32(set) == 1 {
			t.single[set] = uint16(set)
		}
	}
	for cell := range 27 {
		t.peers[cell] = (511<<(cell/9*9) | 7*firstColumn<<(cell%9/3*3)) &^ (1 << cell)
	}
	return t
})

type bandSolver struct {
	*bandTables
	limit, count, guesses int
	first                 bandGrid
	progress              *core.Progress
}

// solveBands returns the first solution, or the cells as they were, and counts
// the solutions up to a limit.
func solveBands(cells string, limit int) (string, int) {
	s := bandSolver{bandTables: tablesForBands(), limit: limit}
	defer func() { s.progress.Close() }()
	g := bandGrid{unsolved: [3]uint32{wholeBand, wholeBand, wholeBand}}
	var given [3][10]uint32
	for band := range given {
		for cell, digit := range []byte(cells[27*band:][:27]) {
			given[band][digit] |= 1 << cell
		}
		for digit, own := range given[band][1:] {
			places := given[band][0] | own
			for ; own != 0; own &= own - 1 {
				places &^= s.peers[bits.TrailingZeros32(own)&31]
			}
			if given[band][1+digit]&^places != 0 {
				return cells, 0
			}
			g.places[9*band+digit] = places
		}
	}
	if s.search(&g, wholeBand); s.count == 0 {
		return cells, 0
	}
	var solution [81]byte
	for i, places := range s.first.places[:27] {
		for ; places != 0; places &= places - 1 {
			solution[i/9*27+bits.TrailingZeros32(places)] = byte(i%9 + 1)
		}
	}
	return string(solution[:]), s.count
}

// search draws conclusions from the words of g.places that have changed, one bit
// each, and then guesses: a digit is in a cell, or else it is not.
func (s *bandSolver) search(g *bandGrid, changed uint32) {
	for s.count < s.limit && s.propagate(g, changed) {
		var pairs [3]uint32
		var possible bool
		if changed, possible = s.fillSingles(g, &pairs); !possible {
			return
		} else if changed != 0 {
			continue
		}
		if g.unsolved == [3]uint32{} {
			if s.count++; s.count == 1 {
				s.first = *g
			}
			return
		}
		if s.guesses++; s.guesses%4096 == 0 {
			s.pause()
		}
		word, cell := s.choose(g, &pairs)
		guess := *g
		guess.places[word&31] &^= s.peers[cell&31]
		changed = 1 << word
		s.search(&guess, changed)
		g.places[word&31] &^= 1 << cell
	}
}

// propagate goes on until no word changes. It returns false at a contradiction.
func (s *bandSolver) propagate(g *bandGrid, changed uint32) bool {
	t := s.bandTables
	for changed != 0 {
		word := uint(bits.TrailingZeros32(changed))
		changed &= changed - 1
		places := g.places[word&31]
		places &= t.completable[(uint(t.triads[places&511])|uint(t.triads[places>>9&511])<<3|uint(t.triads[places>>18&511])<<6)&511]
		if places == 0 {
			return false
		}
		g.places[word&31] = places

		// A box that needs the digit in one column takes that column from the other bands.
		claimed := t.claimed[(places|places>>9|places>>18)&511]
		above, below := otherBands[word&31][0]&31, otherBands[word&31][1]&31
		changed |= uint32(isSet(g.places[above]&claimed))<<above | uint32(isSet(g.places[below]&claimed))<<below
		g.places[above] &^= claimed
		g.places[below] &^= claimed

		// A row that has one place for the digit takes that cell from the other digits.
		band := word * 57 >> 9 // word / 9
		solved := uint32(t.single[places&511]) | uint32(t.single[places>>9&511])<<9 | uint32(t.single[places>>18&511])<<18
		if solved &= g.unsolved[band]; solved != 0 {
			g.unsolved[band] &^= solved
			changed |= takeCells((*[9]uint32)(g.places[9*band:]), solved) << (9 * band & 31) &^ (1 << (word & 31))
			g.places[word&31] = places
		}
	}
	return true
}

var otherBands = [32][2]uint8{
	{9, 18}, {10, 19}, {11, 20}, {12, 21}, {13, 22}, {14, 23}, {15, 24}, {16, 25}, {17, 26},
	{0, 18}, {1, 19}, {2, 20}, {3, 21}, {4, 22}, {5, 23}, {6, 24}, {7, 25}, {8, 26},
	{0, 9}, {1, 10}, {2, 11}, {3, 12}, {4, 13}, {5, 14}, {6, 15}, {7, 16}, {8, 17},
}

// takeCells removes cells from all of a band's digits, and tells which had any.
func takeCells(digits *[9]uint32, cells uint32) (had uint32) {
	for d := 8; d >= 0; d-- {
		had = 2*had + uint32(isSet(digits[d]&cells))
		digits[d] &^= cells
	}
	return had
}

// fillSingles fills the cells that have one candidate, and notes those with two.
func (s *bandSolver) fillSingles(g *bandGrid, pairs *[3]uint32) (changed uint32, possible bool) {
	for band := range pairs {
		digits := (*[9]uint32)(g.places[9*band:])
		var once, twice, thrice uint32
		for _, places := range digits {
			once, twice, thrice = once|places, twice|once&places, thrice|twice&places
		}
		if once != wholeBand {
			return 0, false
		}
		pairs[band] = twice &^ thrice
		for singles := g.unsolved[band] &^ twice; singles != 0; singles &= singles - 1 {
			cell := bits.TrailingZeros32(singles)
			digit := lowestCandidate(digits, cell)
			if digit >= 9 {
				return 0, false
			}
			digits[digit] &^= s.peers[cell&31]
			changed |= 1 << (9*band + digit)
		}
	}
	return changed, true
}

// lowestCandidate counts from 0, and returns 32 for a cell with none.
func lowestCandidate(digits *[9]uint32, cell int) int {
	var candidates uint32
	for d := 8; d >= 0; d-- {
		candidates = 2*candidates + digits[d]>>(cell&31)&1
	}
	return bits.TrailingZeros32(candidates)
}

// choose picks a cell to guess at: of those with two candidates, the one that
// sees the most unsolved cells.
func (s *bandSolver) choose(g *bandGrid, pairs *[3]uint32) (word, cell int) {
	if *pairs == [3]uint32{} {
		pairs = &g.unsolved
	}
	best := 0
	for band, cells := range pairs {
		here, others := g.unsolved[band], uint64(g.unsolved[(band+1)%3])<<27|uint64(g.unsolved[(band+2)%3])
		for ; cells != 0; cells &= cells - 1 {
			cell := bits.TrailingZeros32(cells) & 31
			seen := bits.OnesCount32(here&s.peers[cell]) + bits.OnesCount64(others&(firstColumn*(1+1<<27)<<(uint(cell)%9)))
			best = max(best, seen<<7|band<<5|cell)
		}
	}
	band, cell := best>>5&3, best&31
	return 9*band + lowestCandidate((*[9]uint32)(g.places[9*band:]), cell), cell
}

// pause lets the user interrupt a long count, and shows how far it is.
func (s *bandSolver) pause() {
	frontend.Poll()
	if s.progress == nil {
		s.progress = core.NewProgress(nil)
	}
	if s.progress.Due() {
		s.progress.Show(fmt.Sprintf("Sudoku: %s", core.Plural(s.count, "solution")))
	}
}
