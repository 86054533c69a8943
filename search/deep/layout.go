package deep

import (
	"reflect"
	"sync"
	"unsafe"
)

// A Layout tells where the parts of a type lie in its memory. It must not be changed.
type Layout struct {
	Plain      []Span // bytes that are equal just when the values are
	Floats     []Span // one number each
	Strings    []uintptr
	Interfaces []Interface
	Pointers   []uintptr // every word that the garbage collector follows

	Comparable bool // whether == works on the type
	Shares     bool // whether a copy can share changeable data with the original
}

// A Span is a run of bytes.
type Span struct{ Offset, Size uintptr }

// An Interface is the place of an interface value.
type Interface struct {
	Offset     uintptr
	HasMethods bool
}

// Flat reports whether the type holds only numbers and booleans.
func (l *Layout) Flat() bool { return len(l.Pointers) == 0 }

var layouts sync.Map // reflect.Type → *Layout

// LayoutOf describes a type.
func LayoutOf(t reflect.Type) *Layout {
	if l, ok := layouts.Load(t); ok {
		return l.(*Layout)
	}
	l := &Layout{Comparable: t.Comparable()}
	addType(l, t, 0)
	layouts.Store(t, l)
	return l
}

// addType is not a method, since each program that names a Layout would then
// compile the iterators of package reflect.
func addType(l *Layout, t reflect.Type, offset uintptr) {
	size := t.Size()
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			addType(l, t.Field(i).Type, offset+t.Field(i).Offset)
		}
	case reflect.Array:
		if t.Elem().Kind() <= reflect.Uintptr {
			l.addPlain(offset, size)
			break
		}
		for i := range uintptr(t.Len()) {
			addType(l, t.Elem(), offset+i*t.Elem().Size())
		}
	case reflect.Float32, reflect.Float64:
		l.Floats = append(l.Floats, Span{offset, size})
	case reflect.Complex64, reflect.Complex128:
		l.Floats = append(l.Floats, Span{offset, size / 2}, Span{offset + size/2, size / 2})
	case reflect.String:
		l.Strings, l.Pointers = append(l.Strings, offset), append(l.Pointers, offset)
	case reflect.Interface:
		l.Interfaces = append(l.Interfaces, Interface{offset, t.NumMethod() > 0})
		l.Pointers, l.Shares = append(l.Pointers, offset+unsafe.Sizeof(offset)), true
	case reflect.Pointer, reflect.UnsafePointer, reflect.Chan:
		l.addPlain(offset, size)
		fallthrough
	case reflect.Slice, reflect.Map, reflect.Func:
		l.Pointers, l.Shares = append(l.Pointers, offset), true
	default:
		l.addPlain(offset, size)
	}
}

func (l *Layout) addPlain(offset, size uintptr) {
	if last := len(l.Plain) - 1; last >= 0 && l.Plain[last].Offset+l.Plain[last].Size == offset {
		l.Plain[last].Size += size
	} else if size > 0 {
		l.Plain = append(l.Plain, Span{offset, size})
	}
}
