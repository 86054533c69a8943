package states

import (
	"math"
	"reflect"

	"searchlab/search/core"
	"searchlab/search/frontend"
)

// A Key or an Index may give two different states one ID. The search then goes
// on from the first and drops its twin. That is right for mirror images, and
// loses solutions if the key leaves out something that matters. So some twins
// are kept, and their futures are compared when the search has ended.
type merges struct {
	count, unseen int // of the merges: all, and those that were not looked at
	differing     sample
	twins         []twin // whose states are in the list of that name

	asked []core.ID
	met   core.Array[core.ID] // by state: how many had been met once it was expanded
}

type twin struct{ id, met core.ID }

// expanded notes how many states have been met, for those just asked about.
func (m *merges) expanded(met core.ID) {
	for _, s := range m.asked {
		*m.met.Slot(s) = met
	}
	m.asked = m.asked[:0]
}

// merged is told of each state that gets the ID of an earlier one.
func (st *store) merged(s Ref, id core.ID) {
	m := st.merges
	if m.count++; st.Unchecked || st.Shares && m.count > 2000 && m.count%16 != 0 { // those are slow to compare
		m.unseen++
	} else if !st.identical(s, st.ref(id)) && m.differing.due() {
		st.push(twins, s)
		m.twins = append(m.twins, twin{id, st.count})
	}
}

func (r *rules) identical(a, b Ref) bool {
	if !r.Shares {
		return r.equal(r.at(a), r.at(b))
	}
	data := func(s Ref) any { return r.typed.Data.Index(s.List).Index(s.At).Addr().Interface() }
	return reflect.DeepEqual(data(a), data(b))
}

// checkMerges panics if a twin could do more than the state that stood for it.
// The difference may lie far ahead, as a door does from its key, so the twins'
// children are followed too, for up to so many states.
func (g *graph) checkMerges(budget int, costsMatter bool) {
	if g.merges == nil {
		return
	}
	m, queued := g.merges, map[core.ID]bool{}
	for i := 0; i < min(len(m.twins), budget); i++ {
		frontend.Poll()
		t, dropped, kept := m.twins[i], Ref{twins, i}, g.ref(m.twins[i].id)
		if g.Goal != nil && g.Goal(dropped) {
			if !g.Goal(kept) {
				panic(g.badMerge(kept, dropped, "only the second is a goal"))
			}
			continue
		}
		cheapest := map[core.ID]float64{}
		for j, child := range g.lookAhead(kept) {
			if old, ok := cheapest[child]; !ok || g.childCost(j, costsMatter) < old {
				cheapest[child] = g.childCost(j, costsMatter)
			}
		}
		// A move that only the twin has is no loss if the search was there in time,
		// as it was when a state remembers its last move so as not to take it back.
		met := *m.met.Slot(t.id)
		expanded, inTime := met > 0, max(met, t.met)
		for j, child := range g.lookAhead(dropped) {
			state := Ref{Hand, firstChild.At + j}
			cost, shared := cheapest[child]
			switch {
			case !expanded || g.Goal != nil && g.Goal(kept):
			case child == core.None || !shared && child >= inTime:
				panic(g.badMerge(kept, dropped, "only the second leads to "+g.label(state)))
			case shared && g.childCost(j, costsMatter) < cost*(1-1e-9):
				panic(g.badMerge(kept, dropped, "the step to "+g.label(state)+" is cheaper from the second"))
			case !queued[child] && !g.identical(state, g.ref(child)):
				queued[child] = true
				g.push(twins, state)
				m.twins = append(m.twins, twin{child, t.met})
			}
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

// follow makes the answer a path of real steps. An ID's own state may not be
// one, if the best way there leads to a twin.
func (g *graph) follow(path []core.ID, costsMatter bool) {
	g.gather(answer, path)
	if m := g.merges; m == nil || m.unseen+len(m.twins) == 0 || path == nil {
		return
	}
	for i := 1; i < len(path); i++ {
		from, best, least := Ref{answer, i - 1}, -1, math.Inf(1)
		for j, child := range g.lookAhead(from) {
			if child == path[i] && g.childCost(j, costsMatter) < least {
				best, least = j, g.childCost(j, costsMatter)
			}
		}
		if best >= 0 {
			g.copy(g.at(Ref{answer, i}), g.at(Ref{Hand, firstChild.At + best}))
		} else if kept := g.ref(path[i-1]); !g.Unchecked && !g.identical(from, kept) {
			panic(g.badMerge(from, kept, "only the second leads to "+g.label(Ref{answer, i})))
		}
	}
	if end, kept := (Ref{answer, len(path) - 1}), g.ref(path[len(path)-1]); !g.Unchecked && !g.Goal(end) {
		panic(g.badMerge(end, kept, "only the second is a goal"))
	}
}

// checkKeyNearStart does checkMerges for a search that has kept no states, on
// the first so many that a wave meets.
func (r *rules) checkKeyNearStart(budget int) {
	defer func() {
		if failure := recover(); failure != nil && failure != (OutsideBoard{}) {
			panic(failure)
		}
	}()
	g := newGraph(r)
	for s := core.ID(0); s < min(g.count, core.ID(budget)); s++ {
		if frontend.Poll(); !g.IsGoal(s) {
			g.Next(s)
		}
	}
	g.checkMerges(budget, r.Heuristic != nil)
}
