package core

import "slices"

// A Traversal is the one loop of uninformed search: take a node out of a
// container, and put its children in. A stack makes it depth-first search and a
// queue makes it breadth-first search.
type Traversal struct {
	forest
	graph     Graph
	meter     *Meter
	container Container
	waiting   deque
	closed    Array[bool] // kept only for a stack, which can hold a state twice
	returned  map[ID]bool // goals; kept only under a depth limit, when one can come out twice
	paused    ID          // the goal last returned, still to be expanded
	backward  bool

	// Children go to the back of a queue, so nothing changes if they get there a
	// little late, and looking up many states at once is much quicker.
	batch   int
	pending []expansion
}

// An expansion is a node whose children are yet to be put in.
type expansion struct {
	parent            ID
	children, waiting int
}

// Traverse begins a search of g from its start.
func Traverse(g Graph, m *Meter, container Container) *Traversal {
	if container != Stack && container != Queue {
		panic(Misuse("Traverse takes search.Stack or search.Queue, not %q", container))
	}
	t := &Traversal{graph: g, meter: m, container: container, paused: None, returned: map[ID]bool{}}
	m.Held = func() int { return g.Bytes() + t.bytes() }
	if m.Log != nil {
		m.Log.Container = container
	} else if container == Queue {
		t.batch = 32
	}
	t.start(0)
	return t
}

// Goal runs until it takes out a goal, and returns it. Called again, it goes on
// to another. It returns None when there are no more, or the meter stops it.
func (t *Traversal) Goal() ID {
	if t.paused != None && !t.expand(t.paused) {
		return None
	}
	for s := t.take(); s != None; s = t.take() {
		if t.graph.IsGoal(s) && !t.returned[s] {
			t.putChildren()
			t.record(Solved, s)
			if t.paused = s; t.meter.MaxDepth != Unlimited {
				t.returned[s] = true
			}
			return s
		}
		if !t.expand(s) {
			return None
		}
	}
	t.meter.Exhausted()
	return None
}

// take removes the next node, or returns None if none is waiting.
func (t *Traversal) take() ID {
	for t.waiting.len() > 0 {
		var s ID
		if t.container == Queue {
			s = t.waiting.popOldest()
		} else if s = t.waiting.popNewest(); *t.closed.Slot(s) {
			continue // it was put in again, from deeper down, and came out then
		} else {
			*t.closed.At(s) = true
		}
		t.record(Expanded, s)
		return s
	}
	return None
}

// expand asks for the children of s. It returns false if the meter says to stop.
func (t *Traversal) expand(s ID) bool {
	allowed := t.meter.Expand()
	if allowed {
		t.pending = append(t.pending, expansion{s, t.graph.Ask(s), t.waiting.len()})
	}
	if !allowed || len(t.pending) >= t.batch || t.waiting.len() == 0 {
		t.putChildren()
	}
	return allowed
}

// putChildren puts in the children asked for, so that the first comes out first.
func (t *Traversal) putChildren() {
	all, before, stack := t.graph.Collect(), t.waiting.len(), t.container == Stack
	t.meter.Generated += len(all)
	for _, e := range t.pending {
		children, depth := all[:e.children], t.depth(e.parent)+1
		if all = all[e.children:]; stack {
			slices.Reverse(children)
		}
		for _, child := range children {
			switch {
			case t.reached(child) && (!stack || !t.worthRestacking(child, depth)):
			case depth > t.meter.MaxDepth:
				t.meter.CutOff()
			default:
				t.put(child, e.parent, depth)
			}
		}
		t.meter.Frontier(e.waiting + t.waiting.len() - before)
	}
	t.pending = t.pending[:0]
}

// worthRestacking tells whether a state met again goes on the stack again. One
// that still waits does, as a recursive search would enter it now. Under a depth
// limit, a state does if it is now nearer the start, and so leaves more room.
func (t *Traversal) worthRestacking(s ID, depth int) bool {
	if t.meter.MaxDepth != Unlimited && depth < t.depth(s) {
		*t.closed.Slot(s) = false
		return true
	}
	return t.meter.MaxDepth == Unlimited && !*t.closed.Slot(s)
}

func (t *Traversal) start(s ID) {
	if !t.reached(s) {
		t.meter.Generated++
		t.put(s, None, 0)
		t.meter.Frontier(t.waiting.len())
	}
}

func (t *Traversal) put(s, parent ID, depth int) {
	t.nodes.Reserve(s)
	t.reach(s, parent, depth)
	t.waiting.push(s)
	t.record(Generated, s)
}

func (t *Traversal) bytes() int { return t.forest.bytes() + t.waiting.bytes() + int(t.closed.Room()) }

func (t *Traversal) record(kind EventKind, s ID) {
	if t.meter.Log != nil {
		t.log(kind, s)
	}
}

func (t *Traversal) log(kind EventKind, s ID) {
	e := t.event(kind, s, t.waiting.len())
	e.Backward = t.backward
	t.meter.Log.add(e)
}
