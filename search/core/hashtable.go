package core

// A Table finds a state's ID from its hash. It holds no states: the caller
// compares each candidate with the state it is looking for.
//
//	for at := t.Home(hash); ; at++ {
//		id, at = t.Probe(hash, at)
//		…
//	}
type Table struct {
	slots   []uint64 // the hash in the high half, the ID plus one in the low; 0 is free
	shift   uint8
	used    int
	fetched uint64 // keeps the reads in Fetch from being optimised away
}

// NewTable returns an empty table.
func NewTable() *Table { return &Table{slots: make([]uint64, 64), shift: 32 - 6} }

// Home returns where the search for a hash begins.
func (t *Table) Home(hash uint32) int { return int(hash >> (t.shift & 31)) }

// Fetch brings the homes of many hashes into the processor's cache. The reads
// overlap, where those of one Probe after another would each wait their turn.
func (t *Table) Fetch(hashes []uint32) {
	var sum uint64
	for _, hash := range hashes {
		sum += t.slots[t.Home(hash)]
	}
	t.fetched = sum
}

// Probe returns the first entry with the given hash from a place on, or None
// and a free place.
func (t *Table) Probe(hash uint32, at int) (ID, int) {
	for ; ; at++ {
		at &= len(t.slots) - 1
		if slot := t.slots[at]; slot == 0 || uint32(slot>>32) == hash {
			return ID(slot) - 1, at
		}
	}
}

// Add fills the free place that Probe returned.
func (t *Table) Add(hash uint32, at int, id ID) {
	t.slots[at] = uint64(hash)<<32 | uint64(id+1)
	if t.used++; 4*t.used > 3*len(t.slots) {
		t.grow()
	}
}

// grow keeps the entries in order, since a home is the top of a hash. So it
// reads and writes memory in sequence.
func (t *Table) grow() {
	old, doublings := t.slots, uint8(1)
	if len(old) < 1<<18 {
		doublings = 2
	}
	if t.shift <= doublings {
		panic(Misuse("a search cannot hold more than a billion states"))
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

// Bytes returns the table's size.
func (t *Table) Bytes() int { return 8 * len(t.slots) }

// A PathSet finds the states on a path from their hashes, by their depth.
type PathSet struct {
	newest []int32 // by hash: the depth plus one
	links  []link  // by depth
}

type link struct {
	hash  uint32
	older int32
}

// Push adds a state to the end of the path.
func (p *PathSet) Push(hash uint32) {
	if len(p.links) >= len(p.newest)/2 {
		links := p.links
		p.newest, p.links = make([]int32, max(256, 4*len(p.newest))), links[:0]
		for _, l := range links {
			p.Push(l.hash)
		}
	}
	newest := p.bucket(hash)
	p.links = append(p.links, link{hash, *newest})
	*newest = int32(len(p.links))
}

// Pop removes the last state.
func (p *PathSet) Pop() {
	last := p.links[len(p.links)-1]
	*p.bucket(last.hash), p.links = last.older, p.links[:len(p.links)-1]
}

// Below returns the greatest depth less than the given one whose state has the
// hash, or -1.
func (p *PathSet) Below(hash uint32, depth int) int {
	if len(p.links) == 0 {
		return -1
	}
	at := int(*p.bucket(hash)) - 1
	for at >= 0 && (at >= depth || p.links[at].hash != hash) {
		at = int(p.links[at].older) - 1
	}
	return at
}

func (p *PathSet) bucket(hash uint32) *int32 { return &p.newest[int(hash)&(len(p.newest)-1)] }

// NewIndex returns the table for a problem that numbers its own states.
func NewIndex(size int) []ID {
	if size <= 0 || size > 1<<30 {
		panic(Misuse("a problem with an Index needs a Size from 1 to %s, not %d", Grouped(1<<30), size))
	}
	return make([]ID, size)
}
