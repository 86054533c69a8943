package adapt

import (
	"encoding/binary"
	"io"
	"reflect"
	"sort"

	"searchlab/search/mirror"
)

// The functions in this file need only the layout of their argument.

func sortAdapters() table {
	return table{
		"Slice":         func(x any, less func(i, j int) bool) { sort.Slice(storage(x), less) },
		"SliceStable":   func(x any, less func(i, j int) bool) { sort.SliceStable(storage(x), less) },
		"SliceIsSorted": func(x any, less func(i, j int) bool) bool { return sort.SliceIsSorted(storage(x), less) },
	}
}

func binaryAdapters() table {
	type order = binary.ByteOrder
	return table{
		"Size":   func(x any) int { return binary.Size(storage(x)) },
		"Write":  func(w io.Writer, o order, x any) error { return binary.Write(w, o, storage(x)) },
		"Append": func(b []byte, o order, x any) ([]byte, error) { return binary.Append(b, o, storage(x)) },
		"Encode": func(b []byte, o order, x any) (int, error) { return binary.Encode(b, o, storage(x)) },
		"Read": func(r io.Reader, o order, x any) error {
			err := binary.Read(r, o, storage(x))
			if err == nil {
				clearPadding(mirror.Of(x))
			}
			return err
		},
		"Decode": func(b []byte, o order, x any) (int, error) {
			n, err := binary.Decode(b, o, storage(x))
			if err == nil {
				clearPadding(mirror.Of(x))
			}
			return n, err
		},
	}
}

// clearPadding zeroes the fields named _, which package binary would have
// skipped if their storage had kept that name.
func clearPadding(v mirror.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		clearPadding(v.Elem())
	case reflect.Array, reflect.Slice:
		for i := 0; i < v.Data.Len() && !isCompiled(v.Type); i++ {
			clearPadding(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.Data.NumField() {
			if clearPadding(v.Field(i)); v.Type.Field(i).Name == "_" {
				v.Field(i).Data.SetZero()
			}
		}
	}
}
