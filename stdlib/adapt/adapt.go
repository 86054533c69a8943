// Package adapt replaces the standard functions that would be wrong if an
// interpreted cell called them directly: those that reflect on a value, which
// may be a [mirror.Object], and those that use the process's own streams.
// Each adapter has exactly the type of the function that it replaces.
package adapt

import (
	"os"
	"reflect"
	"sync"

	"searchlab/search/mirror"
)

// Exit ends the program for log.Fatal. A host replaces it before any cell runs.
var Exit = os.Exit

// Lookup returns the adapter for a function or a "Type.Method", a pointer to
// the replacement for a variable, or nil.
func Lookup(path, name string) any {
	if table := tables()[path]; table != nil {
		return table()[name]
	}
	return nil
}

type table = map[string]any

var tables = sync.OnceValue(func() map[string]func() table {
	return map[string]func() table{
		"encoding/binary": sync.OnceValue(binaryAdapters),
		"encoding/json":   sync.OnceValue(jsonAdapters),
		"errors":          sync.OnceValue(errorsAdapters),
		"fmt":             sync.OnceValue(fmtAdapters),
		"log":             sync.OnceValue(logAdapters),
		"os":              sync.OnceValue(osAdapters),
		"reflect":         sync.OnceValue(reflectAdapters),
		"sort":            sync.OnceValue(sortAdapters),
	}
})

// isPlain reports whether x neither is an object nor can hold one, so that
// ordinary reflection sees it rightly.
func isPlain(x any) bool {
	switch x.(type) {
	case nil, int, string, bool, float64:
		return true
	case mirror.Carrier:
		return false
	}
	return isPlainType(reflect.TypeOf(x))
}

var plainTypes sync.Map // reflect.Type to bool

func isPlainType(t reflect.Type) bool {
	plain, known := plainTypes.Load(t)
	if !known {
		plain = !holdsInterface(t, map[reflect.Type]bool{})
		plainTypes.Store(t, plain)
	}
	return plain.(bool)
}

func holdsInterface(t reflect.Type, seen map[reflect.Type]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Interface:
		return true
	case reflect.Map:
		return holdsInterface(t.Key(), seen) || holdsInterface(t.Elem(), seen)
	case reflect.Array, reflect.Pointer, reflect.Slice:
		return holdsInterface(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if holdsInterface(field.Type, seen) {
				return true
			}
		}
	}
	return false
}

func isCompiled(t mirror.Type) bool { return t == mirror.TypeOf(t.Storage()) }

// storage returns the data of x without its declared type, for a function that
// cares only for layout.
func storage(x any) any {
	if _, ok := x.(mirror.Carrier); ok {
		return mirror.Of(x).Data.Interface()
	}
	return x
}

// unproxied returns x in the form in which equal values are ==.
func unproxied(x any) any {
	if c, ok := x.(mirror.Carrier); ok {
		return c.MirrorObject()
	}
	return x
}

// typeName returns what %T prints.
func typeName(x any) string {
	if x == nil {
		return "<nil>"
	}
	return mirror.Of(x).Type.String()
}
