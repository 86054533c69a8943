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

func TestTableKeepsEqualHashesApartAsItGrows(t *testing.T) {
	const count = 400_000
	table := NewTable()
	find := func(want ID) (found ID, at int, hash uint32) {
		hash = uint32(want/2) * 2654435761
		found, at = table.Probe(hash, table.Home(hash))
		for found != None && found != want {
			found, at = table.Probe(hash, at+1)
		}
		return found, at, hash
	}
	for id := range ID(count) {
		_, at, hash := find(id)
		table.Add(hash, at, id)
	}
	for id := range ID(count + 100) {
		if found, _, _ := find(id); (found == id) != (id < count) {
			t.Fatalf("looking for %d gives %d", id, found)
		}
	}
}
