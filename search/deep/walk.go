// Package deep copies, hashes and compares a user's values, together with all
// that they reach. Functions and channels are not looked into.
package deep

import (
	"reflect"
	"unsafe"

	"searchlab/search/mirror"
)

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
	} else if !LayoutOf(v.Data.Type().Elem()).Flat() {
		for i := range v.Data.Len() {
			visit(v.Index(i))
		}
	}
}

// Flat reports whether x holds only numbers and booleans, so that assigning it copies all of it.
func Flat(x any) bool { return x != nil && LayoutOf(mirror.Of(x).Data.Type()).Flat() }
