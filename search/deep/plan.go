package deep

import (
	"reflect"
	"sync"
	"unsafe"

	"searchlab/search/mirror"
)

// A plan holds what copying needs to know of a type.
type plan struct {
	mirror.Type
	storage, slice reflect.Type
	kind           reflect.Kind
	size           uintptr
	flat           bool
	links          []link
	element        func() *plan // put off, since a type may refer to itself
}

// A link is the place of a pointer, a slice, a map or an interface in a value.
type link struct {
	offset uintptr
	*plan
}

var plans sync.Map // mirror.Type → *plan

func planOf(t mirror.Type) *plan {
	if p, ok := plans.Load(t); ok {
		return p.(*plan)
	}
	s := t.Storage()
	p := &plan{Type: t, storage: s, slice: reflect.SliceOf(s), kind: s.Kind(), size: s.Size(), flat: LayoutOf(s).Flat(),
		element: sync.OnceValue(func() *plan { return planOf(t.Elem()) })}
	include := func(part *plan, offset uintptr) {
		for _, l := range part.links {
			p.links = append(p.links, link{offset + l.offset, l.plan})
		}
	}
	switch p.kind {
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface:
		p.links = []link{{0, p}}
	case reflect.Struct:
		for i := range s.NumField() {
			include(planOf(t.Field(i).Type), s.Field(i).Offset)
		}
	case reflect.Array:
		for i := 0; i < s.Len() && !p.flat; i++ {
			include(p.element(), uintptr(i)*p.element().size)
		}
	}
	known, _ := plans.LoadOrStore(t, p)
	return known.(*plan)
}

// at returns the value at an address.
func (p *plan) at(address unsafe.Pointer) mirror.Value {
	return mirror.Value{Type: p.Type, Data: reflect.NewAt(p.storage, address).Elem()}
}

// clone returns a shallow copy of the values in so many bytes.
func (p *plan) clone(start unsafe.Pointer, size uintptr) unsafe.Pointer {
	if p.flat {
		fresh := unsafe.Pointer(unsafe.SliceData(make([]uint64, (size+7)/8)))
		copy(unsafe.Slice((*byte)(fresh), size), unsafe.Slice((*byte)(start), size))
		return fresh
	}
	if size == p.size {
		return settable(p.at(start)).Data.Addr().UnsafePointer()
	}
	count := int((size-1)/p.size + 1)
	fresh := reflect.MakeSlice(p.slice, count, count)
	reflect.Copy(fresh, reflect.SliceAt(p.storage, start, count))
	return fresh.UnsafePointer()
}
