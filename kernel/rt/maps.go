package rt

import (
	"reflect"
	"sync"
	"unsafe"
)

// The Go runtime ends the process when it sees two goroutines in one map, and all
// variables with it. The operations here see that first, and end only the cell.

// inUse holds, for each map that is being used, the number of its readers, or else writing.
var inUse = struct {
	sync.Mutex
	maps map[unsafe.Pointer]int
}{maps: map[unsafe.Pointer]int{}}

const reading, writing = 1, -1

// enter notes that the caller is using a map, until it calls leave.
func enter(m reflect.Value, how int) (leave func()) {
	id := m.UnsafePointer()
	inUse.Lock()
	others := inUse.maps[id]
	allowed := id == nil || others == 0 || others > 0 && how == reading
	if allowed {
		inUse.maps[id] += how
	}
	inUse.Unlock()
	if !allowed {
		End(SharedMap())
	}
	return func() {
		inUse.Lock()
		defer inUse.Unlock()
		if inUse.maps[id] -= how; inUse.maps[id] == 0 {
			delete(inUse.maps, id)
		}
	}
}

// Lookup is `v, ok := m[key]`.
func Lookup(m, key reflect.Value) (v reflect.Value, ok bool) {
	defer enter(m, reading)()
	if v = m.MapIndex(key); !v.IsValid() {
		return reflect.Zero(m.Type().Elem()), false
	}
	return v, true
}

// Store is `m[key] = v`, or for the zero Value, delete.
func Store(m, key, v reflect.Value) {
	defer enter(m, writing)()
	m.SetMapIndex(key, v)
}

// Clear is the builtin clear.
func Clear(x reflect.Value) {
	if x.Kind() == reflect.Map {
		defer enter(x, writing)()
	}
	x.Clear()
}

// NextEntry moves an iterator over m on, and returns the entry that it has reached.
func NextEntry(m reflect.Value, entries *reflect.MapIter) (key, v reflect.Value, ok bool) {
	defer enter(m, reading)()
	if !entries.Next() {
		return reflect.Zero(m.Type().Key()), reflect.Zero(m.Type().Elem()), false
	}
	return entries.Key(), entries.Value(), true
}
