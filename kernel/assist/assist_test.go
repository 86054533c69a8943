package assist

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/kernel/engine"
	"searchlab/search/frontend"
)

const lesson = `
import str "strings"

// Jugs holds the litres in each jug.
type Jugs [3]int

// Total adds up the water.
func (j Jugs) Total() int { return j[0] + j[1] + j[2] }
func (j *Jugs) Empty()    { *j = Jugs{} }

type base struct{ id int }

type Node struct {
	base
	// state is where the node stands.
	state  Jugs
	parent *Node
}

// capacity is the size of the first jug.
const capacity = 10

// pour lists the next states.
func pour(s Jugs) (next []Jugs) { return nil }

jugs := search.Problem[Jugs]{Next: pour, Goal: func(Jugs) bool { return true }}
shortest := search.BFS(jugs)
path := []Node{{}}
šířka := str.Repeat("a", 2)
`

// after returns the assistant of a notebook that has run the cells.
func after(tb testing.TB, cells ...string) Assistant {
	tb.Helper()
	e, err := engine.New(engine.Options{Mode: engine.Interpret})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = e.Close() })
	for i, source := range cells {
		if _, err := e.Execute(context.Background(), cell.Cell{Source: source, Number: i + 1}, frontend.Terminal); err != nil {
			tb.Fatal(err)
		}
	}
	return Assistant{Definitions: e.Definitions, Magics: engine.Magics}
}

// cursorIn removes the ‸ from text, and returns where it was.
func cursorIn(text string) (source string, cursor int) {
	head, tail, _ := strings.Cut(text, "‸")
	return head + tail, len(head)
}

