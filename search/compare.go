package search

import (
	"slices"

	"searchlab/search/core"
)

// An Algorithm is a search such as [BFS].
type Algorithm[S any] = func(Space[S], ...Option) Result[S]

// An Informed algorithm is a search that takes a heuristic, such as [AStar].
type Informed[S any] = func(Space[S], func(S) float64, ...Option) Result[S]

// A Comparison holds the runs of some searches on the same problems, and draws
// them as a table and a chart. Each of its methods returns a new comparison.
//
//	search.Compare(puzzle).
//		Run(search.BFS, search.IterativeDeepening).
//		Heuristic("Manhattan", puzzle.Manhattan, search.AStar, search.IDAStar)
type Comparison[S any, P Space[S]] struct {
	core.Scoreboard
	Problems []P
	Options  []Option
}

// Compare begins a comparison on one problem or many.
func Compare[S any, P Space[S]](problems ...P) Comparison[S, P] {
	if len(problems) == 0 {
		panic(core.Misuse("Compare needs at least one problem"))
	}
	return Comparison[S, P]{Problems: slices.Clone(problems)}
}

// With sets the options, such as a limit, of the runs that follow.
func (c Comparison[S, P]) With(options ...Option) Comparison[S, P] {
	c.Options = options
	return c
}

// Run adds a row for each algorithm.
func (c Comparison[S, P]) Run(algorithms ...Algorithm[S]) Comparison[S, P] {
	for _, algorithm := range algorithms {
		c = c.Try("", func(p P) Result[S] { return algorithm(p, c.Options...) })
	}
	return c
}

// Heuristic adds a row for each algorithm with h, or for [AStar] if none is given.
func (c Comparison[S, P]) Heuristic(name string, h func(S) float64, algorithms ...Informed[S]) Comparison[S, P] {
	return c.informed(name, func(P) func(S) float64 { return h }, algorithms)
}

// HeuristicOf is Heuristic for one that depends on the problem, such as
// puzzles.Grid.Manhattan, when each problem has its own goal.
func (c Comparison[S, P]) HeuristicOf(name string, h func(P, S) float64, algorithms ...Informed[S]) Comparison[S, P] {
	if h == nil {
		return c.Heuristic(name, nil, algorithms...)
	}
	return c.informed(name, func(p P) func(S) float64 { return func(s S) float64 { return h(p, s) } }, algorithms)
}

func (c Comparison[S, P]) informed(name string, heuristic func(P) func(S) float64, algorithms []Informed[S]) Comparison[S, P] {
	if len(algorithms) == 0 {
		algorithms = []Informed[S]{AStar[S]}
	}
	for _, algorithm := range algorithms {
		c = c.Try("", func(p P) Result[S] { return algorithm(p, heuristic(p), c.Options...) })
		c.Rows[len(c.Rows)-1].Name += ", " + name
	}
	return c
}

// Try adds a row for any other way to solve a problem, which sets its own options.
func (c Comparison[S, P]) Try(name string, solve func(P) Result[S]) Comparison[S, P] {
	var runs []Summary
	for _, p := range c.Problems {
		runs = append(runs, solve(p).Summary)
	}
	c.Scoreboard = c.Add(name, runs)
	return c
}
