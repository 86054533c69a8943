package core

import (
	"fmt"
	"maps"

	"searchlab/search/mirror"
	"searchlab/search/show"
)

// DoubtKey looks near the start for two states that have one key but different
// futures, which can hide a solution. It describes them, or returns "".
// The function next returns a slice of states.
func DoubtKey(start any, next func(state any) any, key func(state any) string) string {
	const maxStates, maxPairs = 64, 64
	children := func(state any) (states []any, keys map[string]bool) {
		all, keys := mirror.Of(next(state)), map[string]bool{}
		for i := range all.Data.Len() {
			states = append(states, all.Index(i).Interface())
			keys[key(states[i])] = true
		}
		return states, keys
	}
	queue, first, pairs := []any{start}, map[string]any{key(start): start}, 0
	for i := 0; i < min(len(queue), maxStates) && pairs < maxPairs; i++ {
		states, _ := children(queue[i])
		for _, state := range states {
			twin, met := first[key(state)]
			if !met {
				first[key(state)], queue = state, append(queue, state)
				continue
			}
			a, b := show.Sprint(twin), show.Sprint(state)
			if a == b {
				continue
			}
			pairs++
			_, ahead := children(state)
			if _, twinAhead := children(twin); !maps.Equal(ahead, twinAhead) {
				return fmt.Sprintf("That may be wrong: Key takes %s and %s for one state, but their moves lead to different ones. "+
					"Does the key leave something out?", a, b)
			}
		}
	}
	return ""
}
