package deep

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"reflect"
	"slices"
	"unsafe"

	"searchlab/search/mirror"
)

// Hash returns a number that depends on the contents of x, never on addresses,
// and is the same on every run. It is quickest on a pointer to plain numbers.
func Hash(x any) uint64 { return hashed(x).sum }

// Linked reports whether x reaches a pointer other than x itself. Two such values
// with the same contents may still stand for different things.
func Linked(x any) bool {
	for r := range hashed(x).seen {
		if r.of.Kind() == reflect.Pointer {
			return true
		}
	}
	return false
}

func hashed(x any) hasher { return hasher{}.of(x) }

func (h hasher) of(x any) hasher {
	v := mirror.Of(x)
	if v.Kind() == reflect.Pointer && !v.Data.IsNil() {
		v = v.Elem()
	}
	h.value(v)
	return h
}

type hasher struct {
	sum     uint64
	seen    map[reference]int // in the order met
	shallow bool              // whether to skip the entries of maps
	blanks  Blanks
	zeros   map[mirror.Type]int // unless nil, it counts the zero elements of maps
}

func (h *hasher) word(w uint64) {
	high, low := bits.Mul64(h.sum^w^0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
	high, low = bits.Mul64(high^low, 0xa0761d6478bd642f)
	h.sum = high ^ low
}

func (h *hasher) bytes(b []byte) {
	for ; len(b) >= 8; b = b[8:] {
		h.word(binary.LittleEndian.Uint64(b))
	}
	var rest uint64
	for _, c := range b {
		rest = rest<<8 | uint64(c)
	}
	h.word(rest)
}

func (h *hasher) text(s string) {
	h.word(uint64(len(s)))
	h.bytes(unsafe.Slice(unsafe.StringData(s), len(s)))
}

// flat hashes count adjacent values of a flat type.
func (h *hasher) flat(p unsafe.Pointer, l *Layout, size uintptr, count int) {
	if len(l.Plain) == 1 && l.Plain[0].Size == size {
		h.bytes(unsafe.Slice((*byte)(p), size*uintptr(count)))
		return
	}
	for i := range uintptr(count) {
		for _, spans := range [...][]Span{l.Plain, l.Floats} {
			for _, s := range spans {
				h.bytes(unsafe.Slice((*byte)(unsafe.Add(p, i*size+s.Offset)), s.Size))
			}
		}
	}
}

func (h *hasher) value(v mirror.Value) {
	if !v.Data.IsValid() {
		h.word(0)
		return
	}
	if !v.Data.CanAddr() {
		v = settable(v)
	}
	t := v.Data.Type()
	if l := LayoutOf(t); l.Flat() {
		h.flat(v.Data.Addr().UnsafePointer(), l, t.Size(), 1)
		return
	}
	switch v.Kind() {
	case reflect.String:
		h.text(v.Data.String())
	case reflect.Struct, reflect.Array:
		parts(v, h.value)
	case reflect.Interface:
		if v = v.Elem(); v.Data.IsValid() {
			h.text(v.Type.String())
		}
		h.value(v)
	case reflect.Pointer:
		if h.first(v) {
			h.value(v.Elem())
		}
	case reflect.Slice:
		h.word(uint64(v.Data.Len()))
		if l := LayoutOf(t.Elem()); l.Flat() {
			h.flat(v.Data.UnsafePointer(), l, t.Elem().Size(), v.Data.Len())
		} else if v.Data.Len() > 0 && h.first(v) {
			parts(v, h.value)
		}
	case reflect.Map:
		h.entries(v)
	}
}

// first reports whether v refers to something new, and hashes when it was met.
func (h *hasher) first(v mirror.Value) bool {
	r := referenceOf(v)
	met, seen := h.seen[r]
	if !seen && r.address != nil {
		if h.seen == nil {
			h.seen = map[reference]int{}
		}
		met = len(h.seen) + 1
		h.seen[r] = met
	}
	h.word(uint64(met))
	return !seen && r.address != nil
}

func (h *hasher) entries(v mirror.Value) {
	if h.shallow {
		h.word(uint64(v.Data.Len()))
		return
	}
	entries := slices.DeleteFunc(sortedEntries(v), func(e entry) bool { return h.isBlank(v.Type, e) })
	if h.word(uint64(len(entries))); len(entries) == 0 || !h.first(v) {
		return
	}
	for _, e := range entries {
		h.value(e.key)
		h.value(e.element)
	}
}

type entry struct {
	key, element mirror.Value
	rank, tie    uint64
}

// sortedEntries returns a map's entries in an order fixed by their contents.
func sortedEntries(v mirror.Value) (entries []entry) {
	for key, element := range v.Entries() {
		h := hasher{shallow: true}
		h.value(key)
		rank := h.sum
		h.value(element)
		entries = append(entries, entry{key, element, rank, h.sum})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.tie, b.tie)) })
	return entries
}
