package carry

import (
	"reflect"
	"strings"
	"time"

	"searchlab/search/mirror"
)

// A shape is what a walk needs to know about a type.
type shape struct {
	typ     mirror.Type
	storage reflect.Type
	kind    reflect.Kind
	size    uintptr
	flat    bool // the bytes are the whole value
	bound   bool // a value other than zero means something in one process only
	clock   bool // the layout of time.Time
	offsets []uintptr

	// parts are a struct's fields, or the element and then the key. Those behind
	// a reference are made on demand, since types may be recursive.
	parts []*shape

	// The other process finds its own type as a part of owner, or else by name.
	owner *shape
	index int
}

// shapes holds one shape for each type.
type shapes map[mirror.Type]*shape

// of returns the shape of a variable's type or of a type found in an interface.
func (all shapes) of(t mirror.Type) *shape { return all.make(t, nil, 0) }

func (all shapes) make(t mirror.Type, owner *shape, index int) *shape {
	if s := all[t]; s != nil {
		return s
	}
	storage := t.Storage()
	s := &shape{typ: t, storage: storage, kind: storage.Kind(), size: storage.Size(), owner: owner, index: index}
	all[t] = s
	switch s.kind {
	case reflect.Struct:
		s.bound = isBound(storage)
		s.flat = !s.bound
		s.parts = make([]*shape, storage.NumField())
		for i := range s.parts {
			s.offsets = append(s.offsets, storage.Field(i).Offset)
			s.flat = all.part(s, i).flat && s.flat
		}
		s.clock = len(s.parts) == 3 && s.parts[2].storage == reflect.TypeFor[*time.Location]() && t.Field(0).Name == "wall"
	case reflect.Array:
		s.parts = make([]*shape, 1)
		s.flat = all.part(s, elemPart).flat
	case reflect.Pointer, reflect.Slice, reflect.Chan:
		s.parts = make([]*shape, 1)
	case reflect.Map:
		s.parts = make([]*shape, 2)
	case reflect.UnsafePointer:
		s.bound = true
	case reflect.String, reflect.Interface, reflect.Func:
	default:
		s.flat = true
	}
	return s
}

const (
	elemPart = 0
	keyPart  = 1
)

// part returns s.parts[i].
func (all shapes) part(s *shape, i int) *shape {
	if s.parts[i] == nil {
		var t mirror.Type
		switch {
		case s.kind == reflect.Struct:
			t = s.typ.Field(i).Type
		case i == keyPart:
			t = s.typ.Key()
		default:
			t = s.typ.Elem()
		}
		s.parts[i] = all.make(t, s, i)
	}
	return s.parts[i]
}

// layout sums up how values are laid out, so that two processes built from
// different releases notice when they disagree.
func (s *shape) layout() uint64 {
	sum := uint64(s.size)<<5 | uint64(s.kind)
	for i, offset := range s.offsets {
		sum = (sum*31+uint64(offset))*31 + s.parts[i].layout()
	}
	return sum
}

// isBound reports whether a struct type may hold a handle, a hash seed or the
// like. Only packages known to keep plain data are trusted.
func isBound(t reflect.Type) bool {
	switch t.String() {
	case "time.Timer", "time.Ticker", "sync.Cond":
		return true
	}
	root, _, _ := strings.Cut(t.PkgPath(), "/")
	switch root {
	case "", "main", "searchlab", "bufio", "bytes", "container", "errors", "fmt", "image", "io",
		"math", "regexp", "sort", "strconv", "strings", "sync", "text", "time", "unicode":
		return false
	}
	return t.PkgPath() != "internal/sync" && t.PkgPath() != "internal/chacha8rand"
}
