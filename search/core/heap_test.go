package core

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestHeapOrdersByPriorityThenTieBreakThenID(t *testing.T) {
	type item struct{ priority, tie, id int }
	random := rand.New(rand.NewPCG(1, 0))
	var h heap
	var model []item
	for id := range 5000 {
		if len(model) == 0 || random.IntN(9) < 5 {
			it := item{random.IntN(20), random.IntN(3), id}
			h.push(ID(id), float64(it.priority)/3, float64(it.tie))
			model = append(model, it)
			continue
		}
		slices.SortFunc(model, func(a, b item) int { return cmp.Or(a.priority-b.priority, a.tie-b.tie, a.id-b.id) })
		if got := h.pop(); int(got) != model[0].id {
			t.Fatalf("popped %d, want %v", got, model[0])
		}
		model = model[1:]
	}
}
