package search

import (
	"iter"

	"searchlab/search/core"
)

// Solutions yields each goal that can be reached, once, in the order in which
// [DFS] meets them. If a limit cuts the list short, a warning says so.
func Solutions[S any](space Space[S], options ...Option) iter.Seq[S] {
	return func(yield func(S) bool) {
		r := prepare("Solutions", space, options)
		eachGoal(r, yield)
		r.meter.WarnIfStopped()
	}
}

// Count counts what [Solutions] yields. The result's Solutions is the number,
// and its Path leads to the first.
func Count[S any](space Space[S], options ...Option) Result[S] {
	return eachGoal(prepare("Count", space, options), nil)
}

// Paths yields each path that ends at its first goal and holds no state twice.
// If a limit cuts the list short, a warning says so.
func Paths[S any](space Space[S], options ...Option) iter.Seq[[]S] {
	return func(yield func([]S) bool) {
		r := prepare("Paths", space, options)
		walk(r, func(t core.StateTree) {
			core.EachSolution(t, r.meter, false, func() bool {
				t.KeepPath()
				return yield(t.Answer().([]S))
			})
		})
		r.meter.WarnIfStopped()
	}
}

// eachGoal counts the goals and passes them to yield, which may be nil.
func eachGoal[S any](r *rules[S], yield func(S) bool) Result[S] {
	r.meter.Counted = true
	if r.problem.Tree {
		return walk(r, func(t core.StateTree) {
			var more func() bool
			if yield != nil {
				more = func() bool { return yield(t.State().([]S)[0]) }
			}
			core.EachSolution(t, r.meter, true, more)
		})
	}
	return searchGraph(r, func(g core.StateGraph) []core.ID {
		var more func(core.ID) bool
		if yield != nil {
			more = func(goal core.ID) bool { return yield(g.Range(goal, goal+1).([]S)[0]) }
		}
		return core.Traverse(g, r.meter, Stack, more)
	})
}
