package core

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
}

// Traverse begins a search of g from the given states.
func Traverse(g Graph, m *Meter, container Container, starts ...ID) *Traversal {
	if container != Stack && container != Queue {
		panic(Misuse("Traverse takes search.Stack or search.Queue, not %q", container))
	}
	t := &Traversal{graph: g, meter: m, container: container, paused: None, returned: map[ID]bool{}}
	m.Held = func() int { return g.Bytes() + t.bytes() }
	if m.Log != nil {
		m.Log.Container = container
	}
	t.start(starts)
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
			t.record(Solved, s)
			t.paused = s
			if t.meter.MaxDepth != Unlimited {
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

// expand puts in the children of s, so that the first comes out first.
func (t *Traversal) expand(s ID) bool {
	if !t.meter.Expand() {
		return false
	}
	children, depth := t.graph.Next(s), t.depth(s)+1
	t.meter.Generated += len(children)
	for i, child := range children {
		if t.container == Stack {
			child = children[len(children)-1-i]
		}
		switch {
		case t.reached(child) && (t.container == Queue || !t.worthRestacking(child, depth)):
		case depth > t.meter.MaxDepth:
			t.meter.CutOff()
		default:
			t.put(child, s, depth)
		}
	}
	t.meter.Frontier(t.waiting.len())
	return true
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

func (t *Traversal) start(starts []ID) {
	for _, s := range starts {
		if !t.reached(s) {
			t.meter.Generated++
			t.put(s, None, 0)
		}
	}
	t.meter.Frontier(t.waiting.len())
}

func (t *Traversal) put(s, parent ID, depth int) {
	t.reach(s, parent, depth)
	t.waiting.push(s)
	t.record(Generated, s)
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

// Path returns the way from the start to a state that was reached.
func (t *Traversal) Path(s ID) []ID { return t.path(s) }

// Depth returns the length of that way, or -1 if the state was not reached.
func (t *Traversal) Depth(s ID) int {
	if !t.reached(s) {
		return -1
	}
	return t.depth(s)
}

func (t *Traversal) bytes() int { return t.forest.bytes() + t.waiting.bytes() + t.closed.Len() }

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
