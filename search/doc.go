// Package search solves problems by searching their state spaces.
//
// Describe a problem as a [Problem], by its start, the successors of a state and
// the goal, or as a [BoardProblem], by moves played and undone on one board.
// Then choose by what you want to know:
//
//	any solution      DFS, Backtrack, DepthLimited, Greedy
//	the shortest      BFS, IterativeDeepening, Bidirectional
//	the cheapest      UniformCost, AStar, IDAStar, BranchAndBound
//	all of them       Solutions, Paths, Count
//	the space itself  Layers, EstimateTree
//
// [Compare] and [CheckHeuristic] measure algorithms and heuristics. Limits,
// ordering, pruning and recording are trailing [Option] values.
//
// Children are tried in the order given, and ties go to the first. A mistake in
// a problem's definition panics with an error that names it.
//
// To read the algorithms themselves, open package core. Package states holds
// their states and calls the problem's functions.
package search
