package puzzles

import (
	"fmt"
	"math/bits"
	"sync"

	"searchlab/search/core"
	"searchlab/search/frontend"
)

// Count returns the number of solutions. It is [search.Count] made quick for this
// one puzzle: it uses bit masks and all cores, and counts each solution and its
// mirror image together.
func (n Queens) Count() int {
	if n.check(); n > 27 {
		panic(mistake("Count takes at most 27 queens, not %d; nobody has counted more", n))
	}
	if n == 1 {
		return 1
	}
	var (
		openings    = n.openings()
		progress    = core.NewProgress(nil)
		lock        sync.Mutex
		total, done int
	)
	defer progress.Close()
	count := func(i int) {
		solutions := openings[i].count()
		lock.Lock()
		defer lock.Unlock()
		total, done = total+2*solutions, done+1
		if progress.Due() {
			progress.Show(fmt.Sprintf("Counting %d queens: %d%%", n, 100*done/len(openings)))
		}
	}
	if n >= 11 {
		frontend.Parallel(len(openings), count)
		return total
	}
	for i := range openings { // too little work to be worth sharing
		count(i)
	}
	return total
}

// queenMasks has a bit for each row of the next column: whether the row is still
// without a queen, and whether a diagonal attacks it from above or from below.
type queenMasks struct{ free, falling, rising uint32 }

func (m queenMasks) safe() uint32 { return m.free &^ (m.falling | m.rising) }

func (m queenMasks) place(row uint32) queenMasks {
	return queenMasks{m.free ^ row, (m.falling | row) << 1, (m.rising | row) >> 1}
}

// openings places the first two queens so that the second is below the first.
// Turning the board upside down gives all the other ways.
func (n Queens) openings() (openings []queenMasks) {
	for first := range int(n) {
		for second := first + 2; second < int(n); second++ {
			openings = append(openings, queenMasks{free: 1<<n - 1}.place(1<<first).place(1<<second))
		}
	}
	return openings
}

// count splits the work into parts of about a millisecond, to be interruptible.
func (m queenMasks) count() (solutions int) {
	if bits.OnesCount32(m.free) <= 12 {
		frontend.Poll()
		return m.countAtOnce()
	}
	for rows := m.safe(); rows != 0; rows &= rows - 1 {
		solutions += m.place(rows & -rows).count()
	}
	return solutions
}

// countAtOnce works through a stack of positions that have a safe row left to
// try. It writes each position to the stack and then moves the top or not, so the
// processor meets no branch that it could guess wrongly.
func (m queenMasks) countAtOnce() (solutions int) {
	type position struct {
		queenMasks
		untried uint32
	}
	var stack [32]position
	stack[0] = position{m, m.safe()}
	for top := isSet(m.safe()) - 1; top >= 0; {
		p := &stack[top&31]
		row := p.untried & -p.untried
		p.untried ^= row
		next := p.place(row)
		top += isSet(p.untried)
		stack[top&31] = position{next, next.safe()}
		top += isSet(next.safe()) - 1
		solutions += 1 - isSet(next.free)
	}
	return solutions
}

// isSet returns 1 if any bit is set, and otherwise 0.
func isSet(mask uint32) int { return int(uint64(-int64(mask)) >> 63) }
