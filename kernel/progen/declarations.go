package progen

import (
	"fmt"
	"slices"
	"strings"
)

// declarations returns a program's types, a variable of each, and its functions.
func (g *generator) declarations() string {
	out := "type Getter§ interface{ Get(int) int }\n\nvar fuel§ = 200\nvar later§ []func()\n"
	g.types = []*typ{intType, boolType, stringType, anyType}
	for _, i := range g.Perm(len(otherNumbers))[:3] {
		g.types = append(g.types, otherNumbers[i])
	}
	out += g.define(g.typeWith(isScalar))
	for range 3 + g.IntN(4) {
		switch t := g.newType(pick(g, array, structure, structure, slice, mapping)); {
		case g.oneIn(2):
			out += g.define(t)
		case !slices.ContainsFunc(g.types, func(known *typ) bool { return known.name == t.name }):
			g.types = append(g.types, t)
		}
	}
	g.types = append(g.types, g.newType(pointer), g.newType(closure), getterType)
	for _, t := range g.types {
		global := variable{name: g.name("g") + suffix, typ: t, fixed: t.kind >= closure}
		out += fmt.Sprintf("var %s %s = %s\n", global.name, t.name, g.closed(t))
		g.scope = append(g.scope, global)
	}
	for range 1 + g.IntN(3) {
		f := function{name: g.name("fn") + suffix, pure: g.oneIn(2), params: g.someTypes(g.IntN(3)), results: g.someTypes(1 + g.IntN(2))}
		out += "\nfunc " + f.name + g.functionBody(f) + "\n"
		g.functions = append(g.functions, f)
	}
	return out + g.genericFunction()
}

// genericFunction declares a function whose body works on a type parameter.
// It can be called with each of the program's types that has the right underlying type.
func (g *generator) genericFunction() string {
	basic := g.typeWith(func(t *typ) bool { return isScalar(t) && t.kind != complexNumber && !t.methods })
	name, pure, parameter := g.name("fn")+suffix, g.oneIn(2), *basic
	parameter.name, parameter.bits = "P", min(basic.bits, 32) // a constant converted to P must fit an int
	instance := func(t *typ) function { return function{name, []*typ{t, intType}, []*typ{t}, pure} }

	outer := g.types
	g.types = append(slices.Clip(outer), &parameter, &parameter, &parameter)
	body := g.functionBody(instance(&parameter))
	g.types = outer
	for _, t := range g.types {
		if t.underlying == basic.name || t == basic {
			f := instance(t)
			f.name += "[" + t.name + "]"
			g.functions = append(g.functions, f)
		}
	}
	return fmt.Sprintf("\nfunc %s[P ~%s]%s\n", name, basic.name, body)
}

func (g *generator) someTypes(n int) []*typ {
	types := make([]*typ, n)
	for i := range types {
		types[i] = g.typeWith(isData)
	}
	return types
}

// define declares a type with methods. Its Get is its own or a promoted one.
func (g *generator) define(underlying *typ) string {
	t := *underlying
	t.name, t.underlying, t.methods = g.name("T")+suffix, underlying.name, true
	template := "\ntype $T " + underlying.name + "\n"
	if len(t.fields) == 0 || !t.fields[0].embedded || g.oneIn(2) {
		template += "func (r $T) Get(n int) int { return n*$n + len(fmt.Sprint(r)) }\n"
	}
	template += "func (r *$T) Bump(n int) { if n%2 == 0 { *r = " + g.closed(&t) + " } }\n"
	if g.oneIn(3) {
		template += "func (r $T) String() string { type bare $T; return fmt.Sprintf(\"<%v>\", bare(r)) }\n"
	}
	g.types = append(g.types, &t)
	return g.fill(template, &t, 0)
}

// functionBody returns the signature and body of f. Each call uses up fuel,
// which bounds the running time.
func (g *generator) functionBody(f function) string {
	defer g.enterFunction(f.pure, f.results)()
	declare := func(t *typ) string {
		g.scope = append(g.scope, variable{name: g.name("p"), typ: t})
		return g.scope[len(g.scope)-1].name + " " + t.name
	}
	params := list(len(f.params), func(i int) string { return declare(f.params[i]) })
	named := g.oneIn(2)
	results := list(len(f.results), func(i int) string {
		if named {
			return declare(f.results[i])
		}
		return f.results[i].name
	})
	exhausted := list(len(f.results), func(i int) string { return g.closed(f.results[i]) })
	body := g.statements(1 + g.IntN(4))
	ending := g.returnStatement()
	if named && g.oneIn(2) {
		ending = "return"
	}
	return fmt.Sprintf("(%s) (%s) {\nif fuel§--; fuel§ < 0 { return %s }\n%s%s\n}", params, results, exhausted, body, ending)
}

