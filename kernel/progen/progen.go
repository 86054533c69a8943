// Package progen generates small random Go programs, to compare an engine with
// the compiler.
//
// A program is well typed, ends soon, and prints only what the language
// defines. To that end an expression never panics and changes no variable,
// although its calls may print, which shows their order. Statements do the rest.
package progen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A Program is a set of declarations and the statements that use them. Its
// top-level names end in Suffix, so that many programs fit in one package.
type Program struct {
	Suffix       string
	Declarations string
	Statements   string
}

// Imports starts a file of programs. It uses each package, since they may not.
const Imports = `import ("cmp"; "errors"; "fmt"; "iter"; "maps"; "slices"; "sort"; "strings"; "sync")

var _ = []any{cmp.Less[int], errors.New, iter.Pull[int], maps.Clone[map[int]int], slices.Clone[[]int], sort.Ints, strings.Cut, sync.NewCond}
`

// Generate returns the program of a seed.
func Generate(seed uint64) Program {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	declarations := g.declarations()
	statements := g.statements(6+g.IntN(8)) + "for _, f := range front§(later§, 9) { f(); f() }\n"
	for _, global := range g.scope {
		statements += g.show(global)
	}
	p := Program{Suffix: fmt.Sprint("_", seed, "_")}
	p.Declarations = strings.ReplaceAll(declarations+helpersOf(declarations+statements), suffix, p.Suffix)
	p.Statements = strings.ReplaceAll(statements, suffix, p.Suffix)
	return p
}

// suffix marks where a top-level name gets the program's suffix.
const suffix = "§"

// A generator holds what the code being written may refer to.
type generator struct {
	*rand.Rand
	types     []*typ
	functions []function
	scope     []variable
	names     int
	depth     int // of statements
	frame
}

// A frame is what changes at the start of a function body.
type frame struct {
	inFunction bool
	pure       bool // the function is called in expressions, so it changes only its own variables
	firstLocal int  // in scope
	results    []*typ
	loops      []*loop
}

type variable struct {
	name  string
	typ   *typ
	fixed bool // never assigned to
	sound bool // a slice that is not empty, or a map that is not nil
}

type function struct {
	name            string
	params, results []*typ
	pure            bool
}

type loop struct {
	label string
	used  bool
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// list joins n generated items by commas.
func list(n int, item func(i int) string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ", ")
}

// fill replaces the holes of a template, which speaks of one type t:
//
//	$T  the type           $e  an expression of it     $v  the same, or a constant
//	$i  an int expression  $b  a bool expression       $s  a string expression
//	$n  0 to 3             $B  a block of statements   $1  to $9, fresh names
//	$P  the start of a call that prints its arguments
func (g *generator) fill(template string, t *typ, depth int) string {
	var out strings.Builder
	names := map[byte]string{}
	for {
		text, rest, found := strings.Cut(template, "$")
		if out.WriteString(text); !found {
			return out.String()
		}
		switch hole := rest[0]; hole {
		case 'T':
			out.WriteString(t.name)
		case 'e':
			out.WriteString(g.expression(t, depth))
		case 'v':
			out.WriteString(g.value(t, depth))
		case 'i', 'b', 's':
			out.WriteString(g.expression(map[byte]*typ{'i': intType, 'b': boolType, 's': stringType}[hole], depth))
		case 'n':
			fmt.Fprint(&out, g.IntN(4))
		case 'B':
			out.WriteString(g.block())
		case 'P':
			fmt.Fprintf(&out, "fmt.Println(%q,", g.name("#"))
		default:
			if names[hole] == "" {
				names[hole] = g.name("x")
			}
			out.WriteString(names[hole])
		}
		template = rest[1:]
	}
}
