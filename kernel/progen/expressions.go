package progen

import (
	"fmt"
	"slices"
)

// A place is a variable or a part of one.
type place struct {
	text        string
	typ         *typ
	writable    bool
	addressable bool
}

// places returns the variables in scope and their parts. An index is the hole $i.
func (g *generator) places() (all []place) {
	var add func(p place, sound bool)
	add = func(p place, sound bool) {
		all = append(all, p)
		part := func(text string, t *typ) { add(place{text, t, p.writable && p.addressable, p.addressable}, false) }
		shared := func(text string, addressable bool) { add(place{text, p.typ.elem, !g.pure, addressable}, false) }
		switch t := p.typ; {
		case t.kind == array && g.oneIn(2):
			part(fmt.Sprintf("%s[%d]", p.text, g.IntN(t.length)), t.elem)
		case t.kind == array:
			part(fmt.Sprintf("%s[uint($i)%%%d]", p.text, t.length), t.elem)
		case t.kind == slice && sound:
			shared(fmt.Sprintf("%s[uint($i)%%uint(len(%[1]s))]", p.text), true)
		case t.kind == mapping && sound:
			shared(p.text+"["+g.closed(t.key)+"]", false)
		case t.kind == pointer:
			shared("(*"+p.text+")", true)
			for _, f := range t.elem.fields {
				add(place{p.text + "." + f.name, f.typ, !g.pure, true}, false)
			}
		case t.kind == structure:
			for _, f := range t.fields {
				part(p.text+"."+f.name, f.typ)
			}
			if base := t.fields[0]; base.embedded && base.typ.kind == structure {
				promoted := base.typ.fields[len(base.typ.fields)-1]
				part(p.text+"."+promoted.name, promoted.typ)
			}
		}
	}
	for i, v := range g.scope {
		shadowed := slices.ContainsFunc(g.scope[i+1:], func(later variable) bool { return later.name == v.name })
		if !shadowed {
			add(place{v.name, v.typ, !v.fixed && (!g.pure || i >= g.firstLocal), true}, v.sound)
		}
	}
	return all
}

// placeWith returns a place that passes the test, preferring recent variables.
func (g *generator) placeWith(depth int, test func(place) bool) (place, bool) {
	found := slices.DeleteFunc(g.places(), func(p place) bool { return !test(p) })
	if len(found) == 0 {
		return place{}, false
	}
	p := found[max(g.IntN(len(found)), g.IntN(len(found)))]
	p.text = g.fill(p.text, nil, depth-1)
	return p, true
}

func (g *generator) target(test func(*typ) bool) (place, bool) {
	return g.placeWith(1, func(p place) bool { return p.writable && test(p.typ) })
}

// value returns an expression that can be assigned to a t.
func (g *generator) value(t *typ, depth int) string {
	switch {
	case !g.oneIn(3):
	case isScalar(t):
		return g.constant(t)
	case t.kind == empty:
		return g.expression(g.typeWith(isFlat), depth)
	case t.kind == getter:
		return g.expression(g.typeWith(hasMethods), depth)
	case (t.kind == slice || t.kind == mapping) && g.oneIn(3):
		return "nil"
	}
	return g.expression(t, depth)
}

// expression returns an expression of exactly the type t, which is no constant.
func (g *generator) expression(t *typ, depth int) string {
	if depth < -1 {
		return g.scope[slices.IndexFunc(g.scope, func(v variable) bool { return v.typ == t })].name
	}
	for depth > 0 && !g.oneIn(5) {
		form := pick(g, g.operation, g.operation, g.operation, g.conversion, g.extraction, g.call)
		if e := form(t, depth-1); e != "" {
			return e
		}
	}
	p, _ := g.placeWith(depth, func(p place) bool { return p.typ == t }) // there is a global of each type
	return p.text
}

// operations are templates by kind. A float product is converted, lest it be fused with a sum.
var operations = map[kind][]string{
	integer: {
		"($e + $e)", "($e - $e)", "($e * $e)", "($e & $e)", "($e | $e)", "($e ^ $e)", "($e &^ $e)", "(-$e)", "(^$e)", "(+$e)",
		"($e + ($v))", "(($v) - $e)", "($e * ($v))", "($e / ($e | 1))", "($e % ($e | 1))", "($e / 3)", "($e % 4)", "($e + $e*$e - $e)",
		"($e << $n)", "($e >> $n)", "($e << uint8($i))", "($e >> ($i & 71))", "($e << ($e & 15))", "$T(1 << ($i & 7))", "($e + 1<<($i&7))",
		"min($e, $v)", "max($v, $e, $e)", "sum§($e, $v)", "$T(id§(len($s)))", "$T(cmp.Compare($s, $s))",
	},
	float:         {"($e + $e)", "($e - ($v))", "$T($e * $e)", "$T($e / $e)", "(-$e)", "min($e, $e)", "max($e, $v)"},
	complexNumber: {"($e + $e)", "($e - ($v))", "(-$e)", "$T(complex(imag($e), real($e)))"},
	text:          {"cut§($e + $e)", "cut§($v + $e)", "min($e, $v)", "$T(rune($i))", "$T([]rune($e))", "$T(front§([]byte($e), $n))", "$T(strings.ToUpper($s))"},
	boolean:       {"($e && $e)", "($e || $e)", "(!$e)", "$T($e != $e)", "($e && $e || !$e)"},
	slice:         {"front§($e, $n)", "slices.Clone($e)", "append(front§($e, $n), front§($e, 2)...)", "make($T, $n)"},
	mapping:       {"maps.Clone($e)", "make($T)"},
}

