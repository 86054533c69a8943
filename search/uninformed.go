package search

import "searchlab/search/core"

// Traverse is the one loop behind DFS and BFS: take a node out of the container
// and put its children in, skipping states that have been seen.
func Traverse[S any](space Space[S], container Container, options ...Option) Result[S] {
	switch container {
	case Stack:
		return result(space, prepare("DFS", space, nil, options).OnGraph(core.DFS))
	case Queue:
		return BFS(space, options...)
	}
	panic(core.Misuse("Traverse takes search.Stack or search.Queue, not %q", container))
}

// BFS searches breadth first, and finds a solution with the fewest steps.
// It holds every state that it meets.
func BFS[S any](space Space[S], options ...Option) Result[S] {
	return result(space, prepare("BFS", space, nil, options).OnGraph(core.BFS))
}

// DFS searches depth first, and finds some solution. It visits no state twice.
// In a tree that takes no memory, and DFS is [Backtrack].
func DFS[S any](space Space[S], options ...Option) Result[S] {
	return result(space, prepare("DFS", space, nil, options).OnEither(core.DFS, core.Backtrack))
}

// Backtrack searches depth first and holds only the present path. It never goes
// in a circle, but it enters a state once for each path that leads there.
func Backtrack[S any](space Space[S], options ...Option) Result[S] {
	return result(space, prepare("Backtracking", space, nil, options).OnTree(core.Backtrack))
}

// DepthLimited is [Backtrack] along paths of at most so many steps.
func DepthLimited[S any](space Space[S], steps int, options ...Option) Result[S] {
	options = append([]Option{MaxDepth(steps)}, options...)
	return result(space, prepare("Depth-limited", space, nil, options).OnTree(core.Backtrack))
}

// IterativeDeepening repeats [DepthLimited] with a growing limit. It finds a
// solution with the fewest steps, and holds only one path.
func IterativeDeepening[S any](space Space[S], options ...Option) Result[S] {
	return result(space, prepare("Iterative deepening", space, nil, options).InRounds(core.IterativeDeepening))
}

// Bidirectional searches breadth first from the start and from the goals at
// once, and finds a solution with the fewest steps. The problem needs Goals and
// Previous.
func Bidirectional[S any](space Space[S], options ...Option) Result[S] {
	return result(space, prepare("Bidirectional BFS", space, nil, options).Bidirectional())
}
