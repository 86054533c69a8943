package states

import (
	"cmp"
	"math"
	"slices"

	"searchlab/search/core"
)

// rules calls a problem's functions for one search, and checks their answers.
type rules struct {
	*Problem
	lists
	meter *core.Meter
	guard *Guard // nil for states that hold nothing outside themselves
	next  func(Ref)

	original *originalCheck

	circled bool // whether a path has met itself
	ranked  []rankedChild
	cost    [1]float64
}

var start = Ref{Hand, 0}

// children appends to the Hand what next gives for a state, in the order to try
// them, and returns the place of the first.
func (r *rules) children(s Ref, next func(Ref)) (first int) {
	first = r.len(Hand)
	if r.guard != nil && r.guard.Due() {
		r.guard.BeforeNext(r.state(s))
		next(s)
		r.guard.AfterNext(r.state(s), r.tail(Ref{Hand, first}))
	} else {
		next(s)
	}
	if r.Rank != nil {
		r.reorder(first)
	}
	return first
}

type rankedChild struct {
	at   int
	rank float64
}

func (r *rules) reorder(first int) {
	count := r.len(Hand) - first
	if count < 2 {
		return
	}
	r.cut(spare, 0)
	r.extend(spare, count)
	r.ranked = r.ranked[:0]
	for i := range count {
		r.ranked = append(r.ranked, rankedChild{i, r.rank(Ref{Hand, first + i})})
		r.copy(r.at(Ref{spare, i}), r.at(Ref{Hand, first + i}))
	}
	sortByRank(r.ranked)
	for i, child := range r.ranked {
		if child.at != i {
			r.copy(r.at(Ref{Hand, first + i}), r.at(Ref{spare, child.at}))
		}
	}
}

func sortByRank(children []rankedChild) {
	slices.SortStableFunc(children, func(a, b rankedChild) int { return cmp.Compare(a.rank, b.rank) })
}

func (r *rules) rank(s Ref) float64 {
	rank := r.Rank(s)
	if math.IsNaN(rank) {
		panic(core.Misuse("the function given to OrderBy returned NaN for %v", r.label(s)))
	}
	return rank
}

// costs fills a slice with the costs of the steps to the states from first on.
func (r *rules) costs(parent, first Ref, costs []float64) {
	r.Costs(parent, first, costs)
	for i, cost := range costs {
		if !validCost(cost) {
			panic(core.Misuse("the step from %v to %v costs %v; a cost must be finite and not negative",
				r.label(parent), r.label(Ref{first.List, first.At + i}), cost))
		}
	}
}

func validCost(cost float64) bool { return cost >= 0 && cost <= math.MaxFloat64 }

func (r *rules) stepCost(from, to Ref) float64 {
	if r.Costs == nil {
		return 1
	}
	r.costs(from, to, r.cost[:])
	return r.cost[0]
}

func (r *rules) estimate(s Ref) float64 {
	if r.Heuristic == nil {
		return 0
	}
	var before any
	if r.guard != nil && r.guard.checks && r.guard.estimates.due() {
		before = r.guard.estimates.copy(r.state(s))
	}
	estimate := r.Heuristic(s)
	if before != nil {
		needUnchanged("the heuristic", before, r.state(s))
	}
	if estimate >= 0 {
		return estimate
	}
	panic(core.Misuse("the heuristic returned %v for %v; an estimate must be 0 or more", estimate, r.label(s)))
}

// stateBytes estimates the memory that one more state takes.
func (r *rules) stateBytes() int {
	if r.guard == nil {
		return r.size
	}
	return r.size + r.guard.outside
}
