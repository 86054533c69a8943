package core

import "unsafe"

// An Array is a slice that grows without moving: a large search would otherwise
// spend its time copying, and need its memory twice over while it does. Elements
// are zero until they are set.
type Array[T any] struct {
	pages [][]T
	room  ID
}

const (
	pageBits = 12
	pageSize = 1 << pageBits
)

func (a *Array[T]) bytes() int { return int(a.room) * int(unsafe.Sizeof(*new(T))) }

// At returns an element that there is room for.
func (a *Array[T]) At(i ID) *T { return &a.pages[i>>pageBits][i&(pageSize-1)] }

// Slot returns any element, and makes room for it.
func (a *Array[T]) Slot(i ID) *T {
	a.Reserve(i)
	return a.At(i)
}

// Reserve makes room for an element and all before it.
func (a *Array[T]) Reserve(i ID) {
	if i >= a.room {
		a.grow(i)
	}
}

func (a *Array[T]) grow(i ID) {
	if a.room == 0 {
		a.pages = make([][]T, 1)
	}
	if a.room < pageSize { // a small search has a small first page
		a.room = min(max(32, 3*min(i, pageSize)), pageSize)
		first := make([]T, a.room)
		copy(first, a.pages[0])
		a.pages[0] = first
	}
	for ; a.room <= i; a.room += pageSize {
		a.pages = append(a.pages, make([]T, pageSize))
	}
}
