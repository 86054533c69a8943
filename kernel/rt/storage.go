package rt

import (
	"fmt"
	"reflect"
	"slices"
	"sync/atomic"
	"unsafe"
)

var basics = func() map[reflect.Kind]reflect.Type {
	types := map[reflect.Kind]reflect.Type{}
	for _, zero := range []any{false, "", 0, int8(0), int16(0), int32(0), int64(0), uint(0), uint8(0), uint16(0),
		uint32(0), uint64(0), uintptr(0), float32(0), 0.0, complex64(0), 0i, unsafe.Pointer(nil)} {
		types[reflect.TypeOf(zero).Kind()] = reflect.TypeOf(zero)
	}
	return types
}()

// BasicType returns the predeclared type of a kind.
func BasicType(kind reflect.Kind) reflect.Type { return basics[kind] }

// Storage returns the reflect type that holds values of t. In a twin, fields are
// named F0, F1 and so on, interfaces are empty, and functions are not variadic.
func (t *Type) Storage() reflect.Type {
	if t.native != nil {
		return t.native
	}
	if s := t.storage.Load(); s != nil {
		return *s
	}
	t.universe.building.Lock()
	defer t.universe.building.Unlock()
	made := storages{}
	s := made.of(t)
	for t, s := range made { // published only now that the recursive ones are whole
		t.storage.Store(&s)
	}
	return s
}

type storages map[*Type]reflect.Type

func (made storages) of(t *Type) reflect.Type {
	switch s := t.storage.Load(); {
	case t.native != nil:
		return t.native
	case s != nil:
		return *s
	case made[t] != nil:
	case t.named == nil:
		made[t] = t.shape.build(made.of, "")
	case t.Underlying().reaches(t, map[*Type]bool{}):
		made.tie(t)
	default:
		made[t] = made.of(t.Underlying())
	}
	return made[t]
}

func (s shape) parts() []*Type {
	parts := slices.Concat(s.in, s.out)
	for _, f := range s.fields {
		parts = append(parts, f.Type)
	}
	return slices.DeleteFunc(append(parts, s.key, s.elem), func(t *Type) bool { return t == nil })
}

// reaches reports whether the storage of t mentions that of target.
func (t *Type) reaches(target *Type, seen map[*Type]bool) bool {
	if t == target || t.native != nil || seen[t] {
		return t == target
	}
	seen[t] = true
	return slices.ContainsFunc(t.Underlying().shape.parts(), func(p *Type) bool { return p.reaches(target, seen) })
}

// build makes the reflect type of a shape from the types that part gives.
func (s shape) build(part func(*Type) reflect.Type, tag reflect.StructTag) reflect.Type {
	all := func(ts []*Type) (rs []reflect.Type) {
		for _, t := range ts {
			rs = append(rs, part(t))
		}
		return rs
	}
	switch s.kind {
	case reflect.Pointer:
		return reflect.PointerTo(part(s.elem))
	case reflect.Slice:
		return reflect.SliceOf(part(s.elem))
	case reflect.Array:
		return reflect.ArrayOf(s.length, part(s.elem))
	case reflect.Map:
		return reflect.MapOf(part(s.key), part(s.elem))
	case reflect.Chan:
		return reflect.ChanOf(s.dir, part(s.elem))
	case reflect.Func:
		return reflect.FuncOf(all(s.in), all(s.out), false)
	case reflect.Struct:
		fields := make([]reflect.StructField, len(s.fields))
		for i, f := range s.fields {
			fields[i] = reflect.StructField{Name: fmt.Sprint("F", i), Type: part(f.Type), Tag: tag}
		}
		return reflect.StructOf(fields)
	case reflect.Interface:
		return reflect.TypeFor[any]()
	}
	return basics[s.kind]
}

// layout returns a type with the size, pointers and comparability of t, and no cycle.
func layout(t *Type) reflect.Type {
	if t.native != nil {
		return t.native
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Chan:
		return reflect.TypeFor[*byte]()
	case reflect.Slice:
		return reflect.TypeFor[[]byte]()
	case reflect.Map, reflect.Func:
		return reflect.TypeFor[func()]()
	}
	return t.Underlying().shape.build(layout, "")
}

