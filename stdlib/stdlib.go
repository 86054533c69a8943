// Package stdlib is what a cell can import: the standard library and the search
// packages. It answers three questions about them.
//
//   - What are their types? [Import] checks generated declarations (stdlib/bind)
//     or embedded source, so it needs no Go toolchain.
//   - What runs compiled? [Symbol], [Type] and [Proxy] give the bindings, with an
//     adapter (stdlib/adapt) in place of a function that looks into a user's value.
//   - What is interpreted? [Source] gives the generic code of the search packages,
//     and shims (stdlib/shim) for that of the standard library.
//
// What none of these can make right has a [Refusal]. Everything is loaded on
// first use, and is safe for concurrent use.
package stdlib

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"searchlab/stdlib/bind"
	_ "searchlab/stdlib/bind/library" // fills bind.Packages
	_ "searchlab/stdlib/bind/std"     // likewise
)

//go:generate go run ./gen

const (
	libraryPath = "searchlab/search"
	nativePath  = "searchlab/stdlib/native"
)

func inLibrary(path string) bool { return strings.HasPrefix(path+"/", libraryPath+"/") }

// implicit holds the packages that need no import, by name.
var implicit = sync.OnceValue(func() map[string]string {
	paths := map[string]string{}
	for path, pkg := range bind.Packages {
		if !strings.HasPrefix(path, "searchlab/") {
			paths[pkg.Name] = path
		}
	}
	paths["rand"] = "math/rand/v2"
	paths["search"] = libraryPath
	for _, name := range []string{"games", "puzzles", "show"} {
		paths[name] = libraryPath + "/" + name
	}
	maps.DeleteFunc(paths, func(_, path string) bool { return bind.Packages[path] == nil })
	return paths
})

// PathOf returns the package that a name means when nothing declares or imports it.
func PathOf(name string) (path string, ok bool) {
	path, ok = implicit()[name]
	return path, ok
}

// Names returns the names that [PathOf] knows, in order.
func Names() []string { return slices.Sorted(maps.Keys(implicit())) }

// Paths returns the paths that [Import] accepts, in order.
func Paths() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(bind.Packages)), func(path string) bool { return path == nativePath })
}
