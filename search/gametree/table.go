package gametree

import "math/bits"

// A table remembers what searches found out about positions, so that one which
// is reached again by other moves need not be searched again. It grows with the
// search, which keeps a small one in the cache; a newcomer takes its slot.
type table struct {
	entries []entry
	shift   int // turns a hash into an index
	stored  int // since the table last grew
	most    int // entries
}

// An entry holds bounds on a position's score, from a search of some depth.
type entry struct {
	key       uint64
	low, high Score
	move      uint32 // the low bits of the best move, plus 1
	depth     int32
}

const (
	entryBytes   = 32
	fewestSlots  = 1 << 6
	defaultSlots = 1 << 21
)

func newTable(maxBytes int) table {
	t := table{most: defaultSlots}
	if maxBytes > 0 {
		t.most = maxBytes / entryBytes * 2 / 3 // while it grows, the old half is held too
	}
	t.resize(fewestSlots)
	return t
}

// slot returns the place for a key. It may hold another position.
func (t *table) slot(key uint64) *entry {
	return &t.entries[key*0x9e3779b97f4a7c15>>(t.shift&63)]
}

// favourite returns the hint of the move that was best in a position, or 0.
func (t *table) favourite(key uint64) uint32 {
	if slot := t.slot(key); slot.key == key {
		return slot.move
	}
	return 0
}

func (t *table) store(e entry) {
	*t.slot(e.key) = e
	if t.stored++; t.stored > len(t.entries) && 2*len(t.entries) <= t.most {
		t.resize(min(4*len(t.entries), 1<<(bits.Len(uint(t.most))-1)))
	}
}

func (t *table) resize(slots int) {
	old := t.entries
	t.entries, t.shift = make([]entry, slots), 64-bits.TrailingZeros(uint(slots))
	for _, e := range old {
		if e.depth > 0 {
			*t.slot(e.key) = e
		}
	}
}
