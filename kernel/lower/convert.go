package lower

import (
	"go/ast"
	"go/constant"
	"os"
	"reflect"

	"searchlab/kernel/rt"
)

// convert returns x as a value of a type that it is assignable to.
func (f *function) convert(x operand, to *rt.Type) operand {
	from := x.typ
	switch {
	case from == nil:
		return f.zero(to)
	case from == to:
		return x
	case to.Kind() != reflect.Interface:
		return f.recast(x, to)
	case from.Kind() == reflect.Interface:
		if from.Storage() == to.Storage() {
			return x.as(to)
		}
		return f.compute(to, func(in values) reflect.Value { return to.Convert(in[0].Interface()) }, x)
	case x.form == fixed && to.Storage().NumMethod() == 0:
		return f.fix(to.Convert(from.Box(x.value)), to)
	case from.IsNative() && from.Storage() != reflect.TypeFor[*os.File]():
		return operand{text: f.variableOperand(x).text, typ: to, form: operation}
	case to.Storage() == reflect.TypeFor[any]():
		return f.invoke(f.symbolFor(from, from.Hold), []*rt.Type{to}, x)
	}
	return f.compute(to, func(in values) reflect.Value { return to.Convert(from.Box(in[0])) }, x)
}

func (u *unit) symbolFor(key, fn any) string {
	return u.symbol("H", key, func() reflect.Value { return reflect.ValueOf(fn) })
}

// recast returns x as a value of a type with the same layout.
func (f *function) recast(x operand, to *rt.Type) operand {
	switch storage := to.Storage(); {
	case x.typ.Storage() == storage:
		return x.as(to)
	case x.form == fixed:
		return f.fix(rt.Reinterpret(x.value, storage), to)
	case storage.Kind() == reflect.Bool: // a comparison is of any boolean type
		x = f.load(x)
	}
	return f.compute(to, func(in values) reflect.Value { return in[0] }, x)
}

// conversion returns the value of T(x).
func (f *function) conversion(e *ast.CallExpr) operand {
	to := f.typeOf(e)
	if c := f.Info.Types[e.Args[0]].Value; c != nil && c.Kind() != constant.String && isNumber(to) {
		return f.constant(c, to)
	}
	x := f.expr(e.Args[0])
	if x.typ != nil && x.typ.Kind() == reflect.Slice && (to.Kind() == reflect.Array || to.Kind() == reflect.Pointer) {
		pointer := to
		if to.Kind() == reflect.Array {
			pointer = to.Pointer()
		}
		x, storage := f.settle(x), pointer.Storage()
		f.mark(e.Pos())
		p := f.compute(pointer, func(in values) reflect.Value { return rt.ArrayPointer(in[0], storage) }, x)
		if p = f.load(p); to == pointer {
			return p
		} else if to.Len() == 0 {
			return f.zero(to)
		}
		return f.load(f.deref(p, e.Pos()))
	}
	return f.cast(x, to)
}

func isNumber(t *rt.Type) bool { return reflect.Int <= t.Kind() && t.Kind() <= reflect.Complex128 }

// cast returns x converted to another type.
func (f *function) cast(x operand, to *rt.Type) operand {
	if x.typ == nil || to.Kind() == reflect.Interface || x.typ.Storage() == to.Storage() {
		return f.convert(x, to)
	}
	from, storage := x.typ, to.Storage()
	if isNumber(to) && to.Kind() < reflect.Complex64 && (to.Kind() != reflect.Float32 || from.Kind() == reflect.Float64) {
		// yaegi does arithmetic in the type of the variable assigned to, which is
		// several times faster than its conversions.
		return expression(operation, to, "%s * %s", f.variableOperand(x), f.constant(constant.MakeInt64(1), from))
	}
	if from.Kind() == to.Kind() {
		return f.recast(x, to)
	}
	return f.compute(to, func(in values) reflect.Value { return rt.Cast(in[0], storage) }, x)
}

// assertion returns the value of x.(T).
func (f *function) assertion(e *ast.TypeAssertExpr) operand {
	x, to := f.settle(f.expr(e.X)), f.typeOf(e.Type)
	from := x.typ
	f.mark(e.Lparen)
	return f.compute(to, func(in values) reflect.Value {
		v, ok := to.Assert(in[0].Interface())
		if !ok {
			to.PanicAssert(from, in[0].Interface())
		}
		return v
	}, x)
}

// tryAssertion returns the two values of x.(T).
func (f *function) tryAssertion(x operand, to *rt.Type) operand {
	return f.helper([]*rt.Type{to, f.native(true).typ}, []operand{x}, func(in values) values {
		v, ok := to.Assert(in[0].Interface())
		return values{v, reflect.ValueOf(ok)}
	})
}
