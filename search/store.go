package search

import "searchlab/search/core"

// A store numbers states in the order in which it meets them.
type store[S any] struct {
	rules   *rules[S]
	states  core.Array[S]
	count   core.ID
	table   *core.Table        // nil if states are not compared, or have an Index
	keys    core.Array[string] // by ID, for a problem with a Key
	byIndex []core.ID          // the ID plus one, for a problem with an Index
	outside int                // bytes that the states and keys point to
	probe   S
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

// number returns the ID of a state, and gives it one if it is new.
func (st *store[S]) number(s *S) core.ID { return st.find(s, true) }

// id returns the ID of a state, or None.
func (st *store[S]) id(s S) core.ID {
	st.probe = s
	return st.find(&st.probe, false)
}

func (st *store[S]) holds(s S) bool { return st.id(s) != core.None }

func (st *store[S]) find(s *S, add bool) core.ID {
	switch {
	case st.byIndex != nil:
		return st.findByIndex(s, add)
	case st.table == nil:
		return st.add(s)
	case st.rules.problem.Key != nil:
		return st.findByKey(s, add)
	}
	hash := hashState(st.rules.shape, s)
	id, at := st.table.Probe(hash, st.table.Home(hash))
	for id != core.None && !sameState(st.rules.shape, s, st.states.At(id)) {
		id, at = st.table.Probe(hash, at+1)
	}
	if id == core.None && add {
		id = st.add(s)
		st.table.Add(hash, at, id)
	}
	return id
}

func (st *store[S]) findByKey(s *S, add bool) core.ID {
	key := st.rules.problem.Key(*s)
	hash := st.rules.shape.HashString(key)
	id, at := st.table.Probe(hash, st.table.Home(hash))
	for id != core.None && key != *st.keys.At(id) {
		id, at = st.table.Probe(hash, at+1)
	}
	if id == core.None && add {
		id = st.add(s)
		st.table.Add(hash, at, id)
		*st.keys.Slot(id) = key
		st.outside += 16 + len(key)
	}
	return id
}

func (st *store[S]) findByIndex(s *S, add bool) core.ID {
	i := st.rules.problem.Index(*s)
	if i < 0 || i >= len(st.byIndex) {
		panic(core.Misuse("Index returned %d for %v, but Size is %d", i, *s, len(st.byIndex)))
	}
	if st.byIndex[i] == 0 && add {
		st.byIndex[i] = st.add(s) + 1
	}
	return st.byIndex[i] - 1
}

func (st *store[S]) add(s *S) core.ID {
	*st.states.Slot(st.count) = *s
	st.count++
	if st.rules.guard != nil {
		st.outside += st.rules.guard.Outside
	}
	return st.count - 1
}

func (st *store[S]) list(ids []core.ID) []S {
	var states []S
	for _, id := range ids {
		states = append(states, *st.states.At(id))
	}
	return states
}

func (st *store[S]) bytes() int {
	bytes := int(st.count)*st.rules.shape.Size + st.outside + 4*len(st.byIndex)
	if st.table != nil {
		bytes += st.table.Bytes()
	}
	return bytes
}
