// Package native is the compiled code that shims call. Its API names no other
// package, because any standard package may have a shim that imports it.
package native

import (
	"cmp"
	"hash/maphash"
	"iter"
	"reflect"
	"slices"
	"sort"
	"sync"

	"searchlab/search/mirror"
)

// Sort sorts a slice of an ordered type as slices.Sort does.
func Sort(slice any) {
	data := mirror.Of(slice).Data
	sorters[data.Type().Elem().Kind()](data)
}

var sorters = [...]func(reflect.Value){
	reflect.Int: sortAs[int], reflect.Int8: sortAs[int8], reflect.Int16: sortAs[int16],
	reflect.Int32: sortAs[int32], reflect.Int64: sortAs[int64],
	reflect.Uint: sortAs[uint], reflect.Uint8: sortAs[uint8], reflect.Uint16: sortAs[uint16],
	reflect.Uint32: sortAs[uint32], reflect.Uint64: sortAs[uint64], reflect.Uintptr: sortAs[uintptr],
	reflect.Float32: sortAs[float32], reflect.Float64: sortAs[float64], reflect.String: sortAs[string],
}

// sortAs sorts a slice whose elements have the underlying type E.
func sortAs[E cmp.Ordered](slice reflect.Value) {
	if slice.Len() > 1 {
		slices.Sort(reflect.SliceAt(reflect.TypeFor[E](), slice.UnsafePointer(), slice.Len()).Interface().([]E))
	}
}

// SortFunc sorts a []E by a func(a, b E) int. Package sort has the algorithms of
// package slices, so it makes the same comparisons and leaves ties in the same order.
func SortFunc(slice, compare any, stable bool) {
	data, fn := mirror.Of(slice).Data, mirror.Of(compare).Data
	elements := reflect.SliceAt(fn.Type().In(0), data.UnsafePointer(), data.Len()) // as fn wants them stored
	less := func(i, j int) bool {
		return fn.Call([]reflect.Value{elements.Index(i), elements.Index(j)})[0].Int() < 0
	}
	if stable {
		sort.SliceStable(data.Interface(), less)
	} else {
		sort.Slice(data.Interface(), less)
	}
}

// Coroutine is iter.Pull for a sequence that hands over its values by other means.
func Coroutine(run func(pause func() bool)) (resume func() bool, stop func()) {
	next, stop := iter.Pull(func(yield func(struct{}) bool) {
		run(func() bool { return yield(struct{}{}) })
	})
	return func() bool { _, ok := next(); return ok }, stop
}

// Hash is maphash.Comparable, given a maphash.Seed.
func Hash(seed, value any) uint64 { return maphash.Comparable(seed.(maphash.Seed), value) }

// WriteHash is maphash.WriteComparable, given a *maphash.Hash.
func WriteHash(hash, value any) { maphash.WriteComparable(hash.(*maphash.Hash), value) }

var interned sync.Map

// Intern returns the first value that it was given with an equal key.
func Intern(key, value any) any {
	first, _ := interned.LoadOrStore(key, value)
	return first
}

var atomically sync.Mutex

// Lock begins an atomic operation, which must neither call nor loop before [Unlock].
func Lock() { atomically.Lock() }

// Unlock ends an atomic operation.
func Unlock() { atomically.Unlock() }
