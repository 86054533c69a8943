package states

import (
	"math"

	"searchlab/search/core"
)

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
