package states

import (
	"unsafe"

	"searchlab/search/core"
)

// A store numbers states in the order in which it meets them. It keeps them in
// pages, which never move. Only the newest store of a search may grow.
type store struct {
	*rules
	firstPage   int // among the lists
	pages       []unsafe.Pointer
	count, room core.ID

	// At most one of these tells states apart; in a tree, none does.
	byValue, byKey bool
	byIndex        []core.ID // the ID plus one

	table  table
	keys   []string // by ID
	merges *merges  // nil unless different states can get one ID

	held    int // bytes of the keys, and of the states that are weighed
	weighed core.ID

	ids     []core.ID
	hashes  []uint32
	indexes []int
}

const (
	pageBits = 12
	pageSize = 1 << pageBits
)

// newStore returns a store that tells states apart by Key, or else by ==.
func newStore(r *rules) store {
	return store{rules: r, firstPage: len(*r.all), table: newTable(), byKey: r.Key != nil, byValue: r.Key == nil}
}

func (st *store) ref(s core.ID) Ref {
	return Ref{st.firstPage + int(s>>pageBits), int(s & (pageSize - 1))}
}

func (st *store) address(s core.ID) unsafe.Pointer {
	return unsafe.Add(st.pages[s>>pageBits], int(s&(pageSize-1))*st.size)
}

// reserve makes room for so many states.
func (st *store) reserve(count core.ID) {
	for st.room < count {
		page, more := st.ref(st.room), core.ID(pageSize)
		if page.At == 0 {
			*st.all = append(*st.all, list{})
		}
		if st.room < pageSize { // a small search has a small first page
			more = min(max(48, 3*count), pageSize) - st.room
		}
		st.extend(page.List, int(more))
		st.pages, st.room = append(st.pages[:st.room>>pageBits], st.at(Ref{page.List, 0})), st.room+more
	}
}

// number returns the IDs of the states at the end of a list. One that is new
// gets an ID if add is true, and None otherwise. The slice is valid until the
// next call.
func (st *store) number(first Ref, count int, add bool) []core.ID {
	if count > len(st.ids) {
		st.ids, st.hashes = make([]core.ID, 8+3*count), make([]uint32, 8+3*count)
	}
	if add && st.count+core.ID(count) > st.room {
		st.reserve(st.count + core.ID(count))
	}
	ids := st.ids[:count]
	switch {
	case count == 0:
	case st.byIndex != nil:
		st.findByIndex(first, ids, add)
	case st.byKey:
		st.findByKey(first, ids, add)
	case st.byValue:
		st.findByValue(first, ids, add)
	default:
		for i := range ids {
			ids[i] = st.add(st.at(Ref{first.List, first.At + i}))
		}
	}
	return ids
}

func (st *store) holds(s Ref) bool { return st.number(s, 1, false)[0] != core.None }

func (st *store) add(state unsafe.Pointer) core.ID {
	if to := st.address(st.count); st.small {
		st.copySmall(to, state)
	} else {
		st.copy(to, state)
	}
	st.count++
	return st.count - 1
}

func (st *store) findByValue(first Ref, ids []core.ID, add bool) {
	shape, table, hashes, states := &st.shape, &st.table, st.hashes[:len(ids)], st.at(first)
	for i := range hashes {
		if state := unsafe.Add(states, i*shape.size); shape.small {
			hashes[i] = shape.hashSmall(state)
		} else {
			hashes[i] = shape.hash(state)
			st.refuseNaN(Ref{first.List, first.At + i})
		}
	}
	table.fetch(hashes)
	for i, hash := range hashes {
		state := unsafe.Add(states, i*shape.size)
		id, at := table.probe(hash, table.home(hash))
		for ; id != core.None; id, at = table.probe(hash, at+1) {
			if old := st.address(id); shape.small && shape.equalSmall(state, old) || !shape.small && shape.equal(state, old) {
				break
			}
		}
		if id == core.None && add {
			id = st.add(state)
			table.add(hash, at, id)
		}
		ids[i] = id
	}
}

func (st *store) findByKey(first Ref, ids []core.ID, add bool) {
	for i := range ids {
		state := Ref{first.List, first.At + i}
		key := st.Key(state)
		hash := st.hashKey(key)
		id, at := st.table.probe(hash, st.table.home(hash))
		for id != core.None && key != st.keys[id] {
			id, at = st.table.probe(hash, at+1)
		}
		if id == core.None && add {
			id = st.add(st.at(state))
			st.table.add(hash, at, id)
			st.keys, st.held = append(st.keys, key), st.held+24+len(key)
		} else if add && st.merges != nil {
			st.merged(state, id)
		}
		ids[i] = id
	}
}

func (st *store) findByIndex(first Ref, ids []core.ID, add bool) {
	if len(ids) > len(st.indexes) {
		st.indexes = make([]int, len(st.ids))
	}
	indexes, byIndex, states, watched := st.indexes[:len(ids)], st.byIndex, st.at(first), add && st.merges != nil
	st.Indexes(first, indexes)
	for i, at := range indexes {
		if uint(at) >= uint(len(byIndex)) {
			panic(core.Misuse("Index returned %d for %v, but Size is %d", at, st.label(Ref{first.List, first.At + i}), len(byIndex)))
		}
		ids[i] = byIndex[at] - 1
		if ids[i] == core.None && add {
			ids[i] = st.add(unsafe.Add(states, i*st.size))
			byIndex[at] = ids[i] + 1
		} else if watched && (!st.small || !st.equalSmall(unsafe.Add(states, i*st.size), st.address(ids[i]))) {
			st.merged(Ref{first.List, first.At + i}, ids[i])
		}
	}
}

func (st *store) bytes() int {
	st.held += int(st.count-st.weighed) * st.stateBytes() // which changes as the search goes on
	st.weighed = st.count
	return st.held + 4*len(st.byIndex) + st.table.bytes()
}
