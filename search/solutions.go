package search

import "iter"

// Solutions yields each goal that can be reached, once, in the order in which
// [DFS] meets them. If a limit cuts the list short, a warning says so.
func Solutions[S any](space Space[S], options ...Option) iter.Seq[S] {
	return func(yield func(S) bool) {
		prepare("Solutions", space, nil, options).EachGoal(func(goal any) bool { return yield(goal.([]S)[0]) })
	}
}

// Count counts what [Solutions] yields. The result's Solutions is the number,
// and its Path leads to the first.
func Count[S any](space Space[S], options ...Option) Result[S] {
	return result(space, prepare("Count", space, nil, options).EachGoal(nil))
}

// Paths yields each path that ends at its first goal and holds no state twice.
// If a limit cuts the list short, a warning says so.
func Paths[S any](space Space[S], options ...Option) iter.Seq[[]S] {
	return func(yield func([]S) bool) {
		prepare("Paths", space, nil, options).EachPath(func(path any) bool { return yield(path.([]S)) })
	}
}
