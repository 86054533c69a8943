package rt

import (
	"fmt"
	"go/token"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"strings"

	"searchlab/search/mirror"
	"searchlab/stdlib"
	"searchlab/stdlib/adapt"
)

// A Box is how an interface holds a value whose type is not native.
type Box struct {
	t *Type
	v any
}

// Box returns the value of an empty interface that holds v, of concrete type t.
func (t *Type) Box(v reflect.Value) any { return t.Hold(v.Interface()) }

// Hold is Box for a value that is already in a plain interface.
func (t *Type) Hold(v any) any {
	if t.native == nil {
		if labelled := t.labelled(); labelled != nil {
			v = Reinterpret(reflect.ValueOf(v), labelled).Interface()
		}
		return Box{t, v}
	}
	if file, ok := v.(*os.File); ok {
		if stream, ok := stdlib.Stream(file); ok {
			return stream
		}
	}
	return v
}

func (b Box) value() reflect.Value {
	if b.t.labelled() != nil {
		return reflect.ValueOf(b.v).Field(0)
	}
	return reflect.ValueOf(b.v)
}

// nameTag marks the user's name of a type inside the name of its wrapper.
const nameTag = "\x00"

// wrapper returns what a box wraps its value in, or nil for a comparable type.
// Comparing or hashing such a box makes the runtime panic with the wrapper's
// name, from which [renamed] takes the user's.
func (t *Type) wrapper() reflect.Type {
	if t.Storage().Comparable() {
		return nil
	}
	return reflect.StructOf([]reflect.StructField{{Name: "F", Type: t.Storage(), Tag: reflect.StructTag(nameTag + t.String())}})
}

// renamed returns the value of a panic with no wrapper's name in it.
func renamed(p any) any {
	if err, ok := p.(runtime.Error); ok {
		text, opening := err.Error(), strings.TrimSuffix(strconv.Quote(nameTag), `"`)
		if i := strings.LastIndex(text, opening); i >= 0 {
			name, _ := strconv.Unquote(strings.TrimSuffix(text[i:], " }"))
			complaint, _, _ := strings.Cut(text, "struct {")
			return runtimeError(complaint + strings.TrimPrefix(name, nameTag))
		}
	}
	return p
}

// Unbox returns the dynamic type and value of an interface, or a nil type.
func (u *Universe) Unbox(x any) (*Type, reflect.Value) {
	if x == nil {
		return nil, reflect.Value{}
	}
	if b, ok := x.(Box); ok {
		return b.t, b.value()
	}
	if c, ok := x.(mirror.Carrier); ok {
		v := c.MirrorObject().Mirror()
		return u.TypeOf(v.Type), v.Data
	}
	t := u.Native(reflect.TypeOf(x))
	return t, Reinterpret(reflect.ValueOf(x), t.Storage())
}

// Convert returns the interface value x as one of the interface type t, which it implements.
func (t *Type) Convert(x any) reflect.Value {
	v := reflect.New(t.Storage()).Elem()
	mirror.Value{Data: v}.Hold(x)
	return v
}

// Assert is the type assertion x.(t). If it fails, the value is zero.
func (t *Type) Assert(x any) (reflect.Value, bool) {
	switch dynamic, v := t.universe.Unbox(x); {
	case dynamic == t:
		return v, true
	case dynamic != nil && t.Kind() == reflect.Interface && dynamic.missing(t) == "":
		return t.Convert(x), true
	}
	return reflect.Zero(t.Storage()), false
}

// PanicAssert reports that x, of the interface type from, does not hold a t.
func (t *Type) PanicAssert(from *Type, x any) {
	dynamic, _ := t.universe.Unbox(x)
	var cause string
	switch {
	case dynamic == nil && t.Kind() == reflect.Interface:
		cause = fmt.Sprintf("interface is nil, not %v", t)
	case dynamic == nil:
		cause = fmt.Sprintf("%v is nil, not %v", from, t)
	case t.Kind() == reflect.Interface:
		cause = fmt.Sprintf("%v is not %v: missing method %s", dynamic, t, dynamic.missing(t))
	case dynamic.String() == t.String():
		cause = fmt.Sprintf("%v is %v, not %v (types from different scopes)", from, dynamic, t)
	default:
		cause = fmt.Sprintf("%v is %v, not %v", from, dynamic, t)
	}
	Panic(runtimeError("interface conversion: " + cause))
}

// MirrorObject implements [mirror.Carrier].
func (b Box) MirrorObject() mirror.Object { return b }

// Mirror implements [mirror.Object].
func (b Box) Mirror() mirror.Value {
	return mirror.Value{Type: b.t.Mirror(), Data: b.value()}
}

// Format implements [fmt.Formatter].
func (b Box) Format(f fmt.State, verb rune) { adapt.Format(f, verb, b.Mirror()) }

// As implements [mirror.Object].
func (b Box) As(iface reflect.Type) (any, bool) {
	if iface.NumMethod() == 0 {
		return b, true
	}
	if b.t.missing(b.t.universe.Native(iface)) != "" {
		return nil, false
	}
	proxy, ok := stdlib.Proxy(iface, b)
	if !ok {
		Fail("not supported", "the interpreter cannot use %v as a %v", b.t, iface)
	}
	return proxy, true
}

// Method implements [mirror.Object].
func (b Box) Method(name string, fn reflect.Type) any {
	return Func(fn, func(args []reflect.Value) []reflect.Value {
		defer current().descend(callbackDepth)()
		return b.t.universe.Invoke(b, name, append([]reflect.Value{{}}, args...))
	}).Interface()
}

// Mirror returns t as package mirror sees it.
func (t *Type) Mirror() mirror.Type {
	if t.native != nil {
		return mirror.TypeOf(t.native)
	}
	return mirrored{t}
}

// TypeOf is the inverse of [Type.Mirror].
func (u *Universe) TypeOf(t mirror.Type) *Type {
	if m, ok := t.(mirrored); ok {
		return m.t
	}
	return u.Native(t.Storage())
}

type mirrored struct{ t *Type }

func (m mirrored) String() string              { return m.t.String() }
func (m mirrored) Storage() reflect.Type       { return m.t.Storage() }
func (m mirrored) Elem() mirror.Type           { return m.t.Elem().Mirror() }
func (m mirrored) Key() mirror.Type            { return m.t.Key().Mirror() }
func (m mirrored) Pointer() mirror.Type        { return m.t.Pointer().Mirror() }
func (m mirrored) Wrap(data reflect.Value) any { return m.t.Box(Reinterpret(data, m.t.Storage())) }

func (m mirrored) Field(i int) mirror.Field {
	f := m.t.Fields()[i]
	return mirror.Field{Name: f.Name(), Type: f.Type.Mirror(), Tag: reflect.StructTag(f.Tag),
		Exported: token.IsExported(f.Name()), Embedded: f.Embedded}
}

// Accepts reports whether an interface of this type can hold x.
func (m mirrored) Accepts(x any) bool {
	_, ok := m.t.Assert(x)
	return ok
}
