package show

import (
	"fmt"
	"reflect"

	"searchlab/search/mirror"
)

func isList(v mirror.Value) bool { return v.Kind() == reflect.Slice || v.Kind() == reflect.Array }

func isNumber(v mirror.Value) bool { return v.Data.CanInt() || v.Data.CanUint() || v.Data.CanFloat() }

func number(v mirror.Value) float64 {
	switch {
	case v.Data.CanInt():
		return float64(v.Data.Int())
	case v.Data.CanUint():
		return float64(v.Data.Uint())
	}
	return v.Data.Float()
}

// numbers reads an array or slice of numbers; what names it in an error.
func numbers(x any, what string) []float64 {
	v := indirect(mirror.Of(x))
	if !isList(v) {
		panic(misuse("%s must be an array or a slice of numbers, not %s", what, typeName(v)))
	}
	all := make([]float64, v.Data.Len())
	for i := range all {
		item := indirect(v.Index(i))
		if !isNumber(item) {
			panic(misuse("%s must be numbers, not %s", what, typeName(item)))
		}
		all[i] = number(item)
	}
	return all
}

func listed(v mirror.Value) []mirror.Value {
	items := make([]mirror.Value, v.Data.Len())
	for i := range items {
		items[i] = v.Index(i)
	}
	return items
}

// indirect looks through an interface, and then through a pointer.
func indirect(v mirror.Value) mirror.Value {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	return v
}

func typeName(v mirror.Value) string {
	if v.Type == nil {
		return "nil"
	}
	return v.Type.String()
}

// printsItself reports whether fmt leaves the printing of x to a method.
func printsItself(x any) bool {
	_, isStringer := mirror.As[fmt.Stringer](x)
	_, isError := mirror.As[error](x)
	_, isFormatter := mirror.As[fmt.Formatter](x)
	return isStringer || isError || isFormatter
}

// spread returns the arguments of a call that takes either many items or one slice of them.
func spread(items []any) (n int, item func(i int) any) {
	if len(items) == 1 && !CanDraw(items[0]) {
		if v := mirror.Of(items[0]); isList(v) {
			return v.Data.Len(), func(i int) any { return v.Index(i).Interface() }
		}
	}
	return len(items), func(i int) any { return items[i] }
}

// A reference identifies the data behind a pointer, a slice or a map.
type reference struct {
	of      mirror.Type
	address uintptr
	length  int
}

func referenceTo(v mirror.Value) reference {
	switch v.Kind() {
	case reflect.Slice:
		return reference{v.Type, v.Data.Pointer(), v.Data.Len()}
	case reflect.Map, reflect.Pointer:
		return reference{v.Type, v.Data.Pointer(), 0}
	}
	return reference{}
}
