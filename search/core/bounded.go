package core

import "math"

// Each of these searches is the walk of backtrack.go under a bound, and
// leaves its answer with [Tree.KeepPath].

// IterativeDeepening backtracks to depth 0, then 1, then 2, until it finds a
// goal or the bound holds nothing back.
func IterativeDeepening(t Tree, m *Meter) {
	b := newBacktracker(t, m)
	for b.depthBound, b.tooDeep = 0, true; b.tooDeep && m.Stopped == NotStopped; b.depthBound++ {
		b.tooDeep = false
		if b.nextGoal() {
			b.keep()
			return
		}
	}
	m.Exhausted()
}

// IDAStar deepens a bound on cost plus estimate. Each round raises it to the
// least value that the round before pruned.
func IDAStar(t Tree, m *Meter) {
	b := newBacktracker(t, m)
	b.estimating = true
	for bound := t.Estimate(); !math.IsInf(bound, 1) && m.Stopped == NotStopped; bound = b.leastBeyond {
		b.costBound, b.leastBeyond = bound*(1+roundoff), math.Inf(1)
		if b.nextGoal() {
			b.keep()
			return
		}
	}
	m.Exhausted()
}

// BranchAndBound backtracks through the whole tree, and after each solution
// prunes every node that cannot lead to a cheaper one.
func BranchAndBound(t Tree, m *Meter) {
	b := newBacktracker(t, m)
	b.estimating = true
	for b.nextGoal() {
		m.Solutions++
		b.keep()
		b.costBound = math.Nextafter(m.Cost*(1-roundoff), -1)
	}
	if m.Solutions == 0 {
		m.Exhausted()
	}
}