var knots atomic.Int64

// tie makes the storage of a recursive type, which package reflect cannot. It
// builds a new type from stand-ins of the right layout, and then overwrites the
// references to them, as yaegi does for its own recursive structs.
func (made storages) tie(t *Type) {
	s := t.Underlying().shape
	tag := reflect.StructTag(fmt.Sprintf(`knot:"%d"`, knots.Add(1))) // keeps reflect from sharing the type
	standIn := layout
	if s.kind != reflect.Struct {
		standIn = func(part *Type) reflect.Type {
			return reflect.StructOf([]reflect.StructField{{Name: "F", Type: layout(part), Tag: tag}})
		}
	}
	knot := s.build(standIn, tag)
	made[t] = knot
	parts := s.parts()
	for i, reference := range references(knot, len(parts)) {
		if *reference != typePointer(standIn(parts[i])) {
			panic("rt: this Go version lays out its types in an unknown way")
		}
		*reference = typePointer(made.of(parts[i]))
	}
}

// typeHeader mirrors internal/abi.Type, which starts every type's description.
type typeHeader struct {
	_ [2]uintptr
	_ [2]uint32
	_ [2]unsafe.Pointer
	_ [2]int32
}

func typePointer(r reflect.Type) unsafe.Pointer { return reflect.ValueOf(r).UnsafePointer() }

// references returns where r refers to its n parts, in the order of shape.parts.
func references(r reflect.Type, n int) (refs []*unsafe.Pointer) {
	const word = unsafe.Sizeof(uintptr(0))
	rest := unsafe.Add(typePointer(r), unsafe.Sizeof(typeHeader{}))
	stride := word
	switch r.Kind() {
	case reflect.Func: // two counts, then the parameters
		rest = unsafe.Add(rest, word)
	case reflect.Struct: // a package path, then a slice of {name, type, offset}
		rest, stride = unsafe.Add(*(*unsafe.Pointer)(unsafe.Add(rest, word)), word), 3*word
	}
	for i := range uintptr(n) {
		refs = append(refs, (*unsafe.Pointer)(unsafe.Add(rest, i*stride)))
	}
	return refs
}

// Reinterpret returns v as a value of another type with the same layout.
func Reinterpret(v reflect.Value, as reflect.Type) reflect.Value {
	if v.Type() == as {
		return v
	}
	return reflect.NewAt(as, addressable(v).Addr().UnsafePointer()).Elem()
}

// addressable returns v, or a copy if v has no address.
func addressable(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return v
	}
	return Copy(v)
}

// Copy returns a new variable with the value of v.
func Copy(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	return c
}

// Fits reports whether values of t can be reinterpreted as the compiled type r.
func Fits(t *Type, r reflect.Type) bool { return fits(t, r, map[*Type]bool{}) }

func fits(t *Type, r reflect.Type, seen map[*Type]bool) bool {
	if t.native == r || seen[t] {
		return true
	}
	seen[t] = t.named != nil
	if t.Kind() != r.Kind() {
		return false
	}
	var compiled []reflect.Type
	switch r.Kind() {
	case reflect.Interface: // only an empty interface is laid out as any is
		return r.NumMethod() == 0
	case reflect.Map: // a twin of a struct or an array may hash differently
		if k := r.Key().Kind(); t.Key().native == nil && (k == reflect.Struct || k == reflect.Array) {
			return false
		}
		compiled = []reflect.Type{r.Key(), r.Elem()}
	case reflect.Func:
		compiled = slices.AppendSeq(slices.Collect(r.Ins()), r.Outs())
	case reflect.Struct:
		for f := range r.Fields() {
			compiled = append(compiled, f.Type)
		}
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Chan:
		compiled = []reflect.Type{r.Elem()}
	}
	return slices.EqualFunc(t.Underlying().shape.parts(), compiled, func(t *Type, r reflect.Type) bool { return fits(t, r, seen) })
}
