package rt

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// A Universe holds the types of one notebook. It is safe for concurrent use.
type Universe struct {
	// Describe returns the underlying type and the methods of a native named
	// type from its declaration, or nil if only reflection knows the type.
	Describe func(t *Type) (underlying *Type, methods map[string]*Method)

	epoch   atomic.Int64
	natives sync.Map // reflect.Type → *Type

	mu    sync.Mutex
	byKey map[string]*Type

	building sync.Mutex // held while storage types are made
}

// MethodsChanged makes every type look its methods up again.
func (u *Universe) MethodsChanged() { u.epoch.Add(1) }

// intern returns the type known by key; fill completes a new one.
func (u *Universe) intern(key string, fill func(t *Type)) *Type {
	u.mu.Lock()
	defer u.mu.Unlock()
	t := u.byKey[key]
	if t == nil {
		t = &Type{universe: u, id: len(u.byKey)}
		t.labelled = sync.OnceValue(t.wrapper)
		fill(t)
		if u.byKey == nil {
			u.byKey = map[string]*Type{}
		}
		u.byKey[key] = t
	}
	return t
}

// IDs spells a list of types for use in a key.
func IDs(types []*Type) string {
	var ids []byte
	for _, t := range types {
		ids = fmt.Appendf(ids, "%d,", t.id)
	}
	return string(ids)
}

// compose returns an unnamed type, which is native if all its parts are.
func (u *Universe) compose(key string, s shape, parts ...*Type) *Type {
	return u.intern(key+":"+IDs(parts), func(t *Type) {
		t.shape = s
		opaque := s.variadic || len(s.fields) > 0 || len(s.required) > 0
		if !opaque && !slices.ContainsFunc(parts, func(p *Type) bool { return p.native == nil }) {
			t.native = s.build(func(part *Type) reflect.Type { return part.native }, "")
		}
	})
}

// Pointer returns the type *elem.
func (u *Universe) Pointer(elem *Type) *Type {
	return u.compose("*", shape{kind: reflect.Pointer, elem: elem}, elem)
}

// Slice returns the type []elem.
func (u *Universe) Slice(elem *Type) *Type {
	return u.compose("[]", shape{kind: reflect.Slice, elem: elem}, elem)
}

// Array returns the type [length]elem.
func (u *Universe) Array(length int, elem *Type) *Type {
	return u.compose(fmt.Sprint("array", length), shape{kind: reflect.Array, length: length, elem: elem}, elem)
}

// Map returns the type map[key]elem.
func (u *Universe) Map(key, elem *Type) *Type {
	return u.compose("map", shape{kind: reflect.Map, key: key, elem: elem}, key, elem)
}

// Chan returns a channel type.
func (u *Universe) Chan(dir reflect.ChanDir, elem *Type) *Type {
	return u.compose(dir.String(), shape{kind: reflect.Chan, dir: dir, elem: elem}, elem)
}

// Func returns a function type.
func (u *Universe) Func(in, out []*Type, variadic bool) *Type {
	s := shape{kind: reflect.Func, in: in, out: out, variadic: variadic}
	return u.compose(fmt.Sprint("func", len(in), variadic), s, slices.Concat(in, out)...)
}

// Struct returns a struct type.
func (u *Universe) Struct(fields []Field) *Type {
	key := []byte("struct")
	for _, f := range fields {
		key = fmt.Appendf(key, " %s %d %t %q", f.ID, f.Type.id, f.Embedded, f.Tag)
	}
	return u.compose(string(key), shape{kind: reflect.Struct, fields: fields})
}

// Interface returns an interface type.
func (u *Universe) Interface(required []Requirement) *Type {
	slices.SortFunc(required, func(a, b Requirement) int { return strings.Compare(a.ID, b.ID) })
	key := []byte("interface")
	for _, m := range required {
		key = fmt.Appendf(key, " %s %d", m.ID, m.Signature.id)
	}
	return u.compose(string(key), shape{kind: reflect.Interface, required: required})
}

