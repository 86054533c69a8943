package search

import "searchlab/search/core"

// UniformCost expands the cheapest node first, as Dijkstra's algorithm does,
// and finds the cheapest solution.
func UniformCost[S any](space Space[S], options ...Option) Result[S] {
	return result(space, prepare("Uniform cost", space, nil, options).OnGraph(core.UniformCost))
}

// Greedy expands the node that the heuristic h puts nearest to a goal. It is
// often quick, and promises nothing about the cost.
func Greedy[S any](space Space[S], h func(S) float64, options ...Option) Result[S] {
	return result(space, prepare("Greedy", space, h, options).Informed().OnGraph(core.Greedy))
}

// AStar expands the node with the least cost so far plus h, its estimate of the
// cost to a goal. It finds the cheapest solution if h never overestimates.
// An estimate of +Inf marks a dead end.
func AStar[S any](space Space[S], h func(S) float64, options ...Option) Result[S] {
	return result(space, prepare("A*", space, h, options).Informed().OnGraph(core.AStar))
}

// WeightedAStar is [AStar] with h multiplied by a weight. A weight above 1 makes
// it quicker, and its solution costs at most so many times the cheapest.
func WeightedAStar[S any](space Space[S], h func(S) float64, weight float64, options ...Option) Result[S] {
	name := "Weighted A* ×" + core.Number(weight)
	return result(space, prepare(name, space, h, options).Informed().OnGraph(core.WeightedAStar(weight)))
}

// IDAStar backtracks under a growing bound on cost plus h. Like [AStar] it finds
// the cheapest solution if h never overestimates, but it holds only one path.
func IDAStar[S any](space Space[S], h func(S) float64, options ...Option) Result[S] {
	return result(space, prepare("IDA*", space, h, options).Informed().InRounds(core.IDAStar))
}

// BranchAndBound backtracks through all paths, except those whose cost plus h
// is no less than that of the best solution so far. It finds the cheapest
// solution if h never overestimates; h may be nil. If a limit stops it, the
// result holds the best so far, and is both Found and Stopped.
func BranchAndBound[S any](space Space[S], h func(S) float64, options ...Option) Result[S] {
	return result(space, prepare("Branch and bound", space, h, options).OnTree(core.BranchAndBound))
}