func (g *generator) enterFunction(pure bool, results []*typ) (leave func()) {
	outer, visible := g.frame, len(g.scope)
	g.frame = frame{inFunction: true, pure: pure, firstLocal: visible, results: results}
	g.depth++
	return func() { g.frame, g.scope, g.depth = outer, g.scope[:visible], g.depth-1 }
}

// helpers are the declarations that any program may use. None mentions another.
var helpers = []struct{ name, source string }{
	{"id", `func id§[T any](x T) T { return x }`},
	{"ref", `func ref§[T any](x T) *T { return &x }`},
	{"trace", `func trace§[T any](label string, x T) T { fmt.Println(label); return x }`},
	{"choose", `func choose§[T any](c bool, a, b T) T { if c { return a }; return b }`},
	{"at", `func at§[S ~[]E, E any](s S, i int) (e E) { if len(s) > 0 { e = s[uint(i)%uint(len(s))] }; return }`},
	{"front", `func front§[S ~[]E, E any](s S, n int) S { n = min(n, len(s)); return s[:n:n] }`},
	{"cut", `func cut§[S ~string](s S) S { if len(s) > 9 { return s[len(s)-9:] }; return s }`},
	{"whole", `func whole§[F ~float32 | ~float64](f F) int { if -1e6 < f && f < 1e6 { return int(f) }; return 0 }`},
	{"as", `func as§[T any](x any) T { t, _ := x.(T); return t }`},
	{"last", `func last§[T any](first T, rest ...T) T { for _, first = range rest {}; return first }`},
	{"two", `func two§[A, B any](a A, b B) (B, A) { return b, a }`},
	{"sum", `func sum§[N ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr](ns ...N) (s N) {
		for _, n := range ns { s += n * 3 >> 1 }
		return s
	}`},
	{"ask", `func ask§[G interface{ Get(int) int }](g G, n int) int { get := g.Get; return get(n) - G.Get(g, 1) }`},
	{"each", `func each§[T any](items ...T) iter.Seq2[int, T] {
		return func(yield func(int, T) bool) {
			defer fmt.Println("each ends")
			for i, item := range items { if !yield(i, item) { fmt.Println("each is stopped"); return } }
		}
	}`},
	{"Pair", `type Pair§[A, B any] struct { First A; second B }`},
	{"Stack", `type Stack§[T any] struct{ items []T }
	func (s *Stack§[T]) Push(items ...T) *Stack§[T] { s.items = append(s.items, items...); return s }
	func (s *Stack§[E]) Pop() (top E, ok bool) {
		if n := len(s.items); n > 0 { top, s.items, ok = s.items[n-1], s.items[:n-1], true }
		return
	}`},
	{"Fault", `type Fault§ struct{ code int; cause error }
	func (f Fault§) Error() string { return fmt.Sprint("fault ", f.code) }
	func (f Fault§) Unwrap() error { return f.cause }`},
	{"Order", `type Order§[T cmp.Ordered] []T
	func (o Order§[T]) Len() int { return len(o) }
	func (o Order§[T]) Less(i, j int) bool { return o[i] < o[j] }
	func (o Order§[T]) Swap(i, j int) { o[i], o[j] = o[j], o[i] }`},
	{"Tree", `type Tree§[K cmp.Ordered] struct { key K; kids [2]*Tree§[K] }
	func (t *Tree§[K]) With(key K) *Tree§[K] {
		switch {
		case t == nil: return &Tree§[K]{key: key}
		case key < t.key: t.kids[0] = t.kids[0].With(key)
		default: t.kids[1] = t.kids[1].With(key)
		}
		return t
	}
	func (t *Tree§[K]) All(yield func(K) bool) { t.walk(yield) }
	func (t *Tree§[K]) walk(yield func(K) bool) bool { return t == nil || t.kids[0].walk(yield) && yield(t.key) && t.kids[1].walk(yield) }`},
	{"Step", `type Step§[T any] func(T) (T, Step§[T])
	func (s Step§[T]) Run(x T) (seen []T) { for s != nil { x, s = s(x); seen = append(seen, x) }; return }`},
	{"Set", `type Set§[K comparable] map[K]struct{}
	func (s Set§[K]) Add(k K) (added bool) { _, had := s[k]; s[k] = struct{}{}; return !had }`},
	{"kindOf", `func kindOf§[T any](x T) string {
		switch y := any(x).(type) {
		case int, string: return fmt.Sprint("plain ", y)
		case []T, *T: return "never"
		case T: return fmt.Sprintf("%T", &y)
		}
		return "nil"
	}`},
	{"bumped", `func bumped§[T any, PT interface{ *T; Bump(int) }](x T, n int) T { PT(&x).Bump(n); return x }`},
	{"Flag", `type Flag§ uint8
	const ( FlagA§ Flag§ = 1 << iota; FlagB§; _; FlagD§ )`},
}

func helpersOf(code string) (used string) {
	for _, helper := range helpers {
		if strings.Contains(code, helper.name+suffix) {
			used += "\n" + helper.source + "\n"
		}
	}
	return used
}
