//go:build !interpreted

package search

import (
	"hash/maphash"
	"unsafe"

	"searchlab/search/core"
)

func hashState[S any](shape *core.Shape, s *S) uint32 {
	if shape.Direct {
		return shape.Hash(unsafe.Pointer(s))
	}
	return uint32(maphash.Comparable(shape.Seed(), any(*s)))
}

func hashStates[S any](shape *core.Shape, states []S, hashes []uint32) {
	for i := range states {
		if shape.Small {
			hashes[i] = shape.HashSmall(unsafe.Pointer(&states[i]))
		} else {
			hashes[i] = hashState(shape, &states[i])
		}
	}
}

func sameState[S any](shape *core.Shape, a, b *S) bool {
	if shape.Small {
		return shape.EqualSmall(unsafe.Pointer(a), unsafe.Pointer(b))
	}
	if shape.Direct {
		return shape.Equal(unsafe.Pointer(a), unsafe.Pointer(b))
	}
	return any(*a) == any(*b)
}

func interpreted() bool { return false }
