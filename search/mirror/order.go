package mirror

import (
	"cmp"
	"reflect"
)

// Compare orders two values of one comparable type as fmt orders the keys of a
// map. It leaves pointers and channels to the given function.
func Compare(a, b Value, references func(a, b Value) int) (order int) {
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
			order = Compare(a.Index(i), b.Index(i), references)
		}
	case reflect.Struct:
		for i := 0; order == 0 && i < a.Data.NumField(); i++ {
			order = Compare(a.Field(i), b.Field(i), references)
		}
	case reflect.Interface:
		a, b = a.Elem(), b.Elem()
		if a.Type == nil || b.Type == nil {
			return falseFirst(a.Type != nil, b.Type != nil)
		} else if a.Type != b.Type {
			return cmp.Compare(a.Type.String(), b.Type.String()) // fmt goes by the types' addresses
		}
		return Compare(a, b, references)
	default:
		return references(a, b)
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
