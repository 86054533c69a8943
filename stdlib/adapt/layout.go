package adapt

import (
	"encoding/binary"
	"io"
	"sort"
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
		"Read":   func(r io.Reader, o order, x any) error { return binary.Read(r, o, storage(x)) },
		"Write":  func(w io.Writer, o order, x any) error { return binary.Write(w, o, storage(x)) },
		"Append": func(b []byte, o order, x any) ([]byte, error) { return binary.Append(b, o, storage(x)) },
		"Encode": func(b []byte, o order, x any) (int, error) { return binary.Encode(b, o, storage(x)) },
		"Decode": func(b []byte, o order, x any) (int, error) { return binary.Decode(b, o, storage(x)) },
	}
}
