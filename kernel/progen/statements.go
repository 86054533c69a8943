package progen

import (
	"fmt"
	"slices"
	"strings"
)

const (
	maxDepth        = 3 // of nested blocks
	expressionDepth = 2
)

// statements returns n statements, and then prints the variables that they declared.
func (g *generator) statements(n int) (out string) {
	outer := len(g.scope)
	for n > 0 {
		forms := []func() string{g.declaration, g.declaration, g.assignment, g.assignment, g.update, g.parallelAssignment,
			g.print, g.callStatement, g.jump, g.deferStatement}
		if g.depth < maxDepth {
			forms = append(forms, g.ifStatement, g.guard, g.forStatement, g.rangeStatement, g.switchStatement, g.typeSwitch,
				g.procedure, g.postponement, g.recovery, g.idiom, g.idiom)
		}
		if s := pick(g, forms...)(); s != "" {
			out += s + "\n"
			n--
		}
	}
	for _, v := range g.scope[outer:] {
		out += g.show(v)
	}
	g.scope = g.scope[:outer]
	return out
}

// block returns statements in braces, in which the given variables are in scope.
func (g *generator) block(declared ...variable) string {
	outer, out := len(g.scope), "{\n"
	g.scope = append(g.scope, declared...)
	g.depth++
	for _, v := range declared {
		out += g.show(v)
	}
	if old := pick(g, g.scope...); g.oneIn(5) && !strings.Contains(old.name, suffix) {
		out += fmt.Sprintf("%s := %[1]s\n_ = %[1]s\n", old.name)
		g.scope = append(g.scope, g.latest(old.name))
	}
	out += g.statements(1 + g.IntN(2))
	g.scope, g.depth = g.scope[:outer], g.depth-1
	return out + "}"
}

func (g *generator) latest(name string) (found variable) {
	for _, v := range g.scope {
		if v.name == name {
			found = v
		}
	}
	return found
}

func (g *generator) show(v variable) string {
	template := map[kind]string{pointer: "*%s", closure: "%s(1)", getter: "%s.Get(1)"}[v.typ.kind]
	if isData(v.typ) {
		template = "%s"
	}
	return fmt.Sprintf("fmt.Println(%q, "+template+")\n", v.name, v.name)
}

// fresh returns a new variable. A closure is fixed, so that none calls itself.
func (g *generator) fresh(t *typ) variable {
	return variable{name: g.name("v"), typ: t, fixed: t.kind == closure}
}

func (g *generator) code(template string, t *typ) string { return g.fill(template, t, expressionDepth) }

func (g *generator) declaration() string {
	v := g.fresh(g.typeWith(anything))
	forms := []string{"@ := $e", "var @ $T = $v", "var @ = $e", "@, _ := two§($i, $e)"}
	if isData(v.typ) {
		forms = append(forms, "var @ $T")
	}
	s := g.code(strings.Replace(pick(g, forms...), "@", v.name, 1), v.typ)
	g.scope = append(g.scope, v)
	return s
}

func (g *generator) assignment() string {
	p, ok := g.target(anything)
	if !ok {
		return ""
	}
	s := p.text + " = " + g.value(p.typ, expressionDepth+1)
	if from := g.typeWith(func(t *typ) bool { return t.kind == mapping && t.elem == p.typ }); from != nil && g.oneIn(2) {
		s = g.code("{\nvar $1 bool\n"+p.text+", $1 = $e["+g.value(from.key, 1)+"]\n$P $1)\n}", from)
	} else if isFlat(p.typ) && g.oneIn(6) {
		s = g.code(p.text+", _ = "+g.expression(anyType, 1)+".($T)", p.typ)
	}
	return s
}

var updates = map[kind][]string{
	integer: {"@++", "@--", "@ += $v", "@ -= $v", "@ *= $v", "@ /= $e | 1", "@ %= 7", "@ &= $v", "@ |= $v", "@ ^= $v", "@ &^= $v", "@ <<= $n", "@ >>= uint8($i)"},
	float:   {"@++", "@ += $v", "@ -= $v", "@ /= $e"},
	text:    {`@ += "+"`},
}

func (g *generator) update() string {
	if p, ok := g.target(func(t *typ) bool { return updates[t.kind] != nil }); ok && (g.pure || !g.oneIn(3)) {
		return strings.Replace(g.code(pick(g, updates[p.typ.kind]...), p.typ), "@", p.text, 1)
	}
	switch t := g.typeWith(anything); {
	case g.pure:
	case t.kind == slice:
		return g.code(pick(g, "copy($e, $e)", "clear($e)", "slices.Reverse($e)"), t)
	case t.kind == mapping:
		return g.code(pick(g, "clear($e)", "delete($e, "+g.value(t.key, 1)+")"), t)
	}
	if p, ok := g.target(hasMethods); ok && p.addressable {
		return g.code(fmt.Sprintf(pick(g, "%s.Bump($i)", "(*$T).Bump(&%s, $i)", "id§(%s.Bump)($n)", "interface{ Bump(int) }(&%s).Bump($n)"), p.text), p.typ)
	}
	return ""
}

