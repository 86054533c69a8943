package progen

import (
	"fmt"
	"slices"
	"strconv"
)

type kind int

const (
	integer kind = iota
	float
	complexNumber
	text
	boolean
	array
	structure
	slice
	mapping
	empty // any, which holds only flat values

	// The following are never nil, so they are no part of other types, whose zero values are used.
	pointer
	closure // func(int) T, which is pure
	getter  // the interface of the types with methods
)

type typ struct {
	name       string
	underlying string // of a defined type
	kind       kind
	bits       int
	unsigned   bool
	length     int
	key, elem  *typ
	fields     []field
	methods    bool // it has Get, and its pointer has Bump
}

type field struct {
	name     string
	typ      *typ
	embedded bool
}

var (
	intType    = &typ{name: "int", kind: integer, bits: 64}
	boolType   = &typ{name: "bool", kind: boolean}
	stringType = &typ{name: "string", kind: text}
	anyType    = &typ{name: "any", kind: empty}
	getterType = &typ{name: "Getter" + suffix, kind: getter}

	otherNumbers = []*typ{
		{name: "int8", bits: 8}, {name: "int16", bits: 16}, {name: "int32", bits: 32}, {name: "int64", bits: 64},
		{name: "uint8", bits: 8, unsigned: true}, {name: "uint16", bits: 16, unsigned: true},
		{name: "uint32", bits: 32, unsigned: true}, {name: "uint64", bits: 64, unsigned: true},
		{name: "uint", bits: 64, unsigned: true}, {name: "uintptr", bits: 64, unsigned: true},
		{name: "float32", kind: float}, {name: "float64", kind: float}, {name: "complex128", kind: complexNumber},
	}
)

// without reports whether no part of t has one of the kinds.
func (t *typ) without(kinds ...kind) bool {
	return !slices.Contains(kinds, t.kind) && (t.elem == nil || t.elem.without(kinds...)) &&
		!slices.ContainsFunc(t.fields, func(f field) bool { return !f.typ.without(kinds...) })
}

func anything(*typ) bool       { return true }
func isData(t *typ) bool       { return t.kind < pointer }
func isComparable(t *typ) bool { return isData(t) && t.without(slice, mapping) }
func isFlat(t *typ) bool       { return isComparable(t) && t.without(empty) }
func isKey(t *typ) bool        { return isFlat(t) && t.without(float, complexNumber) }
func isScalar(t *typ) bool     { return t.kind <= boolean }
func isInteger(t *typ) bool    { return t.kind == integer }
func isOrdered(t *typ) bool    { return t.kind == integer || t.kind == text }
func hasMethods(t *typ) bool   { return t.methods }

// typeWith returns one of the program's types that passes the test, or nil.
func (g *generator) typeWith(test func(*typ) bool) *typ {
	for _, i := range g.Perm(len(g.types)) {
		if test(g.types[i]) {
			return g.types[i]
		}
	}
	return nil
}

// newType returns a type literal made of the program's types.
func (g *generator) newType(k kind) *typ {
	t := &typ{kind: k, elem: g.typeWith(isData)}
	switch k {
	case array:
		t.length = 1 + g.IntN(3)
		t.name = fmt.Sprintf("[%d]%s", t.length, t.elem.name)
	case slice:
		t.name = "[]" + t.elem.name
	case mapping:
		t.key = g.typeWith(isKey)
		t.name = "map[" + t.key.name + "]" + t.elem.name
	case pointer:
		t.name = "*" + t.elem.name
	case closure:
		t.name = "func(int) " + t.elem.name
	case structure:
		return g.newStruct()
	}
	return t
}

func (g *generator) newStruct() *typ {
	t := &typ{kind: structure}
	if g.oneIn(4) {
		t.fields = []field{{name: "First", typ: g.typeWith(isData)}, {name: "second", typ: g.typeWith(isData)}}
		t.name = fmt.Sprintf("Pair%s[%s, %s]", suffix, t.fields[0].typ.name, t.fields[1].typ.name)
		return t
	}
	if base := g.typeWith(hasMethods); g.oneIn(2) {
		t.fields = append(t.fields, field{base.name, base, true})
		t.name = base.name + "; "
	}
	for range 1 + g.IntN(3) {
		f := field{name: g.name(pick(g, "f", "F")), typ: g.typeWith(isData)}
		t.fields = append(t.fields, f)
		t.name += f.name + " " + f.typ.name + "; "
	}
	t.name = "struct{ " + t.name + "}"
	return t
}

// constant returns an untyped constant that fits a scalar type.
func (g *generator) constant(t *typ) string {
	switch {
	case t.kind == float:
		return pick(g, "0.5", "-1.25", "3", "0.1", "1e10", "1.0 / 3", "7 / 2")
	case t.kind == complexNumber:
		return pick(g, "2i", "1", "(0.5 - 1i)")
	case t.kind == text:
		return pick(g, `""`, `"a"`, `"go"`, `"kůň"`, `"b\xffc"`, "`x\\y`")
	case t.kind == boolean:
		return pick(g, "true", "false", "(1 < 2)")
	case !g.oneIn(4):
		return pick(g, "0", "1", "2", "3", "5", "7", "100", "'a'", "4.0", "(1 << 70 >> 67)")
	case t.unsigned:
		return strconv.FormatUint(pick(g, g.Uint64(), 1<<64-1, 1<<63)>>(64-t.bits), 10)
	}
	return "(" + strconv.FormatInt(pick(g, g.Int64(), -1, 1<<63-1, -1<<63)>>(64-t.bits), 10) + ")"
}

// literal builds a value of a data type from parts.
func (g *generator) literal(t *typ, part func(*typ) string) string {
	var parts string
	switch t.kind {
	case array, slice:
		n := t.length
		if t.kind == slice {
			n = g.IntN(4)
		}
		if n > 1 && g.oneIn(4) {
			parts = fmt.Sprintf("%d: %s", n-1, part(t.elem))
		} else {
			parts = list(n, func(int) string { return part(t.elem) })
		}
	case mapping: // one entry, since the order of two with equal keys is open
		parts = list(g.IntN(2), func(int) string { return part(t.key) + ": " + part(t.elem) })
	case structure:
		if order := g.Perm(len(t.fields)); g.oneIn(2) {
			parts = list(g.IntN(len(order)+1), func(i int) string { return t.fields[order[i]].name + ": " + part(t.fields[order[i]].typ) })
		} else {
			parts = list(len(order), func(i int) string { return part(t.fields[i].typ) })
		}
	case empty:
		return "any(" + g.literal(g.typeWith(isFlat), part) + ")"
	default:
		return t.name + "(" + g.constant(t) + ")"
	}
	return "(" + t.name + "{" + parts + "})"
}

// closed returns an expression that mentions no variable.
func (g *generator) closed(t *typ) string {
	switch t.kind {
	case pointer:
		return "ref§[" + t.elem.name + "](" + g.closed(t.elem) + ")"
	case closure:
		return t.name + " { return " + g.closed(t.elem) + " }"
	case getter:
		return t.name + "(" + g.closed(g.typeWith(hasMethods)) + ")"
	}
	return g.literal(t, g.closed)
}
