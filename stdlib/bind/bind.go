// Package bind is the table of compiled packages that interpreted code can
// reach. Its subpackages are generated, and fill the table when imported.
package bind

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"searchlab/search/mirror"
)

// A Package holds the compiled side of one package. Its lists are sorted by
// name, and are static data that cost nothing at start-up.
type Package struct {
	Path, Name string
	// Declarations is the exported API as Go source without function bodies.
	// It is empty for a package whose source is embedded.
	Declarations string
	// Symbols are functions, and pointers to variables.
	Symbols []Entry
	// Types are pointers to named types.
	Types []Entry
	// Proxies are of type func(Proxy) any, by the name of their interface.
	Proxies []Entry
}

// An Entry is a named member of a package.
type Entry struct {
	Name  string
	Value any
}

// Packages holds the bound packages by import path. It is not written after start-up.
var Packages = map[string]*Package{}

// Find returns the value of the named entry, or nil.
func Find(entries []Entry, name string) any {
	i, ok := slices.BinarySearchFunc(entries, name, func(e Entry, name string) int {
		return strings.Compare(e.Name, name)
	})
	if !ok {
		return nil
	}
	return entries[i].Value
}

// A Proxy is embedded in each type that lends an object the methods of an interface.
type Proxy struct{ Object mirror.Object }

// MirrorObject makes every proxy a [mirror.Carrier].
func (p Proxy) MirrorObject() mirror.Object { return p.Object }

// Format prints the object.
func (p Proxy) Format(f fmt.State, verb rune) { p.Object.Format(f, verb) }

// Method returns a method of p's object, as a function of the same type as like.
func Method(p Proxy, name string, like any) any {
	return p.Object.Method(name, reflect.TypeOf(like))
}

// Error is the proxy for the predeclared interface error.
type Error struct{ Proxy }

func (p Error) Error() string {
	return Method(p.Proxy, "Error", (func() string)(nil)).(func() string)()
}
