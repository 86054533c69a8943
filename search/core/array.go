package core

// An Array is a slice that grows without moving: a large search would otherwise
// spend its time copying, and need its memory twice over while it does.
type Array[T any] struct {
	pages [][]T
	size  int
}

const (
	pageBits = 12
	pageSize = 1 << pageBits
)

// Len returns one more than the highest index in use.
func (a *Array[T]) Len() int { return a.size }

// At returns the element at an index below Len.
func (a *Array[T]) At(i ID) *T { return &a.pages[i>>pageBits][i&(pageSize-1)] }

// Slot returns the element at any index, adding zero elements as needed.
func (a *Array[T]) Slot(i ID) *T {
	if int(i) >= a.size {
		a.extend(int(i) + 1)
	}
	return &a.pages[i>>pageBits][i&(pageSize-1)]
}

func (a *Array[T]) extend(size int) {
	a.size = size
	if len(a.pages) == 0 {
		a.pages = append(a.pages, make([]T, 32))
	}
	if first := a.pages[0]; len(first) < pageSize && len(first) < size { // small searches stay small
		a.pages[0] = make([]T, min(4*size, pageSize))
		copy(a.pages[0], first)
	}
	for len(a.pages)*pageSize < size {
		a.pages = append(a.pages, make([]T, pageSize))
	}
}
