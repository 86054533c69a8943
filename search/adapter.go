package search

import "searchlab/search/core"

// An Adaptable [Space] presents itself to package core, more quickly than its
// Problem could. A [BoardProblem] does so to play on one board. The puzzles do
// so to bring a compiled copy of this package's generic code, which a notebook
// would otherwise interpret at every node. No other type needs to.
type Adaptable interface {
	// Adapter returns nil if the setup is for another space, as it is when this
	// one is embedded in a type with a Problem of its own.
	Adapter(core.Setup) core.Adapter
}

// Adapt is the Adapter method of a puzzle of type P.
func Adapt[P Space[S], S any](setup core.Setup) core.Adapter {
	if space, ok := setup.Space.(P); ok {
		return adapter[S]{rulesFor[S](space, setup)}
	}
	return nil
}

func rulesFor[S any](space Space[S], setup core.Setup) *rules[S] {
	r := newRules(space, setup.Meter, setup.Options)
	r.heuristic, _ = setup.Heuristic.(func(S) float64)
	r.onlyStepsBack = setup.OnlyStepsBack
	return r
}

type adapter[S any] struct{ rules *rules[S] }

func (a adapter[S]) Graph() core.StateGraph { return newGraph(a.rules) }
func (a adapter[S]) Tree() core.StateTree   { return newTree(a.rules) }

// ownAdapter returns the space's own adapter, or nil.
func ownAdapter[S any](r *rules[S]) core.Adapter {
	space, ok := r.space.(Adaptable)
	if !ok {
		return nil
	}
	return space.Adapter(core.Setup{Space: r.space, Meter: r.meter, Options: r.options, Heuristic: r.heuristic, OnlyStepsBack: r.onlyStepsBack})
}

func graphOf[S any](r *rules[S]) core.StateGraph {
	if a := ownAdapter(r); a != nil {
		return a.Graph()
	}
	return newGraph(r)
}

func treeOf[S any](r *rules[S]) core.StateTree {
	if a := ownAdapter(r); a != nil {
		return a.Tree()
	}
	return newTree(r)
}
