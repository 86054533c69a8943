package states

import (
	"testing"

	"searchlab/search/core"
)

func TestTableKeepsEqualHashesApartAsItGrows(t *testing.T) {
	const count = 400_000
	table := newTable()
	find := func(want core.ID) (found core.ID, at int, hash uint32) {
		hash = uint32(want/2) * 2654435761
		found, at = table.probe(hash, table.home(hash))
		for found != core.None && found != want {
			found, at = table.probe(hash, at+1)
		}
		return found, at, hash
	}
	for id := range core.ID(count) {
		_, at, hash := find(id)
		table.add(hash, at, id)
	}
	for id := range core.ID(count + 100) {
		if found, _, _ := find(id); (found == id) != (id < count) {
			t.Fatalf("looking for %d gives %d", id, found)
		}
	}
}
