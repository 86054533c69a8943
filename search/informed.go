package search

import (
	"math"

	"searchlab/search/core"
)

// UniformCost expands the cheapest node first, as Dijkstra's algorithm does,
// and finds the cheapest solution.
func UniformCost[S any](space Space[S], options ...Option) Result[S] {
	return bestFirst(prepare("Uniform cost", space, options), core.Priority{Cost: 1})
}

// Greedy expands the node that the heuristic h puts nearest to a goal. It is
// often quick, and promises nothing about the cost.
func Greedy[S any](space Space[S], h func(S) float64, options ...Option) Result[S] {
	return bestFirst(prepare("Greedy", space, options).setHeuristic(h), core.Priority{Estimate: 1})
}

// AStar expands the node with the least cost so far plus h, its estimate of the
// cost to a goal. It finds the cheapest solution if h never overestimates.
// An estimate of +Inf marks a dead end.
func AStar[S any](space Space[S], h func(S) float64, options ...Option) Result[S] {
	return bestFirst(prepare("A*", space, options).setHeuristic(h), core.Priority{Cost: 1, Estimate: 1})
}

// WeightedAStar is [AStar] with h multiplied by a weight. A weight above 1 makes
// it quicker, and its solution costs at most so many times the cheapest.
func WeightedAStar[S any](space Space[S], h func(S) float64, weight float64, options ...Option) Result[S] {
	if weight < 0 || math.IsNaN(weight) || math.IsInf(weight, 0) {
		panic(core.Misuse("the weight of WeightedAStar must be finite and not negative, not %v", weight))
	}
	r := prepare("Weighted A* ×"+core.Number(weight), space, options).setHeuristic(h)
	return bestFirst(r, core.Priority{Cost: 1, Estimate: weight})
}

func bestFirst[S any](r *rules[S], by core.Priority) Result[S] {
	return searchGraph(r, func(g core.StateGraph) []core.ID { return core.BestFirst(g, r.meter, by) })
}

// IDAStar backtracks under a growing bound on cost plus h. Like [AStar] it finds
// the cheapest solution if h never overestimates, but it holds only one path.
func IDAStar[S any](space Space[S], h func(S) float64, options ...Option) Result[S] {
	return deepen(prepare("IDA*", space, options).setHeuristic(h), core.IDAStar)
}

// BranchAndBound backtracks through all paths, except those whose cost plus h
// is no less than that of the best solution so far. It finds the cheapest
// solution if h never overestimates; h may be nil. If a limit stops it, the
// result holds the best so far, and is both Found and Stopped.
func BranchAndBound[S any](space Space[S], h func(S) float64, options ...Option) Result[S] {
	r := prepare("Branch and bound", space, options)
	r.heuristic = h
	return searchTree(r, core.BranchAndBound)
}
