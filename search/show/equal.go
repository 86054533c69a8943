package show

import (
	"math"
	"reflect"

	"searchlab/search/mirror"
)

// A comparison holds the pairs of references met so far, to stop at cycles.
type comparison map[[2]reference]bool

func (c comparison) equal(a, b mirror.Value) bool {
	if a.Kind() == reflect.Interface {
		a = a.Elem()
	}
	if b.Kind() == reflect.Interface {
		b = b.Elem()
	}
	if pair := [2]reference{referenceTo(a), referenceTo(b)}; pair[0].address != 0 && pair[1].address != 0 {
		if c[pair] {
			return true
		}
		c[pair] = true
	}
	switch {
	case a.Kind() == reflect.Invalid || b.Kind() == reflect.Invalid:
		return isNothing(a) && isNothing(b)
	case isNumber(a) && isNumber(b):
		return equalNumbers(a, b)
	case isList(a) && isList(b):
		return a.Data.Len() == b.Data.Len() && c.equalParts(a.Data.Len(), a.Index, b.Index)
	case a.Kind() != b.Kind():
		return false
	}
	switch a.Kind() {
	case reflect.String:
		return a.Data.String() == b.Data.String()
	case reflect.Struct:
		return a.Type == b.Type && c.equalParts(a.Data.NumField(), a.Field, b.Field)
	case reflect.Pointer:
		return c.equal(a.Elem(), b.Elem())
	case reflect.Map:
		return a.Type.Key() == b.Type.Key() && a.Data.Len() == b.Data.Len() && c.equalEntries(a, b)
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return a.Data.IsNil() == b.Data.IsNil()
	}
	return scalar(a.Data) == scalar(b.Data)
}

func (c comparison) equalParts(n int, a, b func(int) mirror.Value) bool {
	for i := range n {
		if !c.equal(a(i), b(i)) {
			return false
		}
	}
	return true
}

func (c comparison) equalEntries(a, b mirror.Value) bool {
	for key, elem := range a.Entries() {
		other := b.Data.MapIndex(key.Data)
		if !other.IsValid() || !c.equal(elem, mirror.Value{Type: b.Type.Elem(), Data: other}) {
			return false
		}
	}
	return true
}

func equalNumbers(a, b mirror.Value) bool {
	if !a.Data.CanFloat() && !b.Data.CanFloat() {
		return scalar(a.Data) == scalar(b.Data)
	}
	x, y := number(a), number(b)
	return x == y || finite(x) && finite(y) && math.Abs(x-y) <= 1e-9*max(1, math.Abs(y))
}

// isNothing reports whether v may be written as nil in an expected value.
func isNothing(v mirror.Value) bool {
	switch v.Kind() {
	case reflect.Slice, reflect.Map:
		return v.Data.Len() == 0
	case reflect.Pointer, reflect.Func, reflect.Chan:
		return v.Data.IsNil()
	}
	return v.Kind() == reflect.Invalid
}
