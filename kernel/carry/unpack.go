package carry

import (
	"errors"
	"reflect"
	"unsafe"

	"searchlab/search/mirror"
)

// Unpack writes a message from the other end, joined into one piece, into the variables and what they
// reach. After an error, they are all unchanged.
func (x *Exchange) Unpack(message []byte) error {
	u := unpacker{Exchange: x, in: message}
	if err := u.readTypes(); err != nil {
		return err
	}
	for range u.in.ReadInt() {
		elem, count := u.types[u.in.ReadInt()], u.in.ReadInt()
		x.regions = append(x.regions, block{allocate(elem.storage, count), elem, count})
	}
	for range u.in.ReadInt() {
		s := u.types[u.in.ReadInt()]
		x.tables = append(x.tables, table{s, reflect.MakeMapWithSize(s.storage, u.in.ReadInt())})
	}
	for range u.in.ReadInt() {
		s := u.types[u.in.ReadInt()]
		u.channels = append(u.channels, table{s, reflect.MakeChan(bothWays(s), u.in.ReadInt())})
	}
	omitted := setOf(u.in.ReadInts())
	if err := u.readFuncs(); err != nil {
		return err
	}

	for i, r := range x.regions {
		if !omitted[i] {
			u.block(r)
		}
	}
	for _, t := range x.tables {
		u.table(t)
	}
	for _, c := range u.channels {
		u.channel(c.shape, c.value)
	}
	return nil
}

func allocate(elem reflect.Type, count int) unsafe.Pointer {
	if count == 1 {
		return reflect.New(elem).UnsafePointer()
	}
	return newSlice(elem, count).UnsafePointer()
}

type unpacker struct {
	*Exchange
	in       Buffer
	types    []*shape
	funcs    []unsafe.Pointer
	strings  []string
	channels []table
}

func (u *unpacker) readTypes() error {
	for range u.in.ReadInt() {
		var s *shape
		switch u.in.ReadInt() {
		case typeOfVariable:
			s = u.regions[u.in.ReadInt()].elem
		case typeOfPart:
			owner := u.types[u.in.ReadInt()]
			s = u.graph.shapes.part(owner, u.in.ReadInt())
		case typeByName:
			t, err := u.names.Type(u.in.ReadText())
			if err != nil {
				return err
			}
			s = u.graph.shapes.of(t)
		}
		if u.in.readUint() != s.layout() {
			return errors.New("a value of type " + s.typ.String() + ", which the compiler lays out differently")
		}
		u.types = append(u.types, s)
	}
	return nil
}

func (u *unpacker) readFuncs() error {
	for range u.in.ReadInt() {
		name, captured := u.in.ReadText(), make([]unsafe.Pointer, u.in.ReadInt())
		for i := range captured {
			captured[i] = u.pointer()
		}
		f, err := u.names.Func(name, captured)
		if err != nil {
			return err
		}
		u.funcs = append(u.funcs, mirror.FuncID(f))
	}
	return nil
}

func (u *unpacker) table(t table) {
	t.value.Clear()
	e := u.graph.newEntry(t)
	for range u.in.ReadInt() {
		u.value(e.keyShape, e.keyAt)
		u.value(e.elemShape, e.elemAt)
		t.value.SetMapIndex(e.key, e.elem)
	}
}

func (u *unpacker) block(b block) {
	if b.elem.flat {
		copy(b.bytes(), u.in.take(len(b.bytes())))
		return
	}
	for i := range b.count {
		u.value(b.elem, unsafe.Add(b.start, uintptr(i)*b.elem.size))
	}
}

func (u *unpacker) value(s *shape, at unsafe.Pointer) {
	if s.flat {
		u.block(block{at, s, 1})
		return
	}
	switch s.kind {
	case reflect.Struct:
		for i, field := range s.parts {
			u.value(field, unsafe.Add(at, s.offsets[i]))
		}
	case reflect.Array:
		u.block(block{at, s.parts[elemPart], s.storage.Len()})
	case reflect.String:
		*(*string)(at) = u.string()
	case reflect.Pointer:
		*(*unsafe.Pointer)(at) = u.pointer()
	case reflect.Slice:
		*(*sliceHeader)(at) = sliceHeader{u.pointer(), u.in.ReadInt(), u.in.ReadInt()}
	case reflect.Interface:
		u.hold(s, at)
	case reflect.Map, reflect.Chan, reflect.Func:
		*(*unsafe.Pointer)(at) = u.reference(s.kind)
	default: // only nil can have travelled
		*(*unsafe.Pointer)(at) = nil
	}
}

func (u *unpacker) reference(kind reflect.Kind) unsafe.Pointer {
	switch id := u.in.ReadInt() - 1; {
	case id < 0:
		return nil
	case kind == reflect.Map:
		return u.tables[id].value.UnsafePointer()
	case kind == reflect.Chan:
		return u.channels[id].value.UnsafePointer()
	default:
		return u.funcs[id]
	}
}

func (u *unpacker) hold(s *shape, at unsafe.Pointer) {
	var x any
	if id := u.in.ReadInt() - 1; id >= 0 {
		held := u.types[id]
		room := reflect.New(held.storage)
		u.value(held, room.UnsafePointer())
		x = held.typ.Wrap(room.Elem())
	}
	s.at(at).Hold(x)
}

func (u *unpacker) string() string {
	length := u.in.ReadInt()
	if length < longString {
		return string(u.in.take(length))
	}
	id := u.in.ReadInt()
	if id == 0 {
		u.strings = append(u.strings, string(u.in.take(length)))
		id = len(u.strings)
	}
	return u.strings[id-1]
}

func (u *unpacker) pointer() unsafe.Pointer {
	switch n := u.in.ReadInt(); {
	case n == nilPointer:
		return nil
	case n == emptyPointer:
		return unsafe.Pointer(new(struct{}))
	case n < firstPin+len(u.graph.pins):
		return u.graph.pins[n-firstPin]
	default:
		return unsafe.Add(u.regions[n-firstPin-len(u.graph.pins)].start, u.in.ReadInt())
	}
}
