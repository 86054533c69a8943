package states

import (
	"reflect"
	"slices"

	"searchlab/search/core"
	"searchlab/search/frontend"
)

// A Key or an Index may give two different states one ID. The search then goes
// on from the first and drops its twin. That is right for mirror images, and
// loses solutions if the key leaves out something that matters. So some twins
// are kept, and their futures are compared when the search has ended.
type merges struct {
	count, unseen int    // of the merges: all, and those that were not looked at
	later         sample // of the merges after there are plenty of twins
	twins         []twin // whose states are in the list of that name

	asked []core.ID
	met   core.Array[core.ID] // by state: how many had been met once it was expanded
}

type twin struct {
	id, met core.ID
	cost    float64 // of the way to it, if the meter has a CostTo
}

// expanded notes how many states have been met, for those just asked about.
func (m *merges) expanded(met core.ID) {
	for _, s := range m.asked {
		*m.met.Slot(s) = met
	}
	m.asked = m.asked[:0]
}

// merged is told of each state that gets the ID of an earlier one.
func (st *store) merged(s Ref, id core.ID) {
	if st.worthKeeping(s, st.ref(id)) {
		cost := 0.0
		if asked := st.merges.asked; st.meter.CostTo != nil && len(asked) > 0 {
			cost = st.costTo(asked[0]) + st.stepCost(st.ref(asked[0]), s)
		}
		st.keepTwin(s, twin{id, st.count, cost})
	}
}

// replaced is told of a state that is about to give its ID to one reached more cheaply.
func (st *store) replaced(id core.ID, by Ref) {
	if old := st.ref(id); (!st.small || !st.equalSmall(st.at(old), st.at(by))) && st.worthKeeping(old, by) {
		st.keepTwin(old, twin{id, st.count, st.costTo(id)})
	}
}

func (st *store) worthKeeping(dropped, kept Ref) bool {
	m := st.merges
	m.count++
	slow, plenty := st.Shares && m.count > 2000, len(m.twins) >= 250
	if st.Unchecked || slow && m.count%16 != 0 || plenty && !m.later.due() {
		m.unseen++
		return false
	}
	return !st.identical(dropped, kept)
}

func (st *store) keepTwin(s Ref, t twin) {
	st.push(twins, s)
	st.merges.twins = append(st.merges.twins, t)
}

func (r *rules) costTo(s core.ID) float64 {
	if r.meter.CostTo == nil {
		return 0
	}
	return r.meter.CostTo(s)
}

func (r *rules) identical(a, b Ref) bool {
	if !r.Shares {
		return r.equal(r.at(a), r.at(b))
	}
	data := func(s Ref) any { return r.typed.Index(s.List).Index(s.At).Addr().Interface() }
	return reflect.DeepEqual(data(a), data(b))
}

// checkMerges panics if a twin could do more than the state that stood for it.
// The difference may lie far ahead, as a door does from its key, so the twins'
// children are followed too. It looks harder if the search would claim that
// there is no solution.
func (g *graph) checkMerges(answered, costsMatter bool) {
	if g.merges == nil || len(g.merges.twins) == 0 || g.hurried() {
		return
	}
	budget, twinsEach := 1000+g.meter.Expanded/16, 8
	if answered || g.meter.Stopped != core.NotStopped {
		twinsEach = 1
	}
	compared := map[core.ID][]Ref{}
	for i := 0; i < len(g.merges.twins) && budget > 0; i++ {
		t, state := g.merges.twins[i], Ref{twins, i}
		earlier := compared[t.id]
		if len(earlier) < twinsEach && !slices.ContainsFunc(earlier, func(other Ref) bool { return g.identical(state, other) }) {
			frontend.Poll()
			g.compareFutures(t, state, costsMatter)
			compared[t.id], budget = append(earlier, state), budget-1
		}
	}
}

// hurried tells whether the user wants the search over with, checks and all.
func (r *rules) hurried() bool {
	return r.meter.Stopped == core.TimeLimit || r.meter.Stopped == core.Cancelled
}

// compareFutures looks one step ahead of a twin, and adds its children to the twins.
func (g *graph) compareFutures(t twin, dropped Ref, costsMatter bool) {
	kept := g.ref(t.id)
	if g.Goal != nil && g.Goal(kept) {
		return
	} else if g.Goal != nil && g.Goal(dropped) {
		panic(g.badMerge(kept, dropped, "only the second is a goal"))
	}
	met := *g.merges.met.Slot(t.id)
	if met == 0 {
		return // the search never needed what follows
	}
	cheapest := map[core.ID]float64{}
	for i, child := range g.lookAhead(kept) {
		if old, ok := cheapest[child]; !ok || g.childCost(i, costsMatter) < old {
			cheapest[child] = g.childCost(i, costsMatter)
		}
	}
	for i, child := range g.lookAhead(dropped) {
		// A move that only the twin has is no loss if the search was there in time,
		// as it was when a state remembers its last move so as not to take it back.
		state, inTime := Ref{Hand, firstChild.At + i}, child != core.None && child < max(met, t.met)
		// A cheaper step is no loss if it only makes up for coming later, as at a ferry.
		total := t.cost + g.childCost(i, costsMatter)
		switch cost, shared := cheapest[child]; {
		case !shared && !inTime:
			panic(g.badMerge(kept, dropped, "only the second leads to "+g.label(state)))
		case shared && t.cost >= g.costTo(t.id)*(1-1e-9) && total < (g.costTo(t.id)+cost)*(1-1e-9):
			panic(g.badMerge(kept, dropped, "the step to "+g.label(state)+" is cheaper from the second"))
		case child != core.None && !g.identical(state, g.ref(child)):
			if g.meter.CostTo == nil {
				total = 0
			}
			g.keepTwin(state, twin{child, t.met, total})
		}
	}
}

// childCost returns the cost of the step to one of the newest children, or 1.
func (g *graph) childCost(child int, matters bool) float64 {
	if !matters {
		return 1
	}
	return g.stepCost(g.parent, Ref{Hand, firstChild.At + child})
}

func (g *graph) badMerge(a, b Ref, difference string) error {
	function := "Key"
	if g.byIndex != nil {
		function = "Index"
	}
	return core.Misuse("%s takes %s and %s for one state, but %s. It must tell apart all states that differ in what can follow "+
		"(if that loses nothing here, set the problem's Unchecked)", function, g.label(a), g.label(b), difference)
}

// checkKeyNearStart does checkMerges for a search that has kept no states, on
// the first ones that a wave meets.
func (r *rules) checkKeyNearStart(found bool) {
	if r.Board != nil {
		r.next = r.nextByMoves()
	}
	g := newGraph(r)
	costsMatter, costs := r.Heuristic != nil && r.Board == nil, []float64{0}
	if costsMatter {
		r.meter.CostTo = func(s core.ID) float64 { return costs[s] }
	}
	for s := core.ID(0); s < min(g.count, core.ID(min(r.meter.Expanded, 1000))); s++ {
		if frontend.Poll(); !g.IsGoal(s) {
			for i, child := range g.Next(s) {
				if int(child) == len(costs) {
					costs = append(costs, costs[s]+g.childCost(i, costsMatter))
				}
			}
		}
	}
	g.checkMerges(found, costsMatter)
}
