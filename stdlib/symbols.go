package stdlib

import (
	"go/types"
	"os"
	"reflect"
	"strings"

	"searchlab/search/mirror"
	"searchlab/stdlib/adapt"
	"searchlab/stdlib/bind"
)

// Symbol returns an exported non-generic function or an addressable variable,
// or the adapter that replaces it. For a name "Type.Method" it returns only an
// adapter, whose first parameter is the receiver.
func Symbol(path, name string) (reflect.Value, bool) {
	symbol := adapt.Lookup(path, name)
	if pkg := bind.Packages[path]; symbol == nil && pkg != nil {
		symbol = bind.Find(pkg.Symbols, name)
	}
	return reflect.Indirect(reflect.ValueOf(symbol)), symbol != nil
}

// Type returns a non-generic defined type that is exported, or that an exported
// variable of a standard package has.
func Type(path, name string) (reflect.Type, bool) {
	if pkg := bind.Packages[path]; pkg != nil {
		if pointer := bind.Find(pkg.Types, name); pointer != nil {
			return reflect.TypeOf(pointer).Elem(), true
		}
	}
	return nil, false
}

// Layout returns the compiled type whose underlying type is s, if that is a
// standard type with private fields. [Import] shows one field in place of
// those, so s alone cannot tell how to store a type such as `type T time.Time`.
func Layout(s *types.Struct) (reflect.Type, bool) {
	if s.NumFields() == 0 {
		return nil, false
	}
	last := s.Field(s.NumFields() - 1)
	name, ok := strings.CutPrefix(last.Name(), "hidden")
	if !ok || last.Pkg() == nil || inLibrary(last.Pkg().Path()) {
		return nil, false
	}
	return Type(last.Pkg().Path(), name)
}

// Proxy returns a comparable [mirror.Carrier] that implements iface by calling
// the methods of o. There is one for error, and for each exported non-generic
// interface that has methods, all of them exported.
func Proxy(iface reflect.Type, o mirror.Object) (any, bool) {
	proxy := bind.Proxy{Object: o}
	if iface == reflect.TypeFor[error]() {
		return bind.Error{Proxy: proxy}, true
	}
	if pkg := bind.Packages[iface.PkgPath()]; pkg != nil {
		if wrap, ok := bind.Find(pkg.Proxies, iface.Name()).(func(bind.Proxy) any); ok {
			return wrap(proxy), true
		}
	}
	return nil, false
}

// Stream returns what stands for os.Stdin, os.Stdout or os.Stderr inside an
// interface: a comparable [mirror.Object] that mirrors f and has all its
// methods, but reads and writes the notebook.
func Stream(f *os.File) (any, bool) { return adapt.Stream(f) }
