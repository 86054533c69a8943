package search

import "searchlab/search/core"

// A store numbers states in the order in which it meets them.
type store[S any] struct {
	rules   *rules[S]
	states  core.Array[S]
	count   core.ID
	table   *core.Table // nil if states are not compared, or have an Index
	keys    []string    // by ID, for a problem with a Key
	byIndex []core.ID   // the ID plus one, for a problem with an Index
	outside int         // bytes that the states and keys point to

	one    [1]S
	ids    []core.ID
	hashes []uint32
}

func newStore[S any](r *rules[S], compare bool) *store[S] {
	st := &store[S]{rules: r}
	if compare && r.problem.Index != nil {
		st.byIndex = core.NewIndex(r.problem.Size)
	} else if compare {
		st.table = core.NewTable()
	}
	return st
}

// number returns the IDs of some states, and gives one to each that is new.
// The slice is valid until the next call.
func (st *store[S]) number(states []S) []core.ID {
	before := st.count
	st.states.Reserve(st.count + core.ID(len(states)))
	st.find(states, true)
	if st.rules.guard != nil {
		st.outside += int(st.count-before) * st.rules.guard.Outside
	}
	return st.ids[:len(states)]
}

func (st *store[S]) holds(s S) bool {
	st.one[0] = s
	st.find(st.one[:], false)
	return st.ids[0] != core.None
}

// find puts the IDs of the states into st.ids.
func (st *store[S]) find(states []S, add bool) {
	if len(states) > len(st.ids) {
		st.ids, st.hashes = make([]core.ID, 8+3*len(states)), make([]uint32, 8+3*len(states))
	}
	switch {
	case st.byIndex != nil:
		st.findByIndex(states, add)
	case st.table == nil:
		for i := range states {
			st.ids[i] = st.add(&states[i])
		}
	case st.rules.problem.Key != nil:
		st.findByKey(states, add)
	default:
		st.findByValue(states, add)
	}
}

func (st *store[S]) findByValue(states []S, add bool) {
	shape, table, hashes := st.rules.shape, st.table, st.hashes[:len(states)]
	hashStates(shape, states, hashes)
	table.Fetch(hashes)
	for i, hash := range hashes {
		id, at := table.Probe(hash, table.Home(hash))
		for id != core.None && !sameState(shape, &states[i], st.states.At(id)) {
			id, at = table.Probe(hash, at+1)
		}
		if id == core.None && add {
			id = st.add(&states[i])
			table.Add(hash, at, id)
		}
		st.ids[i] = id
	}
}

func (st *store[S]) findByKey(states []S, add bool) {
	for i := range states {
		key := st.rules.problem.Key(states[i])
		hash := st.rules.shape.HashString(key)
		id, at := st.table.Probe(hash, st.table.Home(hash))
		for id != core.None && key != st.keys[id] {
			id, at = st.table.Probe(hash, at+1)
		}
		if id == core.None && add {
			id = st.add(&states[i])
			st.table.Add(hash, at, id)
			st.keys = append(st.keys, key)
			st.outside += 24 + len(key)
		}
		st.ids[i] = id
	}
}

func (st *store[S]) findByIndex(states []S, add bool) {
	index, byIndex, ids, count := st.rules.problem.Index, st.byIndex, st.ids[:len(states)], st.count
	for i := range states {
		at := index(states[i])
		if at < 0 || at >= len(byIndex) {
			panic(core.Misuse("Index returned %d for %v, but Size is %d", at, states[i], len(byIndex)))
		}
		if add { // with no branch on whether it is new, which a processor cannot guess
			fresh := (byIndex[at] - 1) >> 31 // all ones, or 0
			*st.states.At(count) = states[i]
			count -= fresh
			byIndex[at] |= count & fresh
		}
		ids[i] = byIndex[at] - 1
	}
	st.count = count
}

func (st *store[S]) add(s *S) core.ID {
	*st.states.At(st.count) = *s
	st.count++
	return st.count - 1
}

func (st *store[S]) bytes() int {
	bytes := int(st.count)*st.rules.shape.Size + st.outside + 4*len(st.byIndex)
	if st.table != nil {
		bytes += st.table.Bytes()
	}
	return bytes
}
