package states

import (
	"reflect"
	"unsafe"

	"searchlab/search/mirror"
)

const (
	reach    = 3  // pointers to follow in a row when weighing
	examined = 16 // elements of a collection to weigh; the rest are taken to be alike
)

// weigh estimates the bytes that v points to, apart from those already seen.
func weigh(v mirror.Value, seen map[uintptr]bool, reach int) (bytes int) {
	fresh := func(address uintptr) bool {
		old := address == 0 || seen[address] || reach <= 0
		seen[address] = true
		return !old
	}
	switch v.Kind() {
	case reflect.String:
		if text := v.Data.String(); fresh(uintptr(unsafe.Pointer(unsafe.StringData(text)))) {
			bytes = (len(text) + 7) &^ 7
		}
	case reflect.Struct:
		for i := range v.Data.NumField() {
			bytes += weigh(v.Field(i), seen, reach)
		}
	case reflect.Interface, reflect.Pointer:
		if !v.Data.IsNil() && (v.Kind() == reflect.Interface || fresh(v.Data.Pointer())) {
			bytes = int(v.Elem().Data.Type().Size()) + weigh(v.Elem(), seen, max(reach-1, 0))
		}
	case reflect.Array:
		bytes = weighElements(v, seen, reach)
	case reflect.Slice:
		if fresh(v.Data.Pointer()) {
			bytes = v.Data.Cap()*int(v.Data.Type().Elem().Size()) + weighElements(v, seen, reach-1)
		}
	case reflect.Map:
		if t := v.Data.Type(); fresh(v.Data.Pointer()) {
			bytes = 48 + max(8, 2*v.Data.Len())*int(1+t.Key().Size()+t.Elem().Size())
		}
	}
	return bytes
}

func weighElements(v mirror.Value, seen map[uintptr]bool, reach int) (bytes int) {
	count := min(v.Data.Len(), examined)
	if count == 0 || v.Data.Type().Elem().Kind() <= reflect.Complex128 {
		return 0
	}
	for i := range count {
		bytes += weigh(v.Index(i), seen, reach)
	}
	return bytes * v.Data.Len() / count
}