// Declared returns the named type known by key. For a new one, declare gives
// its identity and its underlying type, which is not asked for until needed.
func (u *Universe) Declared(key string, declare func(t *Type) (*Named, func() *Type)) *Type {
	return u.intern("type "+key, func(t *Type) {
		var under func() *Type
		t.named, under = declare(t)
		t.under = sync.OnceValue(under)
	})
}

// NativeOf returns the descriptor of the compiled type T.
func NativeOf[T any](u *Universe) *Type { return u.Native(reflect.TypeFor[T]()) }

// Native returns the descriptor of a compiled type.
func (u *Universe) Native(r reflect.Type) *Type {
	if t, ok := u.natives.Load(r); ok {
		return t.(*Type)
	}
	var t *Type
	if r.Name() == "" || r == basics[r.Kind()] {
		t = u.structure(r)
	} else {
		t = u.intern(fmt.Sprintf("native %p", r), func(t *Type) { u.declareNative(t, r) })
	}
	u.natives.Store(r, t)
	return t
}

func (u *Universe) declareNative(t *Type, r reflect.Type) {
	describe := sync.OnceValues(func() (*Type, map[string]*Method) {
		if under, methods := u.Describe(t); under != nil {
			return under, methods
		}
		return u.structure(r), u.reflectedMethods(r)
	})
	pkg, _, _ := strings.Cut(r.String(), ".")
	t.native = r
	t.under = func() *Type { under, _ := describe(); return under }
	t.named = &Named{Path: r.PkgPath(), Package: pkg, Name: r.Name(),
		Methods: func() map[string]*Method { _, methods := describe(); return methods }}
}

// structure returns the unnamed type with the structure of r.
func (u *Universe) structure(r reflect.Type) *Type {
	switch r.Kind() {
	case reflect.Pointer:
		return u.Pointer(u.Native(r.Elem()))
	case reflect.Slice:
		return u.Slice(u.Native(r.Elem()))
	case reflect.Array:
		return u.Array(r.Len(), u.Native(r.Elem()))
	case reflect.Map:
		return u.Map(u.Native(r.Key()), u.Native(r.Elem()))
	case reflect.Chan:
		return u.Chan(r.ChanDir(), u.Native(r.Elem()))
	case reflect.Func:
		return u.signature(r, 0)
	case reflect.Struct:
		var fields []Field
		for f := range r.Fields() {
			fields = append(fields, Field{MemberID(f.PkgPath, f.Name), u.Native(f.Type), string(f.Tag), f.Anonymous})
		}
		return u.Struct(fields)
	case reflect.Interface:
		var required []Requirement
		for m := range r.Methods() {
			required = append(required, Requirement{MemberID(m.PkgPath, m.Name), u.Native(m.Type)})
		}
		return u.Interface(required)
	}
	return u.intern(r.Kind().String(), func(t *Type) { t.shape.kind, t.native = r.Kind(), basics[r.Kind()] })
}

// signature returns the type of the function r without its first skip parameters.
func (u *Universe) signature(r reflect.Type, skip int) *Type {
	var in, out []*Type
	for p := range r.Ins() {
		in = append(in, u.Native(p))
	}
	for p := range r.Outs() {
		out = append(out, u.Native(p))
	}
	return u.Func(in[skip:], out, r.IsVariadic())
}

func (u *Universe) reflectedMethods(r reflect.Type) map[string]*Method {
	methods := map[string]*Method{}
	for _, receiver := range []reflect.Type{reflect.PointerTo(r), r} {
		if receiver.Kind() == reflect.Interface {
			break
		}
		for m := range receiver.Methods() {
			methods[m.Name] = &Method{
				ByPointer: receiver != r,
				Signature: func() *Type { return u.signature(m.Type, 1) },
				Code: sync.OnceValue(func() reflect.Value {
					fn, ok := Override(r.PkgPath(), r.Name()+"."+m.Name)
					if !ok {
						fn = m.Func
					}
					return Reinterpret(fn, u.Native(m.Type).Storage())
				}),
			}
		}
	}
	return methods
}
