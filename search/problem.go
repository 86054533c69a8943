package search

import "searchlab/search/states"

// A Space is anything that can be searched: a [Problem], a [BoardProblem], or a
// type that can describe itself as a Problem, as the puzzles do.
type Space[S any] interface {
	Problem() Problem[S]
}

// A Problem is a state space with states of type S. It needs Start, Next and
// Goal; the other fields are optional.
type Problem[S any] struct {
	Start S
	// Next returns the states one step from s, in the order to try them.
	// It must leave s as it was.
	Next func(s S) []S
	// Goal tells whether s is a solution.
	Goal func(s S) bool

	// Cost returns the cost of a step, which is 1 without it.
	Cost func(from, to S) float64
	// Key tells states apart where == cannot, as when they hold slices, maps or
	// pointers. States with the same key are the same state.
	Key func(s S) string
	// Tree makes each way to a state count as a new state. Searches then never
	// compare states, and DFS keeps only its path.
	Tree bool

	// Goals lists the solutions. It can stand in for Goal; an empty list that
	// is not nil makes a search explore everything.
	Goals []S
	// Previous returns the states from which s is one step. When every step
	// can be taken back, it is the same function as Next.
	Previous func(s S) []S
	// Impossible, if not empty, is a proof that there is no solution. Searches
	// report it without searching.
	Impossible string

	// AppendNext can stand in for Next. It appends the states to a slice that
	// the search reuses, which is faster.
	AppendNext func(next []S, s S) []S
	// Index gives each state a number of its own, from 0 to below Size, which
	// is faster than hashing it.
	Index func(s S) int
	Size  int
	// LongCycles says that a path seldom meets itself except by stepping
	// straight back. IDAStar and IterativeDeepening then look for nothing else.
	LongCycles bool
	// Unchecked turns off the checks for slips, such as a Next that changes its
	// argument or a Key that leaves something out.
	Unchecked bool

	bind func(*Problem[S], func(S) float64, []Option) *states.Problem // see Compiled
}

// Problem returns p, which makes a Problem a [Space].
func (p Problem[S]) Problem() Problem[S] { return p }
