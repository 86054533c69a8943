package core

import (
	"math"
	"math/bits"
)

// A heap is a priority queue of states.
type heap struct {
	entries []entry
	// The next state out is very often one just put in, so a new entry that
	// beats all the others waits here and never enters the tree.
	first    entry
	hasFirst bool
}

// An entry is one 128-bit number made of the priority, the tie-break and the
// state, so comparing two takes no branch. Floats that are not negative have
// the order of their bits.
type entry struct{ high, low uint64 }

// before returns 1 if e comes out before f, and otherwise 0.
func (e entry) before(f entry) int {
	_, borrow := bits.Sub64(e.low, f.low, 0)
	_, borrow = bits.Sub64(e.high, f.high, borrow)
	return int(borrow)
}

func (h *heap) empty() bool { return !h.hasFirst && len(h.entries) == 0 }
func (h *heap) bytes() int  { return 16 * cap(h.entries) }

// push rounds off the last bits of the priority, so that one sum added up in two
// orders still makes a tie.
func (h *heap) push(s ID, priority, tieBreak float64) {
	const sign, noise = 1 << 63, 1<<9 - 1 // the sign is cleared for the sake of -0
	e := entry{(math.Float64bits(priority) + noise/2) &^ (sign | noise), uint64(math.Float32bits(float32(tieBreak)))<<32&^sign | uint64(s)}
	switch {
	case h.hasFirst && e.before(h.first) == 1:
		e, h.first = h.first, e
	case !h.hasFirst && (len(h.entries) == 0 || e.before(h.entries[0]) == 1):
		h.first, h.hasFirst = e, true
		return
	}
	h.entries = append(h.entries, e)
	h.rise(len(h.entries)-1, e)
}

// pop lets the hole at the top sink to the bottom, and fills it with the last entry.
func (h *heap) pop() ID {
	if h.hasFirst {
		h.hasFirst = false
		return ID(h.first.low)
	}
	all, last := h.entries, len(h.entries)-1
	top, hole := all[0], 0
	for child := 1; child < last; child = 2*hole + 1 {
		child += all[child+1].before(all[child])
		all[hole], hole = all[child], child
	}
	h.rise(hole, all[last])
	h.entries = all[:last]
	return ID(top.low)
}

func (h *heap) rise(hole int, e entry) {
	all := h.entries
	for hole > 0 && e.before(all[(hole-1)/2]) == 1 {
		all[hole], hole = all[(hole-1)/2], (hole-1)/2
	}
	all[hole] = e
}