func TestComplete(t *testing.T) {
	a := after(t, lesson)
	// A want is a list of all the matches, or of some if it ends in "...". A name after "-" must be absent.
	for text, want := range map[string]string{
		"fmt.Printl‸":                   "Println",
		"fmt.printl‸":                   "Println",
		"fmt.‸":                         "Println Stringer ... -newPrinter",
		"search.BF‸(jugs)":              "BFS ...",
		"sea‸":                          "search",
		"str.ToUpperS‸":                 "ToUpperSpecial",
		"po‸":                           "pour",
		"ší‸":                           "šířka",
		"fallth‸":                       "fallthrough",
		"appe‸":                         "append",
		"‸":                             "jugs fmt for len ... -Jugs.Total",
		"shortest.Pa‸":                  "Path ...",
		"shortest.Path[0].‸":            "Empty Total",
		"path[0].‸":                     "base state parent id",
		"path[0].parent.parent.st‸":     "state",
		"path.‸":                        "",
		"time.Now().Unix‸":              "Unix UnixMicro UnixMilli UnixNano",
		"var b strings.Builder\nb.‸":    "WriteString ... -hiddenBuilder",
		"search.Problem[Jugs]{Sta‸":     "Start",
		"Node{state: Jugs{}, ‸}":        "base parent",
		"[]Node{{par‸}}":                "parent",
		"Node{state: Ju‸}":              "Jugs",
		"fmt.Println(1, path[0].st‸":    "state",
		"x := 1\nx := Jugs{}\nx.T‸":     "Total",
		"path := path[0]\npath.st‸":     "state",
		"later‸\nlaterOn := 1":          "",
		"{ inner1 := 1 }\ninner‸":       "",
		"if path[0].st‸":                "state",
		"if n := path[0].st‸":           "state",
		"for i := 0; i < jugs.Start.T‸": "Total",
		"defer jugs.Start.E‸":           "Empty",
		"switch {\ncase path[0].i‸":     "id",
		"func f(m *sync.Mu‸":            "Mutex",

		"for _, node := range path {\n\tnode.pa‸\n}":                      "parent",
		"for _, node := range path {\n\tif no‸":                           "node",
		"switch v := any(1).(type) {\ncase Jugs:\n\tv.T‸\n}":              "Total",
		"type Fresh struct{ depth int }\nf := Fresh{}\nf.‸":               "depth",
		"type Jugs struct{ left int }\nJugs{}.l‸":                         "left",
		"func (n *Node) up() {\n\tn.parent.‸\n}":                          "base state parent id up",
		"func f(argument int) {\n\targ‸\n}":                               "argument",
		"func f[Element any]() {\n\tvar x Ele‸\n}":                        "Element",
		"limit := Jugs{}\nfunc f() {\n\tif limit.T‸\n}":                   "Total",
		"func f() {\n\tfor below().i‸\n}\nfunc below() Node { panic(0) }": "id",
		"package main\nimport r \"math/rand\"\nfunc main() { r.Int31‸ }":  "Int31 Int31n",
		"import . \"math\"\nSqrtP‸":                                       "SqrtPhi SqrtPi",
		"x := := 1\nfmt.Printl‸":                                          "Println",
		"// note\r\nx := Jugs{}\r\nx.T‸\r\n":                              "Total",

		"%wh‸":                        "%who",
		"%who\nfmt.Printl‸":           "Println",
		"import \"container/h‸":       "container/heap",
		"import (\n\t\"math/ra‸\"\n)": "math/rand math/rand/v2",
		"x := \"fmt.‸\"":              "",
		"// fmt.‸":                    "",
		"x := 1.‸":                    "",
	} {
		source, cursor := cursorIn(text)
		matches, start, end := a.Complete(source, cursor)
		var got []string
		for _, m := range matches {
			got = append(got, m.Text)
			if end != cursor || !hasPrefixFold(m.Text, source[start:end]) {
				t.Errorf("%q: %s replaces %q", text, m.Text, source[start:end])
			}
		}
		if !satisfies(got, strings.Fields(want)) {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

func satisfies(got, want []string) bool {
	if !slices.Contains(want, "...") {
		return slices.Equal(got, want)
	}
	return !slices.ContainsFunc(want, func(name string) bool {
		name, absent := strings.CutPrefix(name, "-")
		return name != "..." && slices.Contains(got, name) == absent
	})
}

func TestMatchesHaveKindsAndTypes(t *testing.T) {
	a := after(t, lesson)
	for source, want := range map[string]cell.Match{
		"pou":        {Text: "pour", Kind: "function", Signature: "func(s Jugs) (next []Jugs)"},
		"jug":        {Text: "jugs", Kind: "variable", Signature: "search.Problem[Jugs]"},
		"capac":      {Text: "capacity", Kind: "constant", Signature: "untyped int"},
		"jugs.Start": {Text: "Start", Kind: "property", Signature: "Jugs"},
		"ran":        {Text: "rand", Kind: "module", Signature: "math/rand/v2"},
	} {
		if got, _, _ := a.Complete(source, len(source)); len(got) == 0 || got[0] != want {
			t.Errorf("%s: got %v, want %v", source, got, want)
		}
	}
}

func TestInspect(t *testing.T) {
	a := after(t, lesson)
	for text, wants := range map[string][]string{
		"po‸ur":                         {"func pour(s Jugs) (next []Jugs)", "pour lists the next states."},
		"pour(‸":                        {"pour lists"},
		"pour(Jugs{1, 2, 3}, ‸)":        {"pour lists"},
		"pour(unknown‸)":                {"pour lists"},
		"jugs.Start.Total‸()":           {"func (j Jugs) Total() int", "Total adds up"},
		"Jugs‸":                         {"type Jugs [3]int", "func (j *Jugs) Empty()", "litres in each jug"},
		"Node{‸":                        {"// state is where the node stands.", "parent *Node"},
		"path[0].state‸":                {"state Jugs", "where the node stands"},
		"capacity‸":                     {"= 10", "size of the first jug"},
		"shortest‸":                     {"var shortest search.Result[Jugs]"},
		"for i‸ := range 3 {}":          {"var i int"},
		"search.BFS‸":                   {"func BFS[S ", "\n\nBFS "},
		"search.DFS[Jugs](‸":            {"func DFS[S "},
		"search.Problem‸":               {"type Problem[S ", "Start ", "// "},
		"search‸":                       {"package search", "Package search "},
		"sea‸rch.BFS":                   {"package search"},
		"strings.Split(\"a‸\", ":        {"func Split(s string, sep string) []string", "substrings"},
		"slices.Sort‸":                  {"func Sort[S ~[]E, E cmp.Ordered](x S)", "ascending"},
		"new(list.List).PushBack‸":      {"PushBack(v any) *Element", "inserts"},
		"io.Discard.Write‸":             {"Write(p []byte) (n int, err error)"},
		"append(‸":                      {"func append(", "built-in"},
		"// Up goes up.\nfunc up‸() {}": {"func up()", "Up goes up."},
		"%who‸":                         {engine.Magics["%who"]},
	} {
		got := a.Inspect(cursorIn(text))["text/plain"]
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%q lacks %q:\n%s", text, want, got)
			}
		}
	}
	for _, text := range []string{"‸", "unknown‸", "1 + ‸2", "// pour‸", "fmt.Nothing‸", "%nothing‸"} {
		if got := a.Inspect(cursorIn(text)); got != nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestIsComplete(t *testing.T) {
	for want, sources := range map[string][]string{
		"complete":       {"", "1", "x := 1 // note", "x++", "func f() {\n}", "%who", "undefined(1)", "x := `a\nb`", "import \"fmt\""},
		"incomplete":     {"x := `a\n", "/* a"},
		"incomplete\t":   {"func f() {", "x := 1 +", "f(1,\n", "fmt.", "x :=", "type T struct { // note", "import ("},
		"incomplete\t\t": {"for {\n\tif x {\n"},
		"invalid":        {"x := := 1", "f(1))", "x := \"a", "func f() { ]", "1 2", "import = 7q"},
	} {
		for _, source := range sources {
			if status, indent := (Assistant{}).IsComplete(source); status+indent != want {
				t.Errorf("%q is %q, want %q", source, status+indent, want)
			}
		}
	}
}

func TestQuestionsLeaveNoFilesBehind(t *testing.T) {
	a := after(t, lesson)
	files := func() (n int) {
		a.Complete("if path[0].", 11)
		a.Inspect("pour(", 5)
		a.IsComplete("f(")
		for range check.Fset.Iterate {
			n++
		}
		return n
	}
	if before, after := files(), files(); after != before {
		t.Errorf("the file set grew from %d to %d", before, after)
	}
}

// Every cursor in every unfinished form of a cell gets an answer that fits it.
func FuzzAssistant(f *testing.F) {
	a := after(f, lesson)
	for cursor := 0; cursor < len(lesson); cursor += 3 {
		f.Add(lesson[:cursor], cursor)
		f.Add(lesson[:cursor]+lesson[min(cursor+9, len(lesson)):], cursor)
	}
	f.Fuzz(func(t *testing.T, source string, cursor int) {
		if _, start, end := a.Complete(source, cursor); start < 0 || start > end || end > len(source) {
			t.Errorf("the range is %d to %d", start, end)
		}
		a.Inspect(source, cursor)
		a.IsComplete(source)
	})
}

// BenchmarkComplete types at the end of a long cell, in a notebook of 1,000 more definitions.
func BenchmarkComplete(b *testing.B) {
	var many strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&many, "func step%d(j Jugs) int { return j.Total() + %[1]d }\n", i)
	}
	a := after(b, lesson, many.String())
	long := lesson + strings.Repeat("for i, node := range path {\n\tfmt.Println(i, node.state.Total())\n}\n", 30)
	for _, typed := range []string{"", "search.", "shortest.Path[0].", "for _, n := range path {\n\tif x := n."} {
		b.Run(strings.Join(strings.Fields("at "+typed), " "), func(b *testing.B) {
			for b.Loop() {
				if matches, _, _ := a.Complete(long+typed, len(long+typed)); len(matches) == 0 {
					b.Fatal("no match")
				}
			}
		})
	}
}
