package states

import (
	"hash/maphash"
	"math/bits"
	"reflect"
	"unsafe"

	"searchlab/search/deep"
)

// A shape does to the memory of a state what =, == and a map's hashing would.
// That is several times faster than a map, and is most of what a search does.
type shape struct {
	*deep.Layout
	size int
	// A small state is two words of plain bytes, which may overlap. Its methods
	// are short enough to be inlined.
	small  bool
	second uintptr // the offset of the second word
	seed   maphash.Seed
}

func shapeOf(t reflect.Type) shape {
	s := shape{Layout: deep.LayoutOf(t), size: int(t.Size()), seed: maphash.MakeSeed()}
	if s.Flat() && len(s.Floats) == 0 && len(s.Plain) == 1 && s.Plain[0].Offset == 0 {
		s.second = s.Plain[0].Size - 8
		s.small = s.second <= 8
	}
	return s
}

func (s *shape) copy(to, from unsafe.Pointer) {
	for _, offset := range s.Pointers { // one by one, so that the garbage collector learns of them
		*field[unsafe.Pointer](to, offset) = *field[unsafe.Pointer](from, offset)
	}
	copy(unsafe.Slice((*byte)(to), s.size), unsafe.Slice((*byte)(from), s.size))
}

func (s *shape) equal(p, q unsafe.Pointer) bool {
	for _, part := range s.Plain {
		a, b, size := unsafe.Add(p, part.Offset), unsafe.Add(q, part.Offset), part.Size
		if 8 <= size && size <= 16 {
			if word(a, 0) != word(b, 0) || word(a, size-8) != word(b, size-8) {
				return false
			}
		} else if unsafe.String((*byte)(a), size) != unsafe.String((*byte)(b), size) {
			return false
		}
	}
	for _, offset := range s.Strings {
		if *field[string](p, offset) != *field[string](q, offset) {
			return false
		}
	}
	for _, part := range s.Floats {
		if float(p, part) != float(q, part) {
			return false
		}
	}
	for _, part := range s.Interfaces {
		if held(p, part) != held(q, part) {
			return false
		}
	}
	return true
}

func (s *shape) hash(p unsafe.Pointer) uint32 {
	var h uint64
	for _, part := range s.Plain {
		at, size := unsafe.Add(p, part.Offset), part.Size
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
	for _, offset := range s.Strings {
		if text := *field[string](p, offset); text != "" {
			h ^= maphash.String(s.seed, text)
		}
		h = mix(h)
	}
	for _, part := range s.Floats {
		h = mix(h ^ maphash.Comparable(s.seed, float(p, part)))
	}
	for _, part := range s.Interfaces {
		h = mix(h ^ maphash.Comparable(s.seed, held(p, part)))
	}
	return uint32(h * golden >> 32)
}

// mayBeNaN tells whether a state could differ from itself.
func (s *shape) mayBeNaN() bool { return len(s.Floats)+len(s.Interfaces) > 0 }

func (s *shape) hashKey(key string) uint32 { return uint32(maphash.String(s.seed, key)) }

func (s *shape) copySmall(to, from unsafe.Pointer) {
	*field[uint64](to, 0), *field[uint64](to, s.second) = word(from, 0), word(from, s.second)
}

func (s *shape) equalSmall(p, q unsafe.Pointer) bool {
	return word(p, 0) == word(q, 0) && word(p, s.second) == word(q, s.second)
}

func (s *shape) hashSmall(p unsafe.Pointer) uint32 {
	return uint32(mix(mix(word(p, 0))^word(p, s.second)) * golden >> 32)
}

const golden = 0x9e3779b97f4a7c15

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	return high ^ low
}

func field[T any](p unsafe.Pointer, offset uintptr) *T { return (*T)(unsafe.Add(p, offset)) }

// word may be unaligned, which amd64 and arm64 allow.
func word(p unsafe.Pointer, offset uintptr) uint64 { return *(*uint64)(unsafe.Add(p, offset)) }

func shortWord(p unsafe.Pointer, size uintptr) (w uint64) {
	for _, b := range unsafe.Slice((*byte)(p), size) {
		w = w<<8 | uint64(b)
	}
	return w
}

func float(p unsafe.Pointer, part deep.Span) float64 {
	if part.Size == 4 {
		return float64(*field[float32](p, part.Offset))
	}
	return *field[float64](p, part.Offset)
}

func held(p unsafe.Pointer, part deep.Interface) any {
	if !part.HasMethods {
		return *field[any](p, part.Offset)
	}
	return *field[interface{ anyMethod() }](p, part.Offset) // all such interfaces have one layout
}
