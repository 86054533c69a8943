package states

import "searchlab/search/core"

// A table finds a state's ID from its hash. It holds no states: the caller
// compares each candidate with the state it is looking for.
//
//	for at := t.home(hash); ; at++ {
//		id, at = t.probe(hash, at)
//		…
//	}
type table struct {
	slots   []uint64 // the hash in the high half, the ID plus one in the low; 0 is free
	shift   uint8
	used    int
	fetched uint64 // keeps the reads in fetch from being optimised away
}

// newTable returns an empty table.
func newTable() table { return table{slots: make([]uint64, 64), shift: 32 - 6} }

// home returns where the search for a hash begins.
func (t *table) home(hash uint32) int { return int(hash >> (t.shift & 31)) }

// fetch brings the homes of many hashes into the processor's cache. The reads
// overlap, where those of one probe after another would each wait their turn.
func (t *table) fetch(hashes []uint32) {
	var sum uint64
	for _, hash := range hashes {
		sum += t.slots[t.home(hash)]
	}
	t.fetched = sum
}

// probe returns the first entry with the given hash from a place on, or None
// and a free place.
func (t *table) probe(hash uint32, at int) (core.ID, int) {
	for ; ; at++ {
		at &= len(t.slots) - 1
		if slot := t.slots[at]; slot == 0 || uint32(slot>>32) == hash {
			return core.ID(slot) - 1, at
		}
	}
}

// add fills the free place that probe returned.
func (t *table) add(hash uint32, at int, id core.ID) {
	t.slots[at] = uint64(hash)<<32 | uint64(id+1)
	if t.used++; 4*t.used > 3*len(t.slots) {
		t.grow()
	}
}

// grow keeps the entries in order, since a home is the top of a hash. So it
// reads and writes memory in sequence.
func (t *table) grow() {
	old, doublings := t.slots, uint8(1)
	if len(old) < 1<<18 {
		doublings = 2
	}
	if t.shift <= doublings {
		panic(core.Misuse("a search cannot hold more than a billion states"))
	}
	slots, shift := newSlots(len(old)<<doublings), t.shift-doublings
	for _, slot := range old {
		if slot != 0 {
			at := int(slot >> 32 >> (shift & 31))
			for slots[at] != 0 {
				at = (at + 1) & (len(slots) - 1)
			}
			slots[at] = slot
		}
	}
	t.slots, t.shift = slots, shift
}

// bytes returns the table's size.
func (t *table) bytes() int { return 8 * len(t.slots) }
