// Package mirror is reflection that also sees the values of an interpreter.
//
// An interpreter cannot make new Go types with names and methods, so it hands
// compiled code an [Object] in place of such a value. Code that looks into a
// user's value uses [Of] where it would use reflect.ValueOf, and [As] where it
// would use a type assertion. Both work on ordinary values too.
package mirror

import (
	"fmt"
	"reflect"
)

// An Object stands for a value whose type only an interpreter knows.
// Objects of equal type and value are equal.
type Object interface {
	fmt.Formatter
	Carrier
	// Mirror returns the value that the object stands for.
	Mirror() Value
	// As returns the value as the given interface type, if it has the methods.
	As(iface reflect.Type) (any, bool)
	// Method returns the named method, bound to the value, as a function of type fn.
	Method(name string, fn reflect.Type) any
}

// A Carrier is an Object, or a proxy that lends one the methods of an interface.
type Carrier interface {
	MirrorObject() Object
}

// As is the type assertion x.(I), where I is an exported, non-generic interface.
func As[I any](x any) (I, bool) {
	if c, ok := x.(Carrier); ok {
		x, _ = c.MirrorObject().As(reflect.TypeFor[I]())
	}
	i, ok := x.(I)
	return i, ok
}

// Of returns a view of x. The view of nil is the zero Value.
func Of(x any) Value {
	switch x := x.(type) {
	case nil:
		return Value{}
	case Carrier:
		return x.MirrorObject().Mirror()
	}
	data := reflect.ValueOf(x)
	return Value{Type: TypeOf(data.Type()), Data: data}
}
