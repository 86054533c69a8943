// Package atomic is the interpreter's version of the standard one's generic code.
package atomic

import "searchlab/stdlib/native"

type Pointer[T any] struct{ v *T }

func (x *Pointer[T]) Load() *T {
	slot := &x.v // a nil x panics before the lock is taken
	native.Lock()
	value := *slot
	native.Unlock()
	return value
}

func (x *Pointer[T]) Store(val *T) { x.Swap(val) }

func (x *Pointer[T]) Swap(new *T) (old *T) {
	slot := &x.v
	native.Lock()
	old, *slot = *slot, new
	native.Unlock()
	return old
}

func (x *Pointer[T]) CompareAndSwap(old, new *T) (swapped bool) {
	slot := &x.v
	native.Lock()
	if swapped = *slot == old; swapped {
		*slot = new
	}
	native.Unlock()
	return swapped
}
