package core

import "math"

// Backtrack walks to the first goal.
func Backtrack(t Tree, m *Meter) { EachSolution(t, m, false, func() bool { return false }) }

// EachSolution counts the goals, and at each asks more whether to go on.
// The first is the answer.
func EachSolution(t Tree, m *Meter, pastGoals bool, more func() bool) {
	b := newBacktracker(t, m)
	b.pastGoals = pastGoals
	for b.nextGoal() {
		if m.Solutions++; m.Solutions == 1 {
			b.keep()
		}
		if !more() {
			return
		}
	}
	m.Exhausted()
}

// A backtracker walks a tree depth first: it goes down to the next child that
// it has not tried, and up when there is none. The bounds that it can be given
// make it depth-limited search, a round of iterative deepening or of IDA*, or
// branch and bound.
type backtracker struct {
	tree  Tree
	meter *Meter
	path  []level // empty before and after a walk
	kept  ID      // states in the trace

	depthBound int     // nodes this deep are not expanded
	costBound  float64 // nodes whose cost plus estimate is greater are pruned
	estimating bool
	pastGoals  bool // whether the walk goes on below a goal

	tooDeep     bool    // depthBound held a node back
	leastBeyond float64 // the least cost plus estimate that was pruned
}

type level struct {
	tried, children int
	cost, estimate  float64
	logged          ID
}

const unexpanded = -1

// newBacktracker prepares a walk with no bounds.
func newBacktracker(t Tree, m *Meter) *backtracker {
	b := &backtracker{tree: t, meter: m, depthBound: Unlimited, costBound: math.Inf(1)}
	m.Generated++ // the start, once for all rounds
	m.onePath = true
	m.Held = func() int { return t.Bytes() + 40*len(b.path) }
	if m.Log != nil {
		m.Log.Container = OnePath
	}
	return b
}

// nextGoal walks to the next goal, and leaves the tree there. It returns false
// when the tree is exhausted or the meter stops it.
func (b *backtracker) nextGoal() bool {
	if len(b.path) == 0 && b.arrive(0) {
		return true
	}
	for {
		here := &b.path[len(b.path)-1]
		if here.children == unexpanded && !b.expand(here) {
			return false
		}
		if here.tried < here.children {
			b.meter.Generated++
			step, ok := b.tree.Down(here.tried)
			here.tried++
			if ok && b.arrive(here.cost+step) {
				return true
			}
			continue
		}
		b.record(TakenBack)
		if b.path = b.path[:len(b.path)-1]; len(b.path) == 0 {
			return false
		}
		b.tree.Up()
	}
}

// arrive adds the tree's node to the path, and tells whether it is a goal.
func (b *backtracker) arrive(cost float64) bool {
	b.path = append(b.path, level{cost: cost})
	here := &b.path[len(b.path)-1]
	b.meter.Frontier(len(b.path))
	if b.estimating {
		here.estimate = b.tree.Estimate()
	}
	b.record(Placed)
	if total := cost + here.estimate; total > b.costBound || total > math.MaxFloat64 {
		b.leastBeyond = min(b.leastBeyond, total)
		b.record(Pruned)
		return false
	}
	goal := b.tree.IsGoal()
	if goal {
		b.record(Solved)
	}
	if !goal || b.pastGoals {
		here.children = unexpanded
	}
	return goal
}

// expand finds the children that the depth limits allow.
func (b *backtracker) expand(here *level) bool {
	depth := len(b.path) - 1
	here.children = 0
	switch {
	case depth == b.meter.MaxDepth && b.meter.cutOff:
	case depth == b.depthBound && depth < b.meter.MaxDepth:
		b.tooDeep = true
	case !b.meter.Expand():
		return false
	case depth < b.meter.MaxDepth:
		here.children = b.tree.Branch()
	case len(openChildren(b.tree, nil)) > 0:
		b.meter.CutOff()
	}
	return true
}

// openChildren appends the children that the tree lets a walk go down to.
func openChildren(t Tree, open []int) []int {
	for child := range t.Branch() {
		if _, ok := t.Down(child); ok {
			t.Up()
			open = append(open, child)
		}
	}
	return open
}

// keep makes the present path the answer.
func (b *backtracker) keep() {
	b.tree.KeepPath()
	b.meter.Cost, b.meter.Overestimate = b.path[len(b.path)-1].cost, Overestimate{}
	for step, node := range b.path {
		b.meter.judge(step, node.estimate, node.cost, b.meter.Cost)
	}
}

func (b *backtracker) record(kind EventKind) {
	if b.meter.Log != nil {
		b.log(kind)
	}
}

func (b *backtracker) log(kind EventKind) {
	depth := len(b.path) - 1
	here := &b.path[depth]
	if kind == Placed && !b.meter.Log.full() {
		b.tree.KeepState()
		here.logged = b.kept
		b.kept++
	}
	e := Event{Kind: kind, State: here.logged, Parent: None, Depth: int32(depth), Frontier: int32(depth + 1),
		Cost: float32(here.cost), Estimate: float32(here.estimate)}
	if depth > 0 {
		e.Parent = b.path[depth-1].logged
	}
	if kind == TakenBack {
		e.Frontier, e.Estimate = e.Frontier-1, 0
	}
	b.meter.Log.add(e)
}