func (g *generator) parallelAssignment() string {
	a, ok := g.target(anything)
	if !ok {
		return ""
	}
	b, _ := g.target(func(t *typ) bool { return t == a.typ })
	c, _ := g.target(anything)
	switch g.IntN(3) {
	case 0:
		return fmt.Sprintf("%s, %s = %[2]s, %[1]s", a.text, b.text)
	case 1:
		return fmt.Sprintf("%s, %s = two§(%s, %s)", a.text, c.text, g.expression(c.typ, 1), g.expression(a.typ, 1))
	}
	return fmt.Sprintf("%s, %s, %s = %s, %s, %[1]s", a.text, c.text, b.text, g.value(a.typ, 2), g.value(c.typ, 2))
}

func (g *generator) print() string {
	return g.code(pick(g, "$P $e)", "$P $e, $b, $i)", `fmt.Printf("%v %+[1]v %#[1]v %[1]T\n", $e)`, `fmt.Printf("%5v|%x|%q\n", $e, $e, $e)`,
		`fmt.Print($e, $e, "\n")`), g.typeWith(isData))
}

// callStatement may call a function that changes variables, since no other operand reads them.
func (g *generator) callStatement() string {
	if len(g.functions) == 0 {
		return ""
	}
	f := pick(g, g.functions...)
	if g.pure && !f.pure {
		return ""
	}
	call := f.name + g.arguments(f, expressionDepth)
	if g.oneIn(3) {
		return pick(g, call, "fmt.Println("+call+")")
	}
	return list(len(f.results), func(i int) string {
		g.scope = append(g.scope, g.fresh(f.results[i]))
		return g.scope[len(g.scope)-1].name
	}) + " := " + call
}

func (g *generator) returnStatement() string {
	return "return " + list(len(g.results), func(i int) string { return g.value(g.results[i], expressionDepth) })
}

func (g *generator) jump() string {
	var jump string
	switch {
	case len(g.loops) > 0 && g.oneIn(2):
		l := pick(g, g.loops...)
		jump, l.used = pick(g, "break ", "continue ")+l.label, true
	case len(g.loops) > 0:
		jump = pick(g, "break", "continue")
	case g.inFunction:
		jump = g.returnStatement()
	default:
		return ""
	}
	return g.code("if $b {\n", nil) + jump + "\n}"
}

func (g *generator) deferStatement() string {
	switch {
	case !g.inFunction:
		return ""
	case g.depth < maxDepth && g.oneIn(2):
		return "defer " + g.procedureLiteral(g.pure) + "()"
	}
	if p, ok := g.target(hasMethods); ok && p.addressable && g.oneIn(2) {
		return "defer " + p.text + g.code(".Bump($i)", nil)
	}
	return g.code(pick(g, "defer $P $e)", "defer func($1 $T) { $P $1) }($v)"), g.typeWith(isData))
}

// procedureLiteral returns a func() that changes whatever the present function may.
func (g *generator) procedureLiteral(pure bool) string {
	firstLocal := g.firstLocal
	defer g.enterFunction(pure, nil)()
	g.firstLocal = firstLocal
	return "func() {\n" + g.statements(1+g.IntN(3)) + "}"
}

func (g *generator) procedure() string {
	literal := g.procedureLiteral(g.pure)
	return strings.Replace(g.code(pick(g, "@()", "{\n$1 := @\n$1()\n$1()\n}",
		"{\nvar $1 sync.WaitGroup\n$1.Go(@)\n$1.Wait()\n}",
		"{\n$1 := make(chan bool)\ngo func($2 func()) { defer close($1); $2() }(@)\n<-$1\n}"), nil), "@", literal, 1)
}

// postponement keeps a closure until the program ends, when the blocks and
// calls whose variables it shares are over.
func (g *generator) postponement() string {
	if g.pure {
		return ""
	}
	return "later§ = append(later§, " + g.procedureLiteral(false) + ")"
}

// recovery runs statements up to one that may panic.
func (g *generator) recovery() string {
	firstLocal := g.firstLocal
	defer g.enterFunction(g.pure, nil)()
	g.firstLocal = firstLocal
	handler := pick(g, "defer func() { $P recover()) }()",
		"defer func() { $1, $2 := recover().(error); $P $1, $2) }()",
		"defer func() { $P recover(), recover()) }()\ndefer func() { if $1 := recover(); $1 != nil { panic(fmt.Sprint(`again: `, $1)) } }()",
		"defer func() { $P recover()) }()\ndefer func() { func() { $P recover()) }() }()")
	return "func() {\n" + g.code(handler, nil) + "\n" + g.statements(g.IntN(3)) + g.instantiate(pick(g, hazards...)) + "\n}()"
}

