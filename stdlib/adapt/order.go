package adapt

import (
	"cmp"
	"reflect"
	"slices"

	"searchlab/search/mirror"
)

type entry struct{ key, elem mirror.Value }

// sortedEntries returns a map's entries in the order in which fmt prints them.
func sortedEntries(m mirror.Value) []entry {
	entries := make([]entry, 0, m.Data.Len())
	for key, elem := range m.Entries() {
		entries = append(entries, entry{key, elem})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return compareKeys(a.key, b.key) })
	return entries
}

// compareKeys orders two values of one comparable type.
func compareKeys(a, b mirror.Value) (order int) {
	switch x, y := a.Data, b.Data; {
	case x.CanInt():
		return cmp.Compare(x.Int(), y.Int())
	case x.CanUint():
		return cmp.Compare(x.Uint(), y.Uint())
	case x.CanFloat():
		return cmp.Compare(x.Float(), y.Float())
	case x.CanComplex():
		return cmp.Or(cmp.Compare(real(x.Complex()), real(y.Complex())), cmp.Compare(imag(x.Complex()), imag(y.Complex())))
	}
	switch a.Kind() {
	case reflect.String:
		return cmp.Compare(a.Data.String(), b.Data.String())
	case reflect.Bool:
		return falseFirst(a.Data.Bool(), b.Data.Bool())
	case reflect.Array:
		for i := 0; order == 0 && i < a.Data.Len(); i++ {
			order = compareKeys(a.Index(i), b.Index(i))
		}
	case reflect.Struct:
		for i := 0; order == 0 && i < a.Data.NumField(); i++ {
			order = compareKeys(a.Field(i), b.Field(i))
		}
	case reflect.Interface:
		a, b = a.Elem(), b.Elem()
		if a.Type == nil || b.Type == nil {
			return falseFirst(a.Type != nil, b.Type != nil)
		} else if a.Type != b.Type {
			return cmp.Compare(a.Type.String(), b.Type.String()) // fmt goes by the types' addresses
		}
		return compareKeys(a, b)
	default:
		return cmp.Compare(a.Data.Pointer(), b.Data.Pointer())
	}
	return order
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return +1
	}
	return -1
}
