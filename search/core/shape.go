package core

import (
	"hash/maphash"
	"math/bits"
	"reflect"
	"strings"
	"unsafe"

	"searchlab/search/mirror"
)

// A Shape is what a search needs to know about a type of state.
type Shape struct {
	Name string
	Size int
	// Comparable is whether == works on the type.
	Comparable bool
	// Shares is whether a copy of a state can share data with the original.
	Shares bool
	// Direct is whether Hash and Equal can be used.
	Direct bool
	// Small is whether HashSmall and EqualSmall can be used: the state is two
	// words of plain bytes, which may overlap.
	Small bool

	plain   []span    // bytes that are equal just when the states are
	strings []uintptr // offsets
	second  uintptr   // the offset of a Small state's second word
	seed    maphash.Seed
}

type span struct{ offset, size uintptr }

// ShapeOf describes the type that its argument points to.
func ShapeOf(pointer any) *Shape { return shapeOf(mirror.Of(pointer).Type.Elem()) }

func shapeOf(t mirror.Type) *Shape {
	s := &Shape{Name: strings.ReplaceAll(t.String(), "main.", ""), Size: int(t.Storage().Size()), Comparable: true, Direct: true, seed: maphash.MakeSeed(), plain: make([]span, 0, 2)}
	addType(s, t, 0)
	if s.Direct && len(s.strings) == 0 && len(s.plain) == 1 && s.plain[0].offset == 0 && s.plain[0].size >= 8 && s.plain[0].size <= 16 {
		s.Small, s.second = true, s.plain[0].size-8
	}
	return s
}

// addType is not a method, since each program that names a Shape would then
// compile the iterators of package reflect.
func addType(s *Shape, t mirror.Type, offset uintptr) {
	switch storage := t.Storage(); storage.Kind() {
	case reflect.Struct:
		for i := range storage.NumField() {
			if field := t.Field(i); field.Name != "_" {
				addType(s, field.Type, offset+storage.Field(i).Offset)
			}
		}
	case reflect.Array:
		if elem := storage.Elem(); elem.Kind() <= reflect.Uintptr {
			s.addPlain(offset, storage.Size())
		} else {
			for i := range uintptr(storage.Len()) {
				addType(s, t.Elem(), offset+i*elem.Size())
			}
		}
	case reflect.String:
		s.strings = append(s.strings, offset)
	case reflect.Slice, reflect.Map, reflect.Func:
		s.Comparable, s.Direct, s.Shares = false, false, true
	case reflect.Interface:
		s.Direct, s.Shares = false, true
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128:
		s.Direct = false // 0 equals -0
	case reflect.Pointer, reflect.UnsafePointer, reflect.Chan:
		s.Shares = true
		fallthrough
	default:
		s.addPlain(offset, storage.Size())
	}
}

func (s *Shape) addPlain(offset, size uintptr) {
	if last := len(s.plain) - 1; last >= 0 && s.plain[last].offset+s.plain[last].size == offset {
		s.plain[last].size += size
	} else if size > 0 {
		s.plain = append(s.plain, span{offset, size})
	}
}

// NeedComparable panics if == does not work on the type.
func (s *Shape) NeedComparable() {
	if !s.Comparable {
		panic(Misuse("states of type %s cannot be compared with ==, so the search cannot tell when it meets one again; "+
			"give the problem a Key, such as func(s %[1]s) string { return fmt.Sprint(s) }, or set Tree if no state repeats", s.Name))
	}
}

// Hash hashes the state at p. Reading the memory directly is several times
// faster than the hashing behind a Go map, and is most of what a search does.
func (s *Shape) Hash(p unsafe.Pointer) uint32 {
	var h uint64
	for _, part := range s.plain {
		at, size := unsafe.Add(p, part.offset), part.size
		if size < 8 {
			h = mix(h ^ shortWord(at, size))
			continue
		}
		h = mix(h ^ word(at, 0))
		for i := uintptr(8); i < size-8; i += 8 {
			h = mix(h ^ word(at, i))
		}
		h = mix(h ^ word(at, size-8))
	}
	for _, offset := range s.strings {
		if text := *(*string)(unsafe.Add(p, offset)); text != "" {
			h ^= maphash.String(s.seed, text)
		}
		h = mix(h)
	}
	return uint32(h * golden >> 32)
}

// Equal is == on the states at p and q.
func (s *Shape) Equal(p, q unsafe.Pointer) bool {
	for _, part := range s.plain {
		a, b, size := unsafe.Add(p, part.offset), unsafe.Add(q, part.offset), part.size
		if 8 <= size && size <= 16 {
			if word(a, 0) != word(b, 0) || word(a, size-8) != word(b, size-8) {
				return false
			}
		} else if unsafe.String((*byte)(a), size) != unsafe.String((*byte)(b), size) {
			return false
		}
	}
	for _, offset := range s.strings {
		if *(*string)(unsafe.Add(p, offset)) != *(*string)(unsafe.Add(q, offset)) {
			return false
		}
	}
	return true
}

// HashSmall is Hash, short enough to be inlined.
func (s *Shape) HashSmall(p unsafe.Pointer) uint32 {
	return uint32(mix(mix(word(p, 0))^word(p, s.second)) * golden >> 32)
}

// EqualSmall is Equal, short enough to be inlined.
func (s *Shape) EqualSmall(p, q unsafe.Pointer) bool {
	return word(p, 0) == word(q, 0) && word(p, s.second) == word(q, s.second)
}

// HashString hashes a state's key.
func (s *Shape) HashString(key string) uint32 { return uint32(maphash.String(s.seed, key)) }

// Seed returns a seed for hashing states that are not Direct.
func (s *Shape) Seed() maphash.Seed { return s.seed }

const golden = 0x9e3779b97f4a7c15

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return high ^ low
}

// word may be unaligned, which amd64 and arm64 allow.
func word(p unsafe.Pointer, offset uintptr) uint64 {
	return *(*uint64)(unsafe.Add(p, offset))
}

func shortWord(p unsafe.Pointer, size uintptr) (w uint64) {
	for _, b := range unsafe.Slice((*byte)(p), size) {
		w = w<<8 | uint64(b)
	}
	return w
}
