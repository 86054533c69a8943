// Package deep copies, hashes and compares a user's values, together with all
// that they reach. Functions and channels are not looked into.
package deep

import (
	"reflect"
	"sync"
	"unsafe"

	"searchlab/search/mirror"
)

// A layout tells where the data of a type without references lies.
type layout struct {
	flat  bool   // whether the type holds only numbers and booleans
	spans []span // if so, its bytes apart from padding
}

type span struct{ offset, size uintptr }

var layouts sync.Map // reflect.Type → *layout

func layoutOf(t reflect.Type) *layout {
	if l, ok := layouts.Load(t); ok {
		return l.(*layout)
	}
	l := new(layout)
	l.flat = l.add(t, 0)
	layouts.Store(t, l)
	return l
}

// add appends the spans of a t at offset, and reports whether t is flat.
func (l *layout) add(t reflect.Type, offset uintptr) bool {
	switch kind := t.Kind(); {
	case kind == reflect.Array:
		for i := range uintptr(t.Len()) {
			if !l.add(t.Elem(), offset+i*t.Elem().Size()) {
				return false
			}
		}
	case kind == reflect.Struct:
		for field := range t.Fields() {
			if !l.add(field.Type, offset+field.Offset) {
				return false
			}
		}
	case kind > reflect.Complex128:
		return false
	case len(l.spans) > 0 && l.spans[len(l.spans)-1].end() == offset:
		l.spans[len(l.spans)-1].size += t.Size()
	default:
		l.spans = append(l.spans, span{offset, t.Size()})
	}
	return true
}

func (s span) end() uintptr { return s.offset + s.size }

// A reference identifies what a pointer, slice or map refers to.
type reference struct {
	address unsafe.Pointer
	of      reflect.Type
	length  int
}

func referenceOf(v mirror.Value) reference {
	r := reference{address: v.Data.UnsafePointer(), of: v.Data.Type()}
	if v.Kind() == reflect.Slice {
		r.length = v.Data.Len()
	}
	return r
}

// settable returns a shallow copy of v that has an address.
func settable(v mirror.Value) mirror.Value {
	data := reflect.New(v.Data.Type()).Elem()
	data.Set(v.Data)
	return mirror.Value{Type: v.Type, Data: data}
}

// parts calls visit on each field or element of a struct, array or slice.
func parts(v mirror.Value, visit func(mirror.Value)) {
	if v.Kind() == reflect.Struct {
		for i := range v.Data.NumField() {
			visit(v.Field(i))
		}
	} else if !layoutOf(v.Data.Type().Elem()).flat {
		for i := range v.Data.Len() {
			visit(v.Index(i))
		}
	}
}

// Flat reports whether x holds only numbers and booleans, so that assigning it copies all of it.
func Flat(x any) bool { return x != nil && layoutOf(mirror.Of(x).Data.Type()).flat }
