package core

import "slices"

// BFS returns a path with the fewest steps, or nil.
func BFS(g Graph, m *Meter) []ID { return Traverse(g, m, Queue, firstIsEnough) }

// DFS returns some path to a goal, or nil.
func DFS(g Graph, m *Meter) []ID { return Traverse(g, m, Stack, firstIsEnough) }

func firstIsEnough(ID) bool { return false }

// Traverse is the one loop of uninformed search: take a node out of a container,
// and put its children in. A stack makes it depth-first search and a queue makes
// it breadth-first search. At each goal it asks more whether to go on. It returns
// the path to the first goal, or nil.
func Traverse(g Graph, m *Meter, container Container, more func(goal ID) bool) []ID {
	t := newTraversal(g, m, container)
	for s := t.take(); s != None; s = t.take() {
		if g.IsGoal(s) && t.count(s) && !more(s) {
			return t.firstPath
		}
		if !t.expand(s) {
			return t.firstPath
		}
	}
	m.Exhausted()
	return t.firstPath
}

type traversal struct {
	forest[struct{}]
	graph     Graph
	meter     *Meter
	container Container
	waiting   deque
	closed    Array[bool] // kept only for a stack, which can hold a state twice
	counted   map[ID]bool // goals; kept only under a depth limit, when one can come out twice
	firstPath []ID
	backward  bool

	batching bool // see batch.go
	pending  []expansion
	unmet    ID
}

func newTraversal(g Graph, m *Meter, container Container) *traversal {
	t := &traversal{graph: g, meter: m, container: container}
	if m.MaxDepth != Unlimited {
		t.counted = map[ID]bool{}
	}
	m.Held = func() int { return g.Bytes() + t.bytes() }
	if m.Log != nil {
		m.Log.Container = container
	} else if container == Queue && m.MaxDepth == Unlimited {
		t.batching, t.pending, t.unmet = true, make([]expansion, 0, batchSize), 1
	}
	t.start(0)
	return t
}

// count returns false for a goal that has been counted before.
func (t *traversal) count(goal ID) bool {
	if t.counted[goal] {
		return false
	}
	t.catchUp()
	t.record(Solved, goal)
	if t.meter.Solutions++; t.counted != nil {
		t.counted[goal] = true
	}
	if t.firstPath == nil {
		t.firstPath = t.path(goal)
	}
	return true
}

// take removes the next node, or returns None if none is waiting.
func (t *traversal) take() ID {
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

// expand puts in the children of s. It returns false if the meter says to stop.
func (t *traversal) expand(s ID) bool {
	switch {
	case !t.meter.Expand():
		t.catchUp()
		return false
	case t.batching:
		t.putOff(s)
	default:
		t.putChildren(s)
	}
	return true
}

func (t *traversal) putChildren(s ID) {
	children, depth := t.graph.Next(s), t.depth(s)+1
	t.meter.Generated += len(children)
	if t.container == Stack {
		slices.Reverse(children) // so that the first comes out first
	}
	for _, child := range children {
		switch {
		case t.reached(child) && (t.container == Queue || !t.worthRestacking(child, depth)):
		case depth > t.meter.MaxDepth:
			t.meter.CutOff()
		default:
			t.put(child, s, depth)
		}
	}
	t.meter.Frontier(t.waiting.len())
}

// worthRestacking tells whether a state met again goes on the stack again. One
// that still waits does, as a recursive search would enter it now. Under a depth
// limit, a state does if it is now nearer the start, and so leaves more room.
func (t *traversal) worthRestacking(s ID, depth int) bool {
	if t.meter.MaxDepth != Unlimited && depth < t.depth(s) {
		*t.closed.Slot(s) = false
		return true
	}
	return t.meter.MaxDepth == Unlimited && !*t.closed.Slot(s)
}

func (t *traversal) start(s ID) {
	if !t.reached(s) {
		t.meter.Generated++
		t.put(s, None, 0)
		t.meter.Frontier(t.waiting.len())
	}
}

func (t *traversal) put(s, parent ID, depth int) {
	*t.nodes.Slot(s) = node[struct{}]{parent: parent, level: int32(depth + 1)}
	t.waiting.push(s)
	t.record(Generated, s)
}

func (t *traversal) bytes() int { return t.nodes.bytes() + t.waiting.bytes() + t.closed.bytes() }

func (t *traversal) record(kind EventKind, s ID) {
	if t.meter.Log != nil {
		t.log(kind, s)
	}
}

func (t *traversal) log(kind EventKind, s ID) {
	e := t.event(kind, s, t.waiting.len())
	e.Backward = t.backward
	t.meter.Log.add(e)
}
