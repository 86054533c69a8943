package core

import "math"

// A Priority orders a best-first search: the node with the least
// Cost×(cost so far) + Estimate×(estimate of the rest) is expanded next.
type Priority struct{ Cost, Estimate float64 }

// UniformCost is Dijkstra's algorithm.
func UniformCost(g Graph, m *Meter) []ID { return BestFirst(g, m, Priority{Cost: 1}) }

// Greedy follows the estimates alone.
func Greedy(g Graph, m *Meter) []ID { return BestFirst(g, m, Priority{Estimate: 1}) }

// AStar orders nodes by their cost so far plus their estimate.
func AStar(g Graph, m *Meter) []ID { return BestFirst(g, m, Priority{Cost: 1, Estimate: 1}) }

// WeightedAStar returns A* with its estimates multiplied by a weight.
func WeightedAStar(weight float64) func(Graph, *Meter) []ID {
	if weight < 0 || math.IsNaN(weight) || math.IsInf(weight, 0) {
		panic(Misuse("the weight of WeightedAStar must be finite and not negative, not %v", weight))
	}
	return func(g Graph, m *Meter) []ID { return BestFirst(g, m, Priority{Cost: 1, Estimate: weight}) }
}

// BestFirst returns a path to a goal, or nil. Among nodes of equal priority it
// prefers the lower estimate, then the state met first.
//
// The goal test waits until a node is expanded, and a state that is reached
// again more cheaply is opened again. So A* returns the cheapest path for any
// estimate that is never too high, whether or not it is consistent.
func BestFirst(g Graph, m *Meter, by Priority) []ID {
	m.Priority = by
	if m.MaxDepth != Unlimited {
		limited := limitDepth(g, m)
		return limited.original(bestFirst(limited, m, by))
	}
	return bestFirst(g, m, by)
}

func bestFirst(g Graph, m *Meter, by Priority) []ID {
	b := newBestFirstSearch(g, m, by)
	for b.offer(0, None, 1, 0); b.waiting > 0; {
		s := b.take()
		if g.IsGoal(s) {
			return b.solved(s)
		}
		if !m.Expand() {
			return nil
		}
		children, here := g.Next(s), *b.nodes.At(s)
		m.Generated += len(children)
		for i, step := range g.Costs() {
			b.nodes.Reserve(children[i])
			cost, child := here.known.cost+step, b.nodes.At(children[i])
			if child.level == 0 {
				b.offer(children[i], s, here.level+1, cost)
			} else if by.Cost > 0 && cheaper(cost, child.known.cost) {
				g.Adopt(i)
				b.offer(children[i], s, here.level+1, cost)
			}
		}
	}
	m.Exhausted()
	return nil
}

// roundoff is how far apart, relatively, one sum added up in two orders may be.
const roundoff = 1e-13

func cheaper(a, b float64) bool { return a < b*(1-roundoff) }

type bestFirstSearch struct {
	forest[score]
	graph   Graph
	meter   *Meter
	by      Priority
	open    heap
	waiting int // open states; the heap also holds their outdated entries
}

type score struct {
	cost, estimate float64
	open           bool
}

func newBestFirstSearch(g Graph, m *Meter, by Priority) *bestFirstSearch {
	b := &bestFirstSearch{graph: g, meter: m, by: by, open: heap{entries: make([]entry, 0, 32)}}
	b.nodes.Reserve(0)
	m.Generated++
	m.Held = func() int { return g.Bytes() + b.nodes.bytes() + b.open.bytes() }
	if m.MaxDepth == Unlimited {
		m.CostTo = func(s ID) float64 { return b.nodes.Slot(s).known.cost }
	}
	if m.Log != nil {
		m.Log.Container = PriorityQueue
	}
	return b
}

// offer opens a state by the best way to it so far.
func (b *bestFirstSearch) offer(s, parent ID, level int32, cost float64) {
	n := b.nodes.At(s)
	if n.level == 0 && b.by.Estimate > 0 {
		n.known.estimate = b.graph.Estimate(s)
	}
	n.parent, n.level, n.known.cost = parent, level, cost
	if n.known.estimate > math.MaxFloat64 {
		return // a dead end
	}
	if !n.known.open {
		n.known.open = true
		b.waiting++
	}
	b.open.push(s, b.by.Cost*cost+b.by.Estimate*n.known.estimate, n.known.estimate)
	b.record(Generated, s)
}

// take closes the best open state and returns it.
func (b *bestFirstSearch) take() ID {
	b.meter.Frontier(b.waiting)
	for {
		s := b.open.pop()
		if known := &b.nodes.At(s).known; known.open {
			known.open = false
			b.waiting--
			b.record(Expanded, s)
			return s
		}
	}
}

// solved returns the path to a goal.
func (b *bestFirstSearch) solved(goal ID) []ID {
	b.record(Solved, goal)
	path := b.path(goal)
	for step := 0; step < len(path) && b.by == (Priority{Cost: 1, Estimate: 1}); step++ {
		known := b.nodes.At(path[step]).known
		b.meter.judge(step, known.estimate, known.cost, b.nodes.At(goal).known.cost)
	}
	return path
}

func (b *bestFirstSearch) record(kind EventKind, s ID) {
	if b.meter.Log != nil {
		b.log(kind, s)
	}
}

func (b *bestFirstSearch) log(kind EventKind, s ID) {
	e, known := b.event(kind, s, b.waiting), b.nodes.At(s).known
	e.Cost, e.Estimate = float32(known.cost), float32(known.estimate)
	b.meter.Log.add(e)
}
