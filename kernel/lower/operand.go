package lower

import (
	"fmt"
	"go/constant"
	"reflect"
	"strings"

	"searchlab/kernel/rt"
)

// An operand is an expression of the target.
type operand struct {
	text string
	typ  *rt.Type // nil for the untyped nil, and for a call without exactly one result
	form form
	// value is a constant's value, or the storage of a variable of the host.
	value reflect.Value
	// addressed, if set, spells the place in a way that yaegi can take the address of.
	addressed string
	// parts holds the results of a call that has several.
	parts []operand
	// bounds tells what is known of an integer.
	bounds bounds
}

type form int

const (
	local     form = iota // a variable of this function
	fixed                 // a constant
	place                 // a field, an element or a pointer's target, read only when it is used
	operation             // must be assigned before anything that it reads changes
	call                  // must be assigned, to a local, before anything else runs
)

// bounds are what an index need not be checked for.
type bounds struct {
	natural bool // it is not negative
	below   int  // if not zero, it is less than this
}

func (x operand) String() string { return x.text }

func join(list []operand) string {
	texts := make([]string, len(list))
	for i, x := range list {
		texts[i] = x.text
	}
	return strings.Join(texts, ", ")
}

func typesOf(list []operand) []*rt.Type {
	types := make([]*rt.Type, len(list))
	for i, x := range list {
		types[i] = x.typ
	}
	return types
}

// as returns x with another type that has the same storage.
func (x operand) as(t *rt.Type) operand {
	x.typ = t
	return x
}

func expression(form form, t *rt.Type, format string, args ...any) operand {
	return operand{text: fmt.Sprintf(format, args...), typ: t, form: form}
}

// store assigns x to a local or a place of the same storage.
func (e *emitter) store(to, x operand) {
	switch {
	case x.form == call && to.form != local:
		x = e.settle(x)
	case x.form == call && x.typ.Kind() == reflect.Func:
		x.text = "(" + x.text + ")" // else yaegi replaces the variable instead of setting it
	}
	delete(e.notNil, to.text)
	e.emit("%s = %s", to, x)
}

// copy returns a temporary with the present value of x.
func (e *emitter) copy(x operand) operand {
	if x.form == fixed || x.typ == nil {
		return x
	}
	return e.load(x)
}

func (e *emitter) load(x operand) operand {
	t := e.temp(x.typ)
	t.bounds = x.bounds
	e.store(t, x)
	return t
}

// settle returns x in a form that can be part of an expression.
func (e *emitter) settle(x operand) operand {
	if x.form >= operation {
		return e.load(x)
	}
	return x
}

// atom returns x as a single name.
func (e *emitter) atom(x operand) operand {
	if x.form >= place || strings.HasPrefix(x.text, "*") {
		return e.load(x)
	}
	return x
}

// base returns x in a form that can be indexed or selected from. It avoids a
// dereference where it can, for which yaegi allocates a whole value on each call.
func (e *emitter) base(x operand) string {
	x = e.settle(x)
	switch kind := x.typ.Kind(); {
	case !strings.HasPrefix(x.text, "*"):
		return x.text
	case x.form == place && x.value.IsValid() && kind != reflect.Pointer && kind != reflect.String:
		return e.variable(x.value.Addr().Interface())
	case x.form == place && (kind == reflect.Struct || kind == reflect.Array):
		return x.text[1:]
	}
	return "(" + x.text + ")"
}

// global returns the place of a variable of the host.
func (u *unit) global(storage reflect.Value, t *rt.Type) operand {
	storage = rt.Reinterpret(storage, t.Storage())
	type pointerTo struct{ any }
	name := u.symbol("P", pointerTo{storage.Addr().Interface()}, storage.Addr)
	return operand{text: "*" + name, typ: t, form: place, value: storage}
}

// fix returns a constant of any type.
func (u *unit) fix(v reflect.Value, t *rt.Type) operand {
	x := operand{typ: t, form: fixed, value: v}
	switch {
	case v.Kind() == reflect.Pointer: // yaegi takes a nil pointer for a type
		x.text = u.global(rt.Copy(v), t).text
	case v.CanInt() || v.CanUint() || v.Kind() == reflect.Bool || v.Kind() == reflect.String:
		x.text = u.symbol("K", [1]any{v.Interface()}, func() reflect.Value { return v })
	default:
		x.text = u.value(v)
	}
	return x
}

func (u *unit) zero(t *rt.Type) operand {
	rt.CheckSize(t)
	return u.fix(reflect.Zero(t.Storage()), t)
}

// native returns a constant of a compiled type.
func (u *unit) native(v any) operand {
	return u.fix(reflect.ValueOf(v), u.types.Native(reflect.TypeOf(v)))
}

// constant returns a constant of the source as a value of a basic type.
func (u *unit) constant(c constant.Value, t *rt.Type) operand {
	v := reflect.New(t.Storage()).Elem()
	switch {
	case v.Kind() == reflect.Bool:
		v.SetBool(constant.BoolVal(c))
	case v.Kind() == reflect.String:
		v.SetString(constant.StringVal(c))
	case v.CanInt():
		n, _ := constant.Int64Val(constant.ToInt(c))
		v.SetInt(n)
	case v.CanUint():
		n, _ := constant.Uint64Val(constant.ToInt(c))
		v.SetUint(n)
	case v.CanFloat():
		v.SetFloat(round(constant.Real(c), v.Type().Bits()))
	default:
		bits := v.Type().Bits() / 2
		v.SetComplex(complex(round(constant.Real(c), bits), round(constant.Imag(c), bits)))
	}
	return u.fix(v, t)
}

func round(c constant.Value, bits int) float64 {
	f, _ := constant.Float64Val(c)
	if bits == 32 {
		f32, _ := constant.Float32Val(c)
		f = float64(f32)
	}
	return f + 0 // a constant is never negative zero
}

// invoke returns a call of a function of the target or the host.
// A call with several results, or none, is made at once.
func (e *emitter) invoke(fn string, out []*rt.Type, args ...operand) operand {
	settled := make([]operand, len(args))
	for i, arg := range args {
		settled[i] = e.settle(arg)
	}
	return e.results(fmt.Sprintf("%s(%s)", fn, join(settled)), out)
}

func (e *emitter) results(text string, out []*rt.Type) (x operand) {
	switch len(out) {
	case 0:
		e.emit("%s", text)
	case 1:
		x = operand{text: text, typ: out[0], form: call}
	default:
		for _, t := range out {
			x.parts = append(x.parts, e.temp(t))
		}
		e.emit("%s = %s", join(x.parts), text)
	}
	return x
}

type values = []reflect.Value

// helper returns a call of compiled code that works on values of any type.
// The body must not refer to the lowering, which it would keep in memory.
func (e *emitter) helper(out []*rt.Type, args []operand, body func(values) values) operand {
	fn := rt.Func(e.types.Func(typesOf(args), out, false).Storage(), body)
	return e.invoke(e.value(fn), out, args...)
}

// compute is helper for one result.
func (e *emitter) compute(t *rt.Type, body func(values) reflect.Value, args ...operand) operand {
	return e.helper([]*rt.Type{t}, args, func(in values) values { return values{body(in)} })
}

// perform is helper for no result.
func (e *emitter) perform(body func(values), args ...operand) {
	e.helper(nil, args, func(in values) values { body(in); return nil })
}
