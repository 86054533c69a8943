//go:build interpreted

package search

import (
	"hash/maphash"

	"searchlab/search/core"
)

// An interpreter cannot read memory directly, so these are native.go without that.

func hashState[S any](shape *core.Shape, s *S) uint32 {
	return uint32(maphash.Comparable(shape.Seed(), any(*s)))
}

func hashStates[S any](shape *core.Shape, states []S, hashes []uint32) {
	for i := range states {
		hashes[i] = hashState(shape, &states[i])
	}
}

func sameState[S any](_ *core.Shape, a, b *S) bool { return any(*a) == any(*b) }

func interpreted() bool { return true }
