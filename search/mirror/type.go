package mirror

import "reflect"

// A Type is a Go type as its user declared it. Equal types compare equal.
type Type interface {
	// String returns the name that %T prints.
	String() string
	// Storage returns the type that holds the values. It has the same kind and
	// layout, but may lack the names and methods.
	Storage() reflect.Type
	// Elem returns the element of an array, channel, map, pointer or slice type.
	Elem() Type
	// Key returns the key of a map type.
	Key() Type
	// Field returns the i'th field of a struct type.
	Field(i int) Field
	// Pointer returns the type of pointers to this type.
	Pointer() Type
	// Wrap returns the interface value that holds a copy of data.
	// The type must not be an interface.
	Wrap(data reflect.Value) any
}

// A Field describes one field of a struct.
type Field struct {
	Name     string
	Type     Type
	Tag      reflect.StructTag
	Exported bool
	Embedded bool
}

// TypeOf returns the Type of a compiled type.
func TypeOf(t reflect.Type) Type { return compiled{t} }

type compiled struct{ t reflect.Type }

func (c compiled) String() string              { return c.t.String() }
func (c compiled) Storage() reflect.Type       { return c.t }
func (c compiled) Elem() Type                  { return compiled{c.t.Elem()} }
func (c compiled) Key() Type                   { return compiled{c.t.Key()} }
func (c compiled) Pointer() Type               { return compiled{reflect.PointerTo(c.t)} }
func (c compiled) Wrap(data reflect.Value) any { return data.Interface() }

func (c compiled) Field(i int) Field {
	f := c.t.Field(i)
	return Field{Name: f.Name, Type: compiled{f.Type}, Tag: f.Tag, Exported: f.IsExported(), Embedded: f.Anonymous}
}
