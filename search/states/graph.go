package states

import (
	"slices"

	"searchlab/search/core"
)

// graph presents a problem as a [core.Graph].
type graph struct {
	*store
	backward bool
	parent   Ref  // of the children, which follow the start in the Hand
	waiting  bool // whether they are yet to be collected
	costs    []float64
}

var firstChild = Ref{Hand, 1}

func newGraph(r *rules) *graph {
	st := store{rules: r, firstPage: len(*r.all)}
	switch {
	case r.Tree:
	case r.Indexes == nil:
		st = newStore(r)
	case r.Size <= 0 || r.Size > 1<<30:
		panic(core.Misuse("a problem with an Index needs a Size from 1 to %s, not %d", core.Grouped(1<<30), r.Size))
	default:
		st.byIndex = make([]core.ID, r.Size)
	}
	if st.byKey || st.byIndex != nil && !r.Unchecked {
		st.merges = new(merges)
	}
	st.number(start, 1, true)
	return &graph{store: &st}
}

// reversed returns the graph of the steps taken backwards, with the same IDs.
func (g *graph) reversed() *graph { return &graph{store: g.store, backward: true} }

func (g *graph) IsGoal(s core.ID) bool      { return g.Goal(g.ref(s)) }
func (g *graph) Estimate(s core.ID) float64 { return g.estimate(g.ref(s)) }
func (g *graph) Bytes() int                 { return g.bytes() }

func (g *graph) Next(s core.ID) []core.ID {
	g.Ask(s)
	return g.Collect()
}

func (g *graph) Ask(s core.ID) int {
	if g.merges != nil && !g.backward {
		g.merges.asked = append(g.merges.asked, s)
	}
	return g.ask(g.ref(s))
}

func (g *graph) ask(s Ref) int {
	if !g.waiting {
		g.cut(Hand, firstChild.At)
	}
	g.parent, g.waiting = s, true
	next := g.next
	if g.backward {
		next = g.Previous
	}
	first := g.children(s, next)
	if g.Hopeless != nil {
		g.prune(first)
	}
	return g.len(Hand) - first
}

func (g *graph) Collect() []core.ID {
	ids := g.collect(true)
	if g.merges != nil {
		g.merges.expanded(g.count)
	}
	return ids
}

func (g *graph) collect(add bool) []core.ID {
	g.waiting = false
	return g.number(firstChild, g.len(Hand)-firstChild.At, add)
}

// lookAhead is Next for any state outside the Hand. It leaves new children
// without a number, as None.
func (g *graph) lookAhead(s Ref) []core.ID {
	g.ask(s)
	return g.collect(false)
}

func (g *graph) prune(first int) {
	kept := first
	for at := first; at < g.len(Hand); at++ {
		if !g.Hopeless(Ref{Hand, at}) {
			g.copy(g.at(Ref{Hand, kept}), g.at(Ref{Hand, at}))
			kept++
		}
	}
	g.meter.Generated += g.len(Hand) - kept
	g.cut(Hand, kept)
}

func (g *graph) Costs() []float64 {
	count := g.len(Hand) - firstChild.At
	if count > len(g.costs) {
		g.costs = slices.Repeat([]float64{1}, 8+2*count)
	}
	if g.rules.Costs != nil {
		g.rules.costs(g.parent, firstChild, g.costs[:count])
	}
	return g.costs[:count]
}

func (g *graph) Adopt(child int) {
	if !g.byKey && g.byIndex == nil {
		return
	}
	id := g.ids[child]
	if g.merges != nil {
		g.replaced(id, Ref{Hand, firstChild.At + child})
	}
	g.copy(g.address(id), g.at(Ref{Hand, firstChild.At + child}))
}

// goals numbers the goals that the problem lists.
func (g *graph) goals() (ids []core.ID) {
	for i, id := range g.number(Ref{Goals, 0}, g.len(Goals), true) {
		if id == 0 || g.Hopeless == nil || !g.Hopeless(Ref{Goals, i}) {
			ids = append(ids, id)
		}
	}
	return ids
}

// states returns a slice of the user's type.
func (g *graph) states(ids ...core.ID) any {
	g.gather(spare, ids)
	return g.take(spare)
}

// between is states for the IDs from one to before another.
func (g *graph) between(from, to core.ID) any {
	ids := make([]core.ID, to-from)
	for i := range ids {
		ids[i] = from + core.ID(i)
	}
	return g.states(ids...)
}

// gather makes a list hold some states.
func (g *graph) gather(list int, ids []core.ID) {
	g.cut(list, 0)
	g.extend(list, len(ids))
	for i, id := range ids {
		g.copy(g.at(Ref{list, i}), g.at(g.ref(id)))
	}
}