func (g *generator) operation(t *typ, depth int) string {
	part := func(t *typ) string { return g.value(t, depth) }
	switch {
	case t.kind == slice && g.oneIn(3):
		return "append(front§(" + g.expression(t, depth) + ", 3), " + part(t.elem) + ")"
	case isScalar(t) || operations[t.kind] != nil && g.oneIn(2):
		return g.fill(pick(g, operations[t.kind]...), t, depth)
	case t.kind == empty:
		return "any(" + g.expression(g.typeWith(isFlat), depth) + ")"
	case t.kind == getter:
		return t.name + "(" + g.expression(g.typeWith(hasMethods), depth) + ")"
	case t.kind == closure && g.depth < maxDepth:
		return "func" + g.functionBody(function{params: []*typ{intType}, results: []*typ{t.elem}, pure: true})
	case t.kind == pointer:
		if p, ok := g.placeWith(depth, func(p place) bool { return p.typ == t.elem && p.writable && p.addressable }); ok {
			return "(&" + p.text + ")"
		}
		return pick(g, "new("+t.elem.name+")", "new("+g.expression(t.elem, depth)+")")
	case isData(t):
		return g.literal(t, part)
	}
	return ""
}

// conversion makes a scalar from values of another type.
func (g *generator) conversion(t *typ, depth int) string {
	from := g.typeWith(anything)
	var template string
	switch {
	case t.kind == boolean && (isOrdered(from) || from.kind == float):
		template = "$e " + pick(g, "<", "<=", ">", ">=", "==", "!=") + " ($v)"
	case t.kind == boolean && (isComparable(from) || from.kind == pointer):
		template = pick(g, "$e == $e", "$e != $e", "any($e) == any($e)")
	case t.kind == boolean && from.kind > structure:
		template = "$e == nil"
	case t.kind == text && isData(from):
		template = "cut§(fmt.Sprint($e))"
	case t.kind > float:
		return ""
	case from.kind == float && t.kind == integer:
		template = "whole§($e)"
	case from.kind <= float:
		template = "$e"
	case from.methods:
		template = pick(g, "$e.Get($i)", "$T.Get($e, $n)", "ask§($e, $i)", "(*$T).Get(ref§($e), 1)")
	case from.kind == getter:
		template = pick(g, "$e.Get($i)", "$T.Get($e, $n)", "ask§($e, $i)")
	case from.kind == slice || from.kind == mapping || from.kind == text:
		template = "len($e)"
	default:
		return ""
	}
	return t.name + "(" + g.fill(template, from, depth) + ")"
}

// extraction takes a t out of a value that need not be a variable.
func (g *generator) extraction(t *typ, depth int) string {
	from := g.typeWith(func(from *typ) bool {
		return from.elem == t || len(from.fields) > 0 && from.fields[0].typ == t || from == anyType && isFlat(t)
	})
	if from == nil {
		return ""
	}
	switch e := g.expression(from, depth); from.kind {
	case array:
		return fmt.Sprintf("%s[%d]", e, g.IntN(from.length))
	case slice:
		return "at§(" + e + ", " + g.value(intType, depth) + ")"
	case mapping:
		return e + "[" + g.value(from.key, depth) + "]"
	case structure:
		return e + "." + from.fields[0].name
	case pointer:
		return "(*" + e + ")"
	case closure:
		return e + "(" + g.value(intType, depth) + ")"
	default:
		return "as§[" + t.name + "](" + e + ")"
	}
}

func (g *generator) call(t *typ, depth int) string {
	for _, f := range g.functions {
		if f.pure && len(f.results) == 1 && f.results[0] == t && g.oneIn(2) {
			return f.name + g.arguments(f, depth)
		}
	}
	traced := fmt.Sprintf("trace§(%q, $e)", g.name("#"))
	return g.fill(pick(g, traced, traced, "id§[$T]($v)", "choose§($b, $e, $e)", "last§($e)", "last§[$T]($v, $v, $v)",
		"last§(two§($e, $e))", "func() $T { return $v }()"), t, depth)
}

func (g *generator) arguments(f function, depth int) string {
	return "(" + list(len(f.params), func(i int) string { return g.value(f.params[i], depth) }) + ")"
}
