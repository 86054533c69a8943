package search

import "searchlab/search/core"

// A Compiled [Space] brings its own compiled copy of this package's generic
// code. That matters only in a notebook, which would otherwise interpret that
// code at every node. The puzzles are Compiled; no other type needs to be.
type Compiled interface {
	// Compiled returns what [Adapt] does.
	Compiled(core.Setup) core.Adapter
}

// Adapt presents the space of a search to package core. It returns nil unless
// that is a P, as it is not when a P is embedded in it.
func Adapt[P Space[S], S any](setup core.Setup) core.Adapter {
	space, ok := setup.Space.(P)
	if !ok {
		return nil
	}
	r := newRules(space, setup.Meter, setup.Options)
	r.heuristic, _ = setup.Heuristic.(func(S) float64)
	r.onlyStepsBack = setup.OnlyStepsBack
	return r
}

// adapter returns the quickest way to present the space.
func (r *rules[S]) adapter() core.Adapter {
	if space, ok := r.space.(Compiled); ok {
		setup := core.Setup{Space: r.space, Meter: r.meter, Options: r.options, Heuristic: r.heuristic, OnlyStepsBack: r.onlyStepsBack}
		if adapter := space.Compiled(setup); adapter != nil {
			return adapter
		}
	}
	return r
}
