package states

import (
	"reflect"
	"strings"
	"unsafe"

	"searchlab/search/mirror"
	"searchlab/search/show"
)

// lists is a user's [][]S, seen as memory.
type lists struct {
	shape
	all       *[]list
	typed     reflect.Value // the same
	sliceType mirror.Type
}

// A list has the layout of a slice.
type list struct {
	data     unsafe.Pointer
	len, cap int
}

func newLists(pointer any) lists {
	v := mirror.Of(pointer)
	t := v.Type.Elem().Elem()
	return lists{shapeOf(t.Storage().Elem()), (*[]list)(v.Data.UnsafePointer()), v.Data.Elem(), t}
}

func (l *lists) slice(list int) mirror.Value {
	return mirror.Value{Type: l.sliceType, Data: l.typed.Index(list)}
}

func typeName(t mirror.Type) string { return strings.ReplaceAll(t.String(), "main.", "") }

// at returns the address of a state, which holds until its list grows.
func (l *lists) at(r Ref) unsafe.Pointer { return unsafe.Add((*l.all)[r.List].data, r.At*l.size) }

func (l *lists) len(list int) int     { return (*l.all)[list].len }
func (l *lists) cut(list, length int) { (*l.all)[list].len = length }

// extend adds so many places to a list, and returns the first.
func (l *lists) extend(list, count int) Ref {
	old := (*l.all)[list]
	if old.len+count > old.cap {
		l.typed.Index(list).Grow(count)
	}
	l.cut(list, old.len+count)
	return Ref{list, old.len}
}

// push appends a copy of a state to a list.
func (l *lists) push(list int, from Ref) Ref {
	to := l.extend(list, 1)
	l.copy(l.at(to), l.at(from))
	return to
}

// state returns a state as the user's type.
func (l *lists) state(r Ref) any { return l.slice(r.List).Index(r.At).Interface() }

func (l *lists) label(r Ref) string { return show.Label(l.state(r)) }

// set is the opposite of state.
func (l *lists) set(r Ref, state any) {
	if v := l.slice(r.List).Index(r.At); v.Kind() == reflect.Interface {
		v.Hold(state)
	} else {
		v.Data.Set(mirror.Of(state).Data)
	}
}

// tail returns the end of a list as a slice of the user's type.
func (l *lists) tail(first Ref) any { return tailOf(l.slice(first.List), first.At) }

func tailOf(slice mirror.Value, from int) any {
	slice.Data = slice.Data.Slice(from, slice.Data.Len())
	return slice.Interface()
}

// take empties a list, and returns what it held as a slice of the user's type, or a nil one.
func (l *lists) take(i int) any {
	if l.len(i) == 0 {
		(*l.all)[i] = list{}
	}
	states := l.slice(i).Interface()
	(*l.all)[i] = list{}
	return states
}

// one returns a slice of the user's type that holds one state.
func (l *lists) one(r Ref) any {
	l.cut(spare, 0)
	l.push(spare, r)
	return l.take(spare)
}
