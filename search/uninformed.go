package search

import "searchlab/search/core"

// Traverse is the one loop behind DFS and BFS: take a node out of the container
// and put its children in, skipping states that have been seen.
func Traverse[S any](space Space[S], container Container, options ...Option) Result[S] {
	name := "BFS"
	if container == Stack {
		name = "DFS"
	}
	return traverse(prepare(name, space, options), container)
}

// BFS searches breadth first, and finds a solution with the fewest steps.
// It holds every state that it meets.
func BFS[S any](space Space[S], options ...Option) Result[S] {
	return traverse(prepare("BFS", space, options), Queue)
}

// DFS searches depth first, and finds some solution. It visits no state twice.
// In a tree that takes no memory, and DFS is [Backtrack].
func DFS[S any](space Space[S], options ...Option) Result[S] {
	r := prepare("DFS", space, options)
	if r.problem.Tree {
		return searchTree(r, core.FirstSolution)
	}
	return traverse(r, Stack)
}

func traverse[S any](r *rules[S], container Container) Result[S] {
	return searchGraph(r, func(g core.StateGraph) []core.ID {
		return core.Traverse(g, r.meter, container, func(core.ID) bool { return false })
	})
}

// Backtrack searches depth first and holds only the present path. It never goes
// in a circle, but it enters a state once for each path that leads there.
func Backtrack[S any](space Space[S], options ...Option) Result[S] {
	return searchTree(prepare("Backtracking", space, options), core.FirstSolution)
}

// DepthLimited is [Backtrack] along paths of at most so many steps.
func DepthLimited[S any](space Space[S], steps int, options ...Option) Result[S] {
	options = append([]Option{MaxDepth(steps)}, options...)
	return searchTree(prepare("Depth-limited", space, options), core.FirstSolution)
}

// IterativeDeepening repeats [DepthLimited] with a growing limit. It finds a
// solution with the fewest steps, and holds only one path.
func IterativeDeepening[S any](space Space[S], options ...Option) Result[S] {
	return deepen(prepare("Iterative deepening", space, options), core.IterativeDeepening)
}

func deepen[S any](r *rules[S], algorithm func(core.Tree, *core.Meter)) Result[S] {
	r.onlyStepsBack = r.problem.LongCycles && r.problem.Key == nil && !r.problem.Tree
	return searchTree(r, algorithm)
}

// Bidirectional searches breadth first from the start and from the goals at
// once, and finds a solution with the fewest steps. The problem needs Goals and
// Previous.
func Bidirectional[S any](space Space[S], options ...Option) Result[S] {
	// Even in a tree, the two searches must recognise each other's states.
	r := prepare("Bidirectional BFS", space, append([]Option{{Name: "CompareStates", Value: true}}, options...))
	if len(r.problem.Goals) == 0 {
		panic(core.Misuse("Bidirectional starts from the goals too, so the problem must list them in Goals"))
	}
	if r.problem.Previous == nil {
		panic(core.Misuse("Bidirectional needs the problem's Previous function; if every step can be taken back, it is the same as Next"))
	}
	return searchGraph(r, func(g core.StateGraph) []core.ID {
		path := core.Bidirectional(g, g.Reversed(), g.Goals(), r.meter)
		if step := core.FalseStep(g, path); step != nil {
			ends := g.States(step).([]S)
			panic(core.Misuse("Previous says that %v leads to %v, but Next does not", ends[0], ends[1]))
		}
		return path
	})
}
