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

func sameState[S any](shape *core.Shape, a, b *S) bool {
	if shape.Direct {
		return shape.Equal(unsafe.Pointer(a), unsafe.Pointer(b))
	}
	return any(*a) == any(*b)
}
