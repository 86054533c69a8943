package search

import "searchlab/search/core"

// A trail is the set of states on a path, which keeps it from going in circles.
type trail[S any] struct {
	rules  *rules[S]
	set    core.PathSet
	states []S      // by depth, or
	keys   []string // if the problem has a Key
}

// enter adds a state to the end, unless it is on the path already.
func (t *trail[S]) enter(s *S) bool {
	shape, key := t.rules.shape, t.rules.problem.Key
	if key != nil {
		k := key(*s)
		hash := shape.HashString(k)
		for at := t.set.Below(hash, len(t.keys)); at >= 0; at = t.set.Below(hash, at) {
			if t.keys[at] == k {
				return false
			}
		}
		t.keys = append(t.keys, k)
		t.set.Push(hash)
		return true
	}
	hash := hashState(shape, s)
	for at := t.set.Below(hash, len(t.states)); at >= 0; at = t.set.Below(hash, at) {
		if sameState(shape, s, &t.states[at]) {
			return false
		}
	}
	t.states = append(t.states, *s)
	t.set.Push(hash)
	return true
}

func (t *trail[S]) leave() {
	t.set.Pop()
	if len(t.keys) > 0 {
		t.keys = t.keys[:len(t.keys)-1]
	} else {
		t.states = t.states[:len(t.states)-1]
	}
}

func (t *trail[S]) bytes() int {
	if n := len(t.keys); n > 0 {
		return n * (40 + len(t.keys[n-1]))
	}
	return len(t.states) * (24 + t.rules.shape.Size)
}
