package check

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"searchlab/kernel/cell"
)

// items are pieces of a cell, with the name that each defines, or "" for a statement.
var items = [][2]string{
	{"func f() {}", "f"},
	{"func g[T any](x T) T {\n\treturn x\n}", "g"},
	{"func (t *T) m(a, b int) (int, error) { return 0, nil }", "T.m"},
	{"func (Pair[K, V]) n() {}", "Pair.n"},
	{"type T struct{ a, b int }", "T"},
	{"// about c\nconst c = `;}`", "c"},
	{`import "fmt"`, "fmt"},
	{"func() {}()", ""},
	{"func(a int) T { return T{} }(1)", ""},
	{"var v = \"func h() {}\" // type U int", ""},
	{"for i := 0; func() bool { return i < 1 }(); i++ {\n\ttype local int\n}", ""},
	{"switch x := any(1); x.(type) {\n}", ""},
	{"žluť := '}'", ""},
}

func TestParseFindsItemsInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var source strings.Builder
		var names []string
		var lines []int
		for _, i := range random.Perm(len(items))[:random.IntN(len(items))] {
			if name := items[i][1]; name != "" {
				names = append(names, name)
			} else {
				lines = append(lines, strings.Count(source.String(), "\n")+1)
			}
			source.WriteString(items[i][0] + []string{"\n", "\r\n", "\n\n"}[random.IntN(3)])
		}
		p, err := Parse(cell.Cell{Source: source.String()})
		if err != nil {
			t.Fatalf("%v in:\n%s", err, &source)
		}
		var gotNames []string
		var gotLines []int
		for _, def := range p.Defs {
			gotNames = append(gotNames, def.Name)
		}
		for _, s := range p.Statements {
			place, _ := PlaceOf(s.Pos())
			gotLines = append(gotLines, place.Line)
		}
		if !slices.Equal(gotNames, names) || !slices.Equal(gotLines, lines) {
			t.Fatalf("found %v and statements at %v, want %v and %v, in:\n%s", gotNames, gotLines, names, lines, &source)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, item := range items {
		f.Add(item[0])
	}
	for _, broken := range []string{"", "}", "} func f() {", "func (", "const (a; b = 1)", "x := `", "package", "//line x:900\ny y", "func () x() {}"} {
		f.Add(broken)
	}
	f.Fuzz(func(t *testing.T, source string) {
		h := split(source)
		if len(h.statements) != len(source) || strings.Count(h.statements, "\n") != strings.Count(source, "\n") {
			t.Errorf("the statements of %q moved: %q", source, h.statements)
		}
		p, err := Parse(cell.Cell{Source: source})
		defer p.Discard()
		if err != nil && (err.Message == "" || len(err.Traceback) < 3) {
			t.Errorf("no place is shown for %q: %v", source, err)
		}
	})
}

func TestNearest(t *testing.T) {
	names := []string{"BFS", "DFS", "frontier", "Println"}
	for word, want := range map[string]string{"bfs": "BFS", "fronteir": "frontier", "Printn": "Println", "queue": "", "x": ""} {
		if got := Nearest(word, names); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
