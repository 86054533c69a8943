package lower

import (
	"go/ast"
	"go/types"
	"reflect"
	"slices"

	"searchlab/kernel/check"
	"searchlab/kernel/rt"
	"searchlab/stdlib"
)

// A variable is a local variable of the source, or one made here that closures share.
type variable struct {
	// holder is the local that holds the value or, for a variable in a cell, a pointer to it.
	holder operand
	typ    *rt.Type
	owner  *function
	object *types.Var // nil for one made here
	// inCell tells that each run of the declaration makes a new variable.
	inCell bool
	// byValue tells that a closure may keep a copy.
	byValue bool
	// length holds the length of a slice or string that never changes and is indexed often.
	length, unsignedLength operand
}

func (v *variable) isShared() bool { return !v.byValue || v.inCell }

// bind makes v stand for a variable of the source.
func (f *function) bind(object *types.Var, v *variable) { f.variables[object], v.object = v, object }

// adopt makes a variable of a local that exists once per call.
func (f *function) adopt(holder operand, facts *facts) *variable {
	return &variable{holder: holder, typ: holder.typ, owner: f,
		byValue: facts.assignments == 0 && !facts.addressed && !hasFloat(holder.typ.Storage())}
}

// hasFloat reports whether yaegi may lose the sign of a zero when it passes a value of type t.
func hasFloat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128:
		return true
	case reflect.Array:
		return hasFloat(t.Elem())
	case reflect.Struct:
		for f := range t.Fields() {
			if hasFloat(f.Type) {
				return true
			}
		}
	}
	return false
}

func (f *function) newVariable(t *rt.Type, facts *facts) *variable {
	v := f.adopt(operand{typ: t}, facts)
	v.inCell = (f.loops > 0 || f.hasGoto) && (facts.addressed || facts.captured && !v.byValue)
	if v.inCell {
		v.holder = f.local(t.Pointer())
	} else {
		v.holder = f.local(t)
	}
	return v
}

// initialise runs the declaration of a variable, whose value x must not depend on its new storage.
func (f *function) initialise(v *variable, x operand) {
	if v.inCell {
		x = f.settle(x)
		f.store(v.holder, f.allocate(v.typ))
	}
	f.store(f.access(v), x)
}

func (f *function) allocate(t *rt.Type) operand {
	rt.CheckSize(t)
	return expression(call, t.Pointer(), "new(%s)", f.symbolOf(t.Storage()))
}

// define declares obj with the value x.
func (f *function) define(obj *types.Var, x operand) {
	t := f.describe(obj.Type())
	x = f.convert(x, t)
	if f.isGlobal(obj) {
		f.store(f.object(obj), x)
		return
	}
	f.bind(obj, f.newVariable(t, f.factsOf(obj)))
	f.initialise(f.variables[obj], x)
	f.keepLength(obj)
}

// keepLength measures a new variable once for all its index checks, if that pays.
func (f *function) keepLength(obj *types.Var) {
	v := f.variables[obj]
	if kind := v.typ.Kind(); v.byValue && f.factsOf(obj).indexed > 1 && (kind == reflect.Slice || kind == reflect.String) {
		v.length = f.local(f.native(0).typ)
		f.store(v.length, f.measure("len", v.holder))
		if f.factsOf(obj).indexedBySum {
			v.unsignedLength = f.local(f.native(uint(0)).typ)
			f.store(v.unsignedLength, f.cast(v.length, v.unsignedLength.typ))
		}
	}
}

// isGlobal reports whether v belongs to a package or to the notebook.
func (f *function) isGlobal(v *types.Var) bool {
	return check.MemberName(v) != "" || f.Within != nil && f.Within.IsTopLevel(v)
}

// object returns the place of a variable of the source.
func (f *function) object(v *types.Var) operand {
	switch {
	case !f.isGlobal(v):
		return f.access(f.variables[v])
	case v.Pkg().Path() == check.MainPath:
		return f.global(f.types.linker.Variable(v), f.describe(v.Type()))
	}
	storage, ok := stdlib.Symbol(v.Pkg().Path(), v.Name())
	if !ok || !rt.Fits(f.describe(v.Type()), storage.Type()) {
		unsupported(v.Pos(), "the interpreter cannot reach %s.%s", v.Pkg().Name(), v.Name())
	}
	return f.global(storage, f.describe(v.Type()))
}

// access returns the place of v, which this function captures if it is another's.
func (f *function) access(v *variable) operand {
	captured := v.owner != f
	if captured && !slices.Contains(f.captures, v) {
		f.captures = append(f.captures, v)
	}
	if v.inCell || captured && !v.byValue {
		return expression(place, v.typ, "*%s", v.holder)
	}
	return v.holder
}

// stable returns the variable that e names if it is a local one that never changes, or nil.
func (f *function) stable(e ast.Expr) *variable {
	id, _ := ast.Unparen(e).(*ast.Ident)
	obj, _ := f.Info.Uses[id].(*types.Var)
	if v := f.variables[obj]; v != nil && v.byValue {
		return v
	}
	return nil
}
