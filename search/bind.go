package search

import (
	"searchlab/search/core"
	"searchlab/search/states"
)

// A notebook compiles or interprets the generic code here anew for each type of
// state, while its user waits. So it does no more than take the type off a
// problem and put it back on a result.

// prepare readies a search. The heuristic h may be nil.
func prepare[S any](algorithm string, space Space[S], h func(S) float64, options []Option) states.Search {
	if space == nil {
		panic(states.NoProblem(algorithm))
	}
	p := space.Problem()
	var untyped *states.Problem
	if p.bind != nil {
		untyped = p.bind(&p, h, options)
	} else {
		untyped = bind(&p, h, options)
	}
	if board, ok := space.(playedInPlace); ok {
		untyped.Board = board.inPlace(space)
	}
	return states.NewSearch(algorithm, untyped, options)
}

func bind[S any](p *Problem[S], h func(S) float64, options []Option) *states.Problem {
	const hand = states.Hand
	all := make([][]S, states.Lists, states.Lists+1)
	all[hand], all[states.Goals] = append(make([]S, 0, 8), p.Start), p.Goals
	b := &states.Problem{Lists: &all, Size: p.Size, Impossible: p.Impossible,
		Tree: p.Tree, LongCycles: p.LongCycles, Unchecked: p.Unchecked}
	b.Interpreted = states.Interpreted(p.Next, p.AppendNext, p.Goal, h)
	appending := func(next func(S) []S) func(states.Ref) {
		if next == nil {
			return nil
		}
		return func(s states.Ref) { all[hand] = append(all[hand], next(all[s.List][s.At])...) }
	}
	b.Next, b.Previous = appending(p.Next), appending(p.Previous)
	if next := p.AppendNext; next != nil {
		b.AppendNext = func(s states.Ref) {
			all[hand] = append(all[hand], next(all[hand][len(all[hand]):], all[s.List][s.At])...)
		}
	}
	if goal := p.Goal; goal != nil {
		b.Goal = func(s states.Ref) bool { return goal(all[s.List][s.At]) }
	}
	if hopeless, _ := core.Lookup(options, "Prune").(func(S) bool); hopeless != nil {
		b.Hopeless = func(s states.Ref) bool { return hopeless(all[s.List][s.At]) }
	}
	if h != nil {
		b.Heuristic = func(s states.Ref) float64 { return h(all[s.List][s.At]) }
	}
	if rank, _ := core.Lookup(options, "OrderBy").(func(S) float64); rank != nil {
		b.Rank = func(s states.Ref) float64 { return rank(all[s.List][s.At]) }
	}
	if key := p.Key; key != nil {
		b.Key = func(s states.Ref) string { return key(all[s.List][s.At]) }
	}
	if index := p.Index; index != nil {
		b.Indexes = func(first states.Ref, indexes []int) {
			for i, list := 0, all[first.List][first.At:]; i < len(indexes); i++ {
				indexes[i] = index(list[i])
			}
		}
	}
	if cost := p.Cost; cost != nil {
		b.Costs = func(parent, first states.Ref, costs []float64) {
			for i, from, list := 0, &all[parent.List][parent.At], all[first.List][first.At:]; i < len(costs); i++ {
				costs[i] = cost(*from, list[i])
			}
		}
	}
	return b
}

func result[S any](space Space[S], out *states.Outcome) (r Result[S]) {
	r.Summary, r.Path, r.State, r.Space = out.Summary, out.Path.([]S), out.State.([]S)[0], drawable(space)
	if log := out.Log; log != nil {
		r.Trace = &Trace[S]{log.Container, out.Traced.([]S), log.Events, log.Dropped}
	}
	return r
}
