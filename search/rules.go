package search

import (
	"math"

	"searchlab/search/core"
)

// rules is a problem made ready for one search. All calls of the problem's own
// functions go through it, and it checks their answers.
type rules[S any] struct {
	problem   Problem[S]
	space     Space[S]
	options   []Option
	meter     *core.Meter
	shape     *core.Shape
	guard     *core.Guard // nil for states that hold nothing outside themselves
	heuristic func(S) float64
	rank      func(S) float64
	hopeless  func(S) bool
	ranks     []float64

	onlyStepsBack bool // the only repeated state to look for is a node's grandparent
}

// prepare starts the meter, which the caller must close.
func prepare[S any](algorithm string, space Space[S], options []Option) *rules[S] {
	if space == nil {
		panic(core.Misuse("%s was given no problem", algorithm))
	}
	return newRules(space, core.NewMeter(algorithm, options), options)
}

func newRules[S any](space Space[S], meter *core.Meter, options []Option) *rules[S] {
	r := &rules[S]{problem: space.Problem(), space: space, meter: meter, options: options}
	if r.problem.Next == nil && r.problem.AppendNext == nil {
		panic(core.Misuse("the problem has no Next function"))
	}
	if len(options) > 0 {
		r.rank = optionValue[func(S) float64](options, "OrderBy")
		r.hopeless = optionValue[func(S) bool](options, "Prune")
		if from := optionValue[[]S](options, "From"); from != nil {
			r.problem.Start, r.problem.Impossible = from[0], ""
		}
	}
	if core.Lookup(options, "CompareStates") != nil {
		r.problem.Tree = false
	}
	return r
}

// needGoal makes sure that the problem says what a solution is.
func (r *rules[S]) needGoal() {
	if r.problem.Goal == nil && r.problem.Goals == nil {
		panic(core.Misuse("the problem has no Goal function"))
	}
}

// begin gets ready to call the problem's functions.
func (r *rules[S]) begin() {
	r.meter.Interpreted = interpreted()
	r.shape = core.ShapeOf(new(S))
	r.guard = core.NewGuard(r.shape, !r.problem.Unchecked)
	listed := r.problem.Goal == nil && r.problem.Goals != nil
	if !r.problem.Tree || listed {
		r.needComparison()
	}
	if listed {
		goals := newStore(r, true)
		goals.number(r.problem.Goals)
		r.problem.Goal = goals.holds
	}
}

// needComparison makes sure that a state met twice will be recognised.
func (r *rules[S]) needComparison() {
	if r.problem.Key != nil {
		return
	}
	r.shape.NeedComparable()
	if r.shape.Shares && !r.problem.Unchecked {
		core.CheckRepeatable(r.shape, r.children(nil, &r.problem.Start), r.children(nil, &r.problem.Start))
	}
}

func (r *rules[S]) setHeuristic(h func(S) float64) *rules[S] {
	if h == nil {
		panic(core.Misuse("%s needs a heuristic function, and was given nil", r.meter.Algorithm))
	}
	r.heuristic = h
	return r
}

// children appends the successors of s, in the order to try them.
func (r *rules[S]) children(all []S, s *S) []S {
	first := len(all)
	watched := r.guard != nil && r.guard.Due()
	if watched {
		r.guard.BeforeNext(*s)
	}
	if r.problem.AppendNext != nil {
		all = r.problem.AppendNext(all, *s)
	} else {
		all = append(all, r.problem.Next(*s)...)
	}
	if watched {
		r.guard.AfterNext(*s, all[first:])
	}
	if r.rank != nil {
		r.ranks = r.ranks[:0]
		for _, child := range all[first:] {
			r.ranks = append(r.ranks, r.rankOf(child))
		}
		sortByRank(all[first:], r.ranks)
	}
	return all
}

func (r *rules[S]) rankOf(s S) float64 {
	rank := r.rank(s)
	if math.IsNaN(rank) {
		panic(core.Misuse("the function given to OrderBy returned NaN for %v", s))
	}
	return rank
}

// sortByRank sorts both slices, and keeps items of equal rank in their order.
func sortByRank[T any](items []T, ranks []float64) {
	for i := 1; i < len(items); i++ {
		for j := i; j > 0 && ranks[j] < ranks[j-1]; j-- {
			items[j], items[j-1] = items[j-1], items[j]
			ranks[j], ranks[j-1] = ranks[j-1], ranks[j]
		}
	}
}

func (r *rules[S]) cost(from, to *S) float64 {
	if r.problem.Cost == nil {
		return 1
	}
	cost := r.problem.Cost(*from, *to)
	if !core.ValidCost(cost) {
		panic(core.BadCost(*from, *to, cost))
	}
	return cost
}

func (r *rules[S]) estimate(s *S) float64 {
	if r.heuristic == nil {
		return 0
	}
	estimate := r.heuristic(*s)
	if estimate >= 0 {
		return estimate
	}
	panic(core.Misuse("the heuristic returned %v for %v; an estimate must be 0 or more", estimate, *s))
}

// result ends the search. The path is nil if no solution was found.
func (r *rules[S]) result(path, traced []S) Result[S] {
	result := Result[S]{Summary: r.meter.Finish(), Path: path, State: r.problem.Start, Space: r.drawable()}
	result.Tree, result.NoGoal = r.problem.Tree, r.problem.Goal == nil && len(r.problem.Goals) == 0
	if path != nil {
		result.Found, result.Steps, result.State = true, len(path)-1, path[len(path)-1]
		result.Solutions = max(result.Solutions, 1)
	} else if r.problem.Impossible != "" {
		result.Note = r.problem.Impossible
	} else if p := &r.problem; p.Key != nil && !p.Unchecked && !result.NoGoal && result.Stopped == NotStopped {
		next := func(state any) any { s := state.(S); return r.children(nil, &s) }
		result.Note = core.DoubtKey(p.Start, next, func(state any) string { return p.Key(state.(S)) })
	}
	if log := r.meter.Log; log != nil {
		result.Trace = &Trace[S]{Container: log.Container, States: traced, Events: log.Events, Dropped: log.Dropped}
	}
	return result
}
