package mirror

import (
	"iter"
	"reflect"
	"unsafe"
)

// A Value is a piece of data with its declared type. Numbers, lengths and
// nil-ness are read from Data; the methods here step into the parts.
type Value struct {
	Type Type
	Data reflect.Value
}

// Kind returns the kind of the value, or reflect.Invalid for the zero Value.
func (v Value) Kind() reflect.Kind { return v.Data.Kind() }

// Index returns the i'th element of an array or slice.
func (v Value) Index(i int) Value { return Value{v.Type.Elem(), v.Data.Index(i)} }

// Field returns the i'th field of a struct, exported or not.
// It can be set if the struct can.
func (v Value) Field(i int) Value {
	t := v.Type.Field(i).Type
	field := reflect.NewAt(t.Storage(), addressable(v.Data).Field(i).Addr().UnsafePointer()).Elem()
	if !v.Data.CanAddr() {
		field = field.Convert(field.Type()) // a copy, which has no address
	}
	return Value{t, field}
}

// Elem returns what a pointer points to or an interface holds; for nil, the zero Value.
func (v Value) Elem() Value {
	switch {
	case v.Data.IsNil():
		return Value{}
	case v.Kind() == reflect.Interface:
		return Of(v.Data.Interface())
	}
	return Value{v.Type.Elem(), v.Data.Elem()}
}

// Addr returns a pointer to a value that has an address.
func (v Value) Addr() Value { return Value{v.Type.Pointer(), v.Data.Addr()} }

// Entries yields the keys and elements of a map, in no fixed order.
func (v Value) Entries() iter.Seq2[Value, Value] {
	return func(yield func(key, elem Value) bool) {
		for key, elem := range v.Data.Seq2() {
			if !yield(Value{v.Type.Key(), key}, Value{v.Type.Elem(), elem}) {
				return
			}
		}
	}
}

// Interface returns the value as an any, fit for fmt, [As] and [Of].
func (v Value) Interface() any {
	switch v.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.Interface:
		return v.Elem().Interface()
	}
	return v.Type.Wrap(v.Data)
}

// Hold stores x in a settable value of interface kind. The dynamic type of x
// must implement the interface.
func (v Value) Hold(x any) {
	if c, ok := x.(Carrier); ok {
		x, _ = c.MirrorObject().As(v.Data.Type())
	}
	if x == nil {
		v.Data.SetZero()
		return
	}
	v.Data.Set(reflect.ValueOf(x))
}

// FuncID returns what tells one function value from another, for as long as it is
// in use. Unlike reflect's Pointer, it differs between closures that share their code.
func FuncID(f reflect.Value) unsafe.Pointer {
	return *(*unsafe.Pointer)(addressable(f).Addr().UnsafePointer())
}

// addressable returns data, or a copy if it has no address.
func addressable(data reflect.Value) reflect.Value {
	if data.CanAddr() {
		return data
	}
	room := reflect.New(data.Type()).Elem()
	room.Set(data)
	return room
}