func (g *generator) ifStatement() string {
	if g.oneIn(2) {
		return g.code(pick(g, "if $b $B", "if $b $B else $B", "if $b $B else if $b $B else $B"), nil)
	}
	v := g.fresh(g.typeWith(anything))
	return g.code("if "+v.name+" := ($e); $b ", v.typ) + g.block(v) + " else " + g.block(v)
}

// guard brings into scope a slice or map whose elements can be assigned to.
func (g *generator) guard() string {
	t := g.typeWith(func(t *typ) bool { return t.kind == slice || t.kind == mapping })
	if t == nil {
		return ""
	}
	v, test := variable{name: g.name("v"), typ: t, fixed: true, sound: true}, "len(%s) > 0 "
	if t.kind == mapping {
		test = "%s != nil "
	}
	return g.code("if "+v.name+" := ($e); ", t) + fmt.Sprintf(test, v.name) + g.block(v)
}

func (g *generator) loop(header string, declared ...variable) string {
	l := &loop{label: g.name("L")}
	g.loops = append(slices.Clip(g.loops), l)
	s := "for " + header + " " + g.block(declared...)
	if g.loops = g.loops[:len(g.loops)-1]; l.used {
		return l.label + ":\n" + s
	}
	return s
}

func (g *generator) forStatement() string {
	i := variable{name: g.name("i"), typ: g.typeWith(isInteger), fixed: true}
	header := pick(g, "@ := $T(0); @ < $n; @++", "@ := $T(3); @ > 0 && $b; @ /= 2", "@ := range $T($n)", "@ := range $e & 3",
		"@, $1 := $T(0), 5; int(@) < $1; @, $1 = @+1, $1-1")
	return g.loop(g.code(strings.ReplaceAll(header, "@", i.name), i.typ), i)
}

func (g *generator) rangeStatement() string {
	t := g.typeWith(isData)
	key, elem, over := g.fresh(intType), g.fresh(t), pick(g, "each§[$T]($v, $v, $v)", "slices.Backward([]$T{$v, $v})")
	switch {
	case t.kind == array:
		elem.typ, over = t.elem, pick(g, "$e", "$e", "ref§($e)")
	case t.kind == slice:
		elem.typ, over = t.elem, "front§($e, 3)"
	case t.kind == mapping && isOrdered(t.key):
		elem.typ, over = t.key, "front§(slices.Sorted(maps.Keys($e)), 3)"
	case t.kind == text && g.oneIn(2):
		return g.code("for $1, $2 := range ($e) { $P $1, $2) }", t)
	}
	over = "(" + g.code(over, t) + ")"
	if p, ok := g.placeWith(0, func(p place) bool { return p.writable && p.typ == elem.typ && !strings.Contains(p.text, "$") }); ok && g.oneIn(4) {
		return g.loop("_, " + p.text + " = range " + over)
	}
	return g.loop(key.name+", "+elem.name+" := range "+over, key, elem)
}

func (g *generator) switchStatement() string {
	if g.oneIn(3) {
		return g.code("switch $e & 3 {\ncase 0, 2: $B\nfallthrough\ndefault: $B\ncase 1: $B\n}", g.typeWith(isInteger))
	}
	return g.code(pick(g,
		"switch {\ncase $b: $B\ncase $b, $b: $B\ndefault: $B\n}",
		"switch ($e) {\ndefault: $B\nfallthrough\ncase $e, $e: $B\ncase $e:\n}",
		"switch $1 := ($e); any($1) {\ncase $i, $e: $B\ncase $1: if $b { break }\n$B\n}"), g.typeWith(isComparable))
}

func (g *generator) typeSwitch() string {
	from, test := anyType, isFlat
	if g.oneIn(3) {
		from, test = getterType, hasMethods
	}
	name := g.name("v")
	s := g.code("switch "+name+" := $e.(type) {\n", from)
	cases := slices.DeleteFunc(slices.Compact(slices.Clone(g.types)), func(t *typ) bool { return !test(t) })
	g.Shuffle(len(cases), func(i, j int) { cases[i], cases[j] = cases[j], cases[i] })
	s += "case " + cases[0].name + ": " + g.block(variable{name: name, typ: cases[0]}) + "\n"
	others := list(min(3, len(cases)), func(i int) string {
		if i == 0 {
			return "nil"
		}
		return cases[i].name
	})
	return s + g.code(fmt.Sprintf("case %s: $P %s == nil)\ncase fmt.Stringer: $P %[2]s.String())\ndefault: fmt.Printf(\"%%T\\n\", %[2]s)\n}", others, name), nil)
}
