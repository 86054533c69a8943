package adapt

import (
	"fmt"
	"reflect"
	"strings"

	"searchlab/search/mirror"
)

// disguise hides a compiled value in an object, as an interpreter would, so
// that an adapter can be compared with its original on the same value.
func disguise(x any) any {
	if x == nil || !isOurs(reflect.TypeOf(x)) {
		return x
	}
	return object{x}
}

func disguiseAll(args []any) []any {
	disguised := make([]any, len(args))
	for i, x := range args {
		disguised[i] = disguise(x)
	}
	return disguised
}

func isOurs(t reflect.Type) bool { return strings.Contains(t.String(), "adapt.") }

type object struct{ x any }

func (o object) MirrorObject() mirror.Object   { return o }
func (o object) Format(f fmt.State, verb rune) { Format(f, verb, o.Mirror()) }

func (o object) Mirror() mirror.Value {
	return mirror.Value{Type: declared(reflect.TypeOf(o.x)), Data: reflect.ValueOf(o.x)}
}

func (o object) As(iface reflect.Type) (any, bool) {
	if !reflect.TypeOf(o.x).Implements(iface) {
		return nil, false
	}
	return o.x, true
}

func (o object) Method(name string, _ reflect.Type) any {
	return reflect.ValueOf(o.x).MethodByName(name).Interface()
}

type objectType struct{ mirror.Type }

func declared(t reflect.Type) mirror.Type {
	if isOurs(t) {
		return objectType{mirror.TypeOf(t)}
	}
	return mirror.TypeOf(t)
}

func (t objectType) Elem() mirror.Type           { return declared(t.Storage().Elem()) }
func (t objectType) Key() mirror.Type            { return declared(t.Storage().Key()) }
func (t objectType) Pointer() mirror.Type        { return declared(reflect.PointerTo(t.Storage())) }
func (t objectType) Wrap(data reflect.Value) any { return object{data.Interface()} }

func (t objectType) Field(i int) mirror.Field {
	field := t.Type.Field(i)
	field.Type = declared(field.Type.Storage())
	return field
}

// adapterOf returns the adapter that replaces original.
func adapterOf[F any](path, name string, _ F) F { return Lookup(path, name).(F) }
