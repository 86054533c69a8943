package main

import (
	"go/types"
	"iter"
	"slices"
)

// An api is the part of the bound packages that can be written down without
// naming any other package, or any private type that no variable exposes.
type api struct {
	bound map[*types.Package]bool
	// exposed holds a variable of each private type that has one, such as binary.BigEndian.
	exposed map[*types.TypeName]*types.Var
	known   map[*types.TypeName]bool
}

func newAPI(packages []*types.Package) *api {
	a := &api{map[*types.Package]bool{}, map[*types.TypeName]*types.Var{}, map[*types.TypeName]bool{}}
	for _, pkg := range packages {
		a.bound[pkg] = true
		for _, name := range pkg.Scope().Names() {
			v, ok := pkg.Scope().Lookup(name).(*types.Var)
			if !ok || !v.Exported() || inLibrary(pkg) {
				continue
			}
			if t, ok := v.Type().(*types.Named); ok && !t.Obj().Exported() && a.exposed[t.Obj()] == nil {
				a.exposed[t.Obj()] = v
			}
		}
	}
	return a
}

// members yields the package-level objects that are part of the API, by name.
func (a *api) members(pkg *types.Package) iter.Seq[types.Object] {
	return func(yield func(types.Object) bool) {
		for _, name := range pkg.Scope().Names() {
			obj := pkg.Scope().Lookup(name)
			_, isType := obj.(*types.TypeName)
			included := (isType || obj.Exported()) && a.expressible(obj.Type()) || obj.Exported() && inLibrary(pkg)
			if included && !yield(obj) {
				return
			}
		}
	}
}

func (a *api) expressible(t types.Type) bool {
	switch t := t.(type) {
	case *types.Basic:
		return t.Kind() != types.UnsafePointer
	case *types.Alias:
		return a.nameable(t.Obj(), t.Rhs())
	case *types.Named:
		return a.nameable(t.Obj(), t.Origin().Underlying()) && a.all(t.TypeArgs().Types())
	case *types.Map:
		return a.expressible(t.Key()) && a.expressible(t.Elem())
	case interface{ Elem() types.Type }:
		return a.expressible(t.Elem())
	case *types.Signature:
		return a.all(typesOf(t.Params().Variables())) && a.all(typesOf(t.Results().Variables()))
	case *types.Struct:
		return a.all(typesOf(t.Fields()))
	case *types.Interface:
		return !slices.ContainsFunc(slices.Collect(t.Methods()), func(m *types.Func) bool {
			return m.Exported() && !a.expressible(m.Type())
		})
	}
	return true
}

func (a *api) nameable(name *types.TypeName, definition types.Type) bool {
	if name.Pkg() == nil {
		return true
	}
	if !a.bound[name.Pkg()] || !name.Exported() && a.exposed[name] == nil {
		return false
	}
	if _, seen := a.known[name]; !seen {
		a.known[name] = true                      // for a definition that mentions itself
		_, isStruct := definition.(*types.Struct) // which can leave fields out
		a.known[name] = isStruct || inLibrary(name.Pkg()) || a.expressible(definition)
	}
	return a.known[name]
}

func (a *api) all(list iter.Seq[types.Type]) bool {
	for t := range list {
		if !a.expressible(t) {
			return false
		}
	}
	return true
}

func typesOf(variables iter.Seq[*types.Var]) iter.Seq[types.Type] {
	return func(yield func(types.Type) bool) {
		for v := range variables {
			if !yield(v.Type()) {
				return
			}
		}
	}
}

// isGeneric reports whether obj is a function or type with type parameters.
func isGeneric(obj types.Object) bool {
	if _, isVar := obj.(*types.Var); isVar {
		return false
	}
	t, ok := obj.Type().(interface{ TypeParams() *types.TypeParamList })
	return ok && t.TypeParams().Len() > 0
}
