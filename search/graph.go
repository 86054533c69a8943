package search

import "searchlab/search/core"

// graph presents a problem as a [core.StateGraph].
type graph[S any] struct {
	rules    *rules[S]
	store    *store[S]
	parent   *S // of the children
	children []S
	asked    int // how many of the children are still to be collected
	costs    []float64
}

func newGraph[S any](r *rules[S]) core.StateGraph {
	r.begin()
	g := &graph[S]{rules: r, store: newStore(r, !r.problem.Tree), children: make([]S, 0, 8), costs: make([]float64, 0, 8)}
	g.store.number([]S{r.problem.Start})
	return g
}

func (g *graph[S]) IsGoal(s core.ID) bool      { return g.rules.problem.Goal(*g.store.states.At(s)) }
func (g *graph[S]) Estimate(s core.ID) float64 { return g.rules.estimate(g.store.states.At(s)) }
func (g *graph[S]) Bytes() int                 { return g.store.bytes() }

func (g *graph[S]) Next(s core.ID) []core.ID {
	g.Ask(s)
	return g.Collect()
}

func (g *graph[S]) Ask(s core.ID) int {
	first := g.asked
	g.parent = g.store.states.At(s)
	g.children = g.rules.children(g.children[:first], g.parent)
	if g.rules.hopeless != nil {
		g.prune(first)
	}
	g.asked = len(g.children)
	return g.asked - first
}

func (g *graph[S]) Collect() []core.ID {
	g.children, g.asked = g.children[:g.asked], 0
	return g.store.number(g.children)
}

func (g *graph[S]) prune(first int) {
	kept := g.children[:first]
	for _, child := range g.children[first:] {
		if !g.rules.hopeless(child) {
			kept = append(kept, child)
		}
	}
	g.rules.meter.Generated += len(g.children) - len(kept)
	g.children = kept
}

func (g *graph[S]) Costs() []float64 {
	for len(g.costs) < len(g.children) {
		g.costs = append(g.costs, 1)
	}
	costs := g.costs[:len(g.children)]
	if cost := g.rules.problem.Cost; cost != nil {
		for i := range costs {
			if costs[i] = cost(*g.parent, g.children[i]); !core.ValidCost(costs[i]) {
				panic(core.BadCost(*g.parent, g.children[i], costs[i]))
			}
		}
	}
	return costs
}

func (g *graph[S]) Reversed() core.Graph {
	r := *g.rules
	r.problem.Next, r.problem.AppendNext = r.problem.Previous, nil
	return &graph[S]{rules: &r, store: g.store}
}

func (g *graph[S]) Goals() (ids []core.ID) {
	r := g.rules
	for i, id := range g.store.number(r.problem.Goals) {
		if id == 0 || r.hopeless == nil || !r.hopeless(r.problem.Goals[i]) {
			ids = append(ids, id)
		}
	}
	return ids
}

func (g *graph[S]) States(ids []core.ID) any {
	if ids == nil {
		return []S(nil)
	}
	states := make([]S, len(ids))
	for i, id := range ids {
		states[i] = *g.store.states.At(id)
	}
	return states
}

func (g *graph[S]) Range(from, to core.ID) any {
	states := make([]S, to-from)
	for i := range states {
		states[i] = *g.store.states.At(from + core.ID(i))
	}
	return states
}

func (g *graph[S]) Cost(path []core.ID) (cost float64) {
	for i := 1; i < len(path); i++ {
		cost += g.rules.cost(g.store.states.At(path[i-1]), g.store.states.At(path[i]))
	}
	return cost
}

// searchGraph runs an algorithm that remembers every state, and returns a path or nil.
func searchGraph[S any](r *rules[S], algorithm func(core.StateGraph) []core.ID) Result[S] {
	defer r.meter.Close()
	r.needGoal()
	if r.problem.Impossible != "" {
		return r.result(nil, nil)
	}
	g := graphOf(r)
	path := algorithm(g)
	r.meter.Cost = g.Cost(path)
	var traced []S
	if log := r.meter.Log; log != nil {
		traced = g.Range(0, log.States()).([]S)
	}
	return r.result(g.States(path).([]S), traced)
}
