package lower

import (
	"fmt"
	"reflect"
	"strings"

	"searchlab/kernel/rt"
)

// A unit collects lowered functions and the symbols that they need.
type unit struct {
	Unit
	types *Types
	text  strings.Builder
	names int
	known map[any]string // the symbols of types, constants and helpers
	queue []func()       // functions included but not yet lowered
}

func newUnit(ts *Types) *unit {
	return &unit{types: ts, known: map[any]string{}, Unit: Unit{
		Symbols: map[string]reflect.Value{}, Functions: map[string]Ref{}, Frames: map[string]*rt.Frame{}}}
}

func (u *unit) finish(entry func() string) (_ *Unit, err error) {
	defer func() {
		switch p := recover().(type) {
		case nil:
		case *Unsupported:
			err = p
		case rt.TooLarge:
			err = p
		default:
			panic(p)
		}
	}()
	u.text.WriteString("package unit\nimport . \"host\"\n")
	u.Entry = entry()
	for i := 0; i < len(u.queue); i++ {
		u.queue[i]()
	}
	lowered := u.Unit
	lowered.Text = u.text.String()
	return &lowered, nil
}

// include adds a function to the unit, and returns its name.
func (u *unit) include(src *Source) string {
	name := u.name("Fn")
	u.known[src.Key()], u.Functions[name] = name, src.Ref
	u.queue = append(u.queue, func() { u.declare(name, src) })
	return name
}

func (u *unit) name(prefix string) string {
	u.names++
	return fmt.Sprint(prefix, u.names)
}

// symbol makes a value known to the unit. Values with equal non-nil keys share a name.
func (u *unit) symbol(prefix string, key any, value func() reflect.Value) string {
	name, ok := u.known[key]
	if !ok {
		name = u.name(prefix)
		u.Symbols[name] = value()
		if key != nil {
			u.known[key] = name
		}
	}
	return name
}

func (u *unit) value(v reflect.Value) string {
	return u.symbol("K", nil, func() reflect.Value { return v })
}

// host returns the name of a compiled function.
func (u *unit) host(fn any) string {
	v := reflect.ValueOf(fn)
	return u.symbol("H", v, func() reflect.Value { return v })
}

// variable returns the name of the host's variable that pointer points to. yaegi takes
// such a name for a constant, so it may only be assigned to, indexed or selected from.
func (u *unit) variable(pointer any) string {
	return u.symbol("G", pointer, func() reflect.Value { return reflect.ValueOf(pointer).Elem() })
}

func (u *unit) typeName(t *rt.Type) string { return u.storageName(t.Storage()) }

func (u *unit) storageName(t reflect.Type) string {
	// yaegi indexes through a pointer to an array only if it has seen the star.
	if t.Kind() == reflect.Pointer && t.Name() == "" && t.Elem().Kind() == reflect.Array {
		return "*" + u.symbolOf(t.Elem())
	}
	return u.symbolOf(t)
}

func (u *unit) symbolOf(t reflect.Type) string {
	return u.symbol("T", t, func() reflect.Value { return reflect.Zero(reflect.PointerTo(t)) })
}
