// Package rt is what lowered code calls: type descriptors, interface values,
// panics, defers, channels, and the run that a goroutine belongs to.
//
// Every value has the memory layout that the compiler would give it. A type
// that is compiled into the kernel is native, and its values are themselves.
// Any other type is stored in an unnamed twin made by reflection, and travels
// inside interfaces in a [Box].
package rt

import (
	"fmt"
	"go/token"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// A Type describes a Go type with no type parameters left in it.
// Identical types of one [Universe] are the same pointer.
type Type struct {
	universe *Universe
	id       int
	native   reflect.Type // nil unless the type is compiled into the kernel
	named    *Named
	under    func() *Type // nil unless named
	shape    shape        // of an unnamed type

	storage  atomic.Pointer[reflect.Type]
	labelled func() reflect.Type // the wrapper, once made
	methods  sync.Map            // method ID → *Selection
}

// A shape is the structure of an unnamed type.
type shape struct {
	kind      reflect.Kind
	elem, key *Type
	length    int
	dir       reflect.ChanDir
	fields    []Field
	in, out   []*Type
	variadic  bool
	required  []Requirement
}

// A Named is the identity of a declared type.
type Named struct {
	Path, Package, Name string
	Args                []*Type
	// Methods returns the methods now declared for the type, by ID.
	Methods func() map[string]*Method
}

// A Field is a field of a struct. Its ID is as in [MemberID].
type Field struct {
	ID       string
	Type     *Type
	Tag      string
	Embedded bool
}

// A Requirement is a method of an interface.
type Requirement struct {
	ID        string
	Signature *Type
}

// MemberID tells fields and methods apart as Go does: unexported names of
// different packages differ.
func MemberID(path, name string) string {
	if token.IsExported(name) {
		return name
	}
	return path + "." + name
}

func memberName(id string) string { return id[strings.LastIndexByte(id, '.')+1:] }

// Name returns the field's name as declared.
func (f Field) Name() string { return memberName(f.ID) }

// ID returns a number that no other type of the universe has.
func (t *Type) ID() int { return t.id }

// Named returns the declaration of a named type, or nil.
func (t *Type) Named() *Named { return t.named }

// IsNative reports whether the type is compiled into the kernel.
func (t *Type) IsNative() bool { return t.native != nil }

// Underlying returns the unnamed type beneath t.
func (t *Type) Underlying() *Type {
	if t.under != nil {
		return t.under()
	}
	return t
}

// Kind returns the kind of the underlying type.
func (t *Type) Kind() reflect.Kind {
	if t.native != nil {
		return t.native.Kind()
	}
	return t.Underlying().shape.kind
}

// Elem returns the element of an array, channel, map, pointer or slice.
func (t *Type) Elem() *Type { return t.Underlying().shape.elem }

// Key returns the key of a map.
func (t *Type) Key() *Type { return t.Underlying().shape.key }

// Len returns the length of an array.
func (t *Type) Len() int { return t.Underlying().shape.length }

// Fields returns the fields of a struct.
func (t *Type) Fields() []Field { return t.Underlying().shape.fields }

// In returns the parameters of a function; a variadic one is a slice.
func (t *Type) In() []*Type { return t.Underlying().shape.in }

// Out returns the results of a function.
func (t *Type) Out() []*Type { return t.Underlying().shape.out }

// IsVariadic reports whether a function's last parameter is variadic.
func (t *Type) IsVariadic() bool { return t.Underlying().shape.variadic }

// Requirements returns the methods of an interface, sorted by ID.
func (t *Type) Requirements() []Requirement { return t.Underlying().shape.required }

// Pointer returns the type *t.
func (t *Type) Pointer() *Type { return t.universe.Pointer(t) }

// Plain returns a function type with no name, and with a variadic parameter as a slice.
func (t *Type) Plain() *Type { return t.universe.Func(t.In(), t.Out(), false) }

// WithReceiver returns the type of a method as a function that takes the
// receiver first, and a variadic parameter as a slice.
func (t *Type) WithReceiver(receiver *Type) *Type {
	return t.universe.Func(append([]*Type{receiver}, t.In()...), t.Out(), false)
}

// String returns the name that %T prints.
func (t *Type) String() string { return t.format(false) }

// format spells a type; the compiler uses whole import paths in type arguments.
func (t *Type) format(paths bool) string {
	list := func(ts []*Type, separator string, paths bool) string {
		names := make([]string, len(ts))
		for i, t := range ts {
			names[i] = t.format(paths)
		}
		return strings.Join(names, separator)
	}
	if n := t.named; n != nil {
		name := n.Name
		if len(n.Args) > 0 {
			name += "[" + list(n.Args, ",", true) + "]"
		}
		switch {
		case n.Path == "":
			return name
		case paths:
			return n.Path + "." + name
		}
		return n.Package + "." + name
	}
	var members []string
	name := func(id string) string {
		if paths || t.shape.kind == reflect.Interface {
			return id
		}
		return memberName(id)
	}
	switch s := t.shape; s.kind {
	case reflect.Pointer:
		return "*" + s.elem.format(paths)
	case reflect.Slice:
		return "[]" + s.elem.format(paths)
	case reflect.Array:
		return fmt.Sprintf("[%d]%s", s.length, s.elem.format(paths))
	case reflect.Map:
		return fmt.Sprintf("map[%s]%s", s.key.format(paths), s.elem.format(paths))
	case reflect.Chan:
		return s.dir.String() + " " + s.elem.format(paths)
	case reflect.Func:
		in := list(s.in, ", ", paths)
		if s.variadic {
			last := s.in[len(s.in)-1]
			in = strings.TrimSuffix(in, last.format(paths)) + "..." + last.Elem().format(paths)
		}
		out := list(s.out, ", ", paths)
		if len(s.out) > 1 {
			out = "(" + out + ")"
		}
		return strings.TrimSpace("func(" + in + ") " + out)
	case reflect.Struct:
		for _, f := range s.fields {
			member := f.Type.format(paths)
			if !f.Embedded {
				member = name(f.ID) + " " + member
			}
			if f.Tag != "" {
				member += " " + strconv.Quote(f.Tag)
			}
			members = append(members, member)
		}
	case reflect.Interface:
		for _, m := range s.required {
			members = append(members, name(m.ID)+strings.TrimPrefix(m.Signature.format(paths), "func"))
		}
	default:
		return t.native.String()
	}
	if len(members) == 0 {
		return t.shape.kind.String() + " {}"
	}
	return t.shape.kind.String() + " { " + strings.Join(members, "; ") + " }"
}
