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
	b := bestFirstSearch{graph: g, meter: m, by: by, open: heap{entries: make([]entry, 0, 32)}}
	m.Held = func() int { return g.Bytes() + b.bytes() + 24*int(b.scores.room) + b.open.bytes() }
	if m.Log != nil {
		m.Log.Container = PriorityQueue
	}
	m.Generated++
	b.scores.Reserve(0)
	b.offer(0, None, 0, 0)
	for b.waiting > 0 {
		m.Frontier(b.waiting)
		s := b.take()
		if g.IsGoal(s) {
			return b.solved(s)
		}
		if !m.Expand() {
			return nil
		}
		children, cost, depth := g.Next(s), b.scores.At(s).cost, b.depth(s)
		m.Generated += len(children)
		for i, step := range g.Costs() {
			b.scores.Reserve(children[i])
			if known := b.scores.At(children[i]); !known.met || by.Cost > 0 && cheaper(cost+step, known.cost) {
				b.offer(children[i], s, depth+1, cost+step)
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
	forest
	graph   Graph
	meter   *Meter
	by      Priority
	scores  Array[score]
	open    heap
	waiting int // open states; the heap also holds their outdated entries
}

type score struct {
	cost, estimate float64
	met, open      bool
}

// offer opens a state by the best way to it so far.
func (b *bestFirstSearch) offer(s, parent ID, depth int, cost float64) {
	b.nodes.Reserve(s)
	known := b.scores.At(s)
	if !known.met && b.by.Estimate > 0 {
		known.estimate = b.graph.Estimate(s)
	}
	known.met, known.cost = true, cost
	if math.IsInf(known.estimate, 1) {
		return // a dead end
	}
	if !known.open {
		known.open = true
		b.waiting++
	}
	b.reach(s, parent, depth)
	b.open.push(s, b.by.Cost*cost+b.by.Estimate*known.estimate, known.estimate)
	b.record(Generated, s)
}

// take closes the best open state and returns it.
func (b *bestFirstSearch) take() ID {
	for {
		s := b.open.pop()
		if known := b.scores.At(s); known.open {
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
		known := b.scores.At(path[step])
		b.meter.judge(step, known.estimate, known.cost, b.scores.At(goal).cost)
	}
	return path
}

func (b *bestFirstSearch) record(kind EventKind, s ID) {
	if b.meter.Log != nil {
		b.log(kind, s)
	}
}

func (b *bestFirstSearch) log(kind EventKind, s ID) {
	e, known := b.event(kind, s, b.waiting), b.scores.At(s)
	e.Cost, e.Estimate = float32(known.cost), float32(known.estimate)
	b.meter.Log.add(e)
}
