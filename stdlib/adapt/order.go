package adapt

import (
	"cmp"
	"slices"

	"searchlab/search/mirror"
)

type entry struct{ key, elem mirror.Value }

// sortedEntries returns a map's entries in the order in which fmt prints them.
func sortedEntries(m mirror.Value) []entry {
	entries := make([]entry, 0, m.Data.Len())
	for key, elem := range m.Entries() {
		entries = append(entries, entry{key, elem})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return mirror.Compare(a.key, b.key, byAddress) })
	return entries
}

func byAddress(a, b mirror.Value) int { return cmp.Compare(a.Data.Pointer(), b.Data.Pointer()) }
