package core

import "slices"

// Bidirectional spreads one wave from the start and another from the goals,
// a layer of the smaller at a time, and returns the shortest path, through the
// place where they meet. The two graphs number their states alike, and the
// steps of backward are those of forward, reversed.
func Bidirectional(forward, backward Graph, goals []ID, m *Meter) []ID {
	ahead := newTraversal(forward, m, Queue)
	ahead.batching = false
	behind := &traversal{graph: backward, meter: m, container: Queue, backward: true}
	for _, goal := range goals {
		behind.start(goal)
	}
	m.Held = func() int { return forward.Bytes() + ahead.bytes() + behind.bytes() }

	meeting := slices.IndexFunc(ahead.waiting.all(), behind.reached)
	near, far := ahead, behind
	for steps := 1; meeting < 0; steps++ {
		if near.waiting.len() > far.waiting.len() {
			near, far = far, near
		}
		if near.waiting.len() == 0 {
			return nil
		}
		if steps > m.MaxDepth {
			m.CutOff()
			m.Exhausted()
			return nil
		}
		for left := near.waiting.len(); left > 0 && meeting < 0; left-- {
			s, old := near.take(), near.waiting.len()
			if !near.expand(s) {
				return nil
			}
			m.Frontier(near.waiting.len() + far.waiting.len())
			if i := slices.IndexFunc(near.waiting.all()[old:], far.reached); i >= 0 {
				meeting = old + i
			}
		}
	}
	s := near.waiting.all()[meeting]
	near.record(Solved, s)
	rest := behind.path(s)
	slices.Reverse(rest)
	return append(ahead.path(s), rest[1:]...)
}
