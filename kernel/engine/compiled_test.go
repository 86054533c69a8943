package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"searchlab/kernel/cell"
	"searchlab/kernel/engine"
)

// heavy takes the interpreter many seconds.
const heavy = "for i := range 100_000_000 { spin += i & 1 }\n"

func automatic(t *testing.T) *notebook {
	n := withCompiler(t, engine.Options{Mode: engine.Auto})
	n.mustRun(t, "spin := 0")
	return n
}

// engineOf runs a cell, and returns the engine that %%time names.
func (n *notebook) engineOf(t *testing.T, source string) string {
	t.Helper()
	n.mustRun(t, "%%time\n"+source)
	printed := n.stdout.String()
	_, name, _ := strings.Cut(printed[strings.LastIndex(printed, "Time: "):], ", ")
	return strings.Fields(name)[0]
}

func TestChoiceOfEngine(t *testing.T) {
	n := automatic(t)
	for _, c := range []struct{ source, want string }{
		{"for i := range 10 { spin += i }", "interpreted"},
		{"%%compile\nspin++", "compiled"},
		{"%%interpret\nfor range 300_000 { spin++ }", "interpreted"},
		{heavy, "compiled"},
		{"fmt.Println(1)\n" + heavy, "compiled"},
		{"fmt.Println(1)\ntime.Sleep(time.Second)\nfor range 1_000_000 { spin++ }", "interpreted"},
		{"func next(n int) []int { return []int{n + 1, 2 * n} }\nfunc guess(int) float64 { return 0 }\n" +
			"p := search.Problem[int]{Start: 1, Next: next, Goal: func(n int) bool { return n == 1<<20-1 }}", "interpreted"},
		{"func guess(int) float64 { return 1 }\nr := search.AStar(p, guess, search.MaxNodes(500_000), search.Quiet())", "compiled"},
		{"large := map[int]int{}\nfor i := range 1_000_000 { large[i] = i }", "compiled"},
		{"for i := range 3 { spin = large[i] }", "interpreted"},
		{"go func() { <-make(chan int) }()\ntime.Sleep(50 * time.Millisecond)", "interpreted"},
		{heavy, "compiled"},
		{"type Saved int\nfunc (Saved) Save() { os.Remove(\"x\") }\nspin = int(Saved(0))\n" + heavy, "compiled"},
		{"f := func() func() { n := 0; return func() { n++ } }()", "interpreted"},
		{"f := func() {}\n" + heavy, "compiled"},
	} {
		if got := n.engineOf(t, c.source); got != c.want {
			t.Errorf("%s\nwas %s", c.source, got)
		}
	}
}

func TestEveryPuzzleAndGameTravels(t *testing.T) {
	n := automatic(t)
	for _, source := range []string{
		"p := puzzles.Queens(6)", "r := search.DFS(p, search.Record())", "show.Draw(r)",
		"g := games.TicTacToe()", "best := search.AlphaBeta(g, 3)", "picture := show.Draw(best)", "show.Row(picture, r)",
	} {
		if got := n.engineOf(t, "%%compile\n"+source); got != "compiled" {
			t.Errorf("%s was %s: %s", source, got, &n.stderr)
		}
	}
}

func TestFileIsWrittenOnce(t *testing.T) {
	for _, options := range []engine.Options{{Mode: engine.Auto}, {Mode: engine.Compile}, {Mode: engine.Auto, HandOverAt: func() int { return 100 }}} {
		n, file := withCompiler(t, options), filepath.Join(t.TempDir(), "log")
		n.mustRun(t, fmt.Sprintf(`func note() {
			f, _ := os.OpenFile(%q, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
			f.WriteString("x")
			f.Close()
		}
		type Noter struct{}
		func (Noter) String() string { note(); return "" }
		stored := note`, file))
		for _, call := range []string{"note()", "stored()", "fmt.Print(Noter{})"} {
			n.mustRun(t, call+"\nfor range 1_000_000 {}")
		}
		if data, err := os.ReadFile(file); string(data) != "xxx" {
			t.Errorf("got %q, %v", data, err)
		}
	}
}

func TestOnlyTheStepsWithEffectsStay(t *testing.T) {
	n := automatic(t)
	t.Chdir(t.TempDir())
	source := `os.WriteFile("words", []byte("cold warm"), 0o600)
		defer fmt.Println("last", spin)
		f, _ := os.Open("words")
		defer f.Close()
		var words []string
		for lines := bufio.NewScanner(f); lines.Scan(); {
			words = append(words, strings.Fields(lines.Text())...)
		}
		` + heavy + `out, _ := os.Create("count")
		defer out.Close()
		fmt.Fprintln(out, words, spin)
		len(words)`
	if got := n.engineOf(t, source); got != "compiled" || !strings.HasPrefix(n.stdout.String(), "last 0\n") || n.results.String() != "2\n" {
		t.Errorf("the cell was %s, printed %q and showed %q", got, &n.stdout, &n.results)
	}
	if data, err := os.ReadFile("count"); string(data) != "[cold warm] 50000000\n" {
		t.Errorf("got %q, %v", data, err)
	}
	err := n.run("f, _ := os.Open(\"words\")\ndefer f.Close()\nbefore := 1\n"+heavy+"words[2] = \"\"\nafter := 1", time.Minute)
	if err == nil || !strings.Contains(err.Traceback[1], "line 5") || n.run("after", time.Minute) == nil {
		t.Errorf("got %v", err)
	}
	n.mustRun(t, "if !errors.Is(f.Close(), os.ErrClosed) || before != 1 || spin != 100_000_000 { panic(spin) }")
}

func TestInterruptedChildKeepsItsWork(t *testing.T) {
	n := automatic(t)
	n.mustRun(t, `func forever(limit int) { for spin = 0; spin != limit; spin++ { if spin == 1000 { fmt.Println("started") } } }`)
	err := n.runUntil(t, "%%compile\nbegun := true\nlarge := map[int]string{}\nfor i := range 300_000 { large[i] = fmt.Sprint(i) }\nforever(-1)\nnever := true", "started")
	if err == nil || err.Name != "interrupted" {
		t.Fatalf("got %v", err)
	}
	n.mustRun(t, "if spin < 1000 || !begun || len(large) != 300_000 { panic(spin) }")
	if n.run("never", time.Minute) == nil {
		t.Error("a variable was declared after the interrupt")
	}
}

// runUntil runs a cell, and interrupts it once it has printed a word.
func (n *notebook) runUntil(t *testing.T, source, word string) *cell.Error {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	go func() {
		for ctx.Err() == nil && !strings.Contains(n.stdout.String(), word) {
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	_, err := n.engine.Execute(ctx, cell.Cell{Source: source}, n)
	failure, _ := errors.AsType[*cell.Error](err)
	return failure
}

func TestDeadChildChangesNothing(t *testing.T) {
	n := automatic(t)
	for source, want := range map[string]string{
		"var mu sync.Mutex\nmu.Unlock()":                                   "fatal error: sync: unlock of unlocked mutex\n",
		"var all [][]byte\nfor { all = append(all, make([]byte, 1<<26)) }": "out of memory: the cell was stopped when",
	} {
		err := n.run("%%compile\nspin = 1\n"+source, time.Minute)
		if err == nil {
			t.Fatalf("%s did not fail", source)
		}
		if report := strings.Join(err.Traceback, "\n"); !strings.HasPrefix(report, want) || !strings.Contains(report, "variables are unchanged") {
			t.Error(report)
		}
		n.mustRun(t, "if spin != 0 { panic(spin) }")
	}
}

func TestSecondRunRepeatsNoOutput(t *testing.T) {
	n := withCompiler(t, engine.Options{Mode: engine.Compile})
	n.mustRun(t, `fmt.Println("once")
		show.Display("shown")
		time.Sleep(200 * time.Millisecond)
		seven := slices.Values([]int{7})
		fmt.Println(slices.Collect(seven)[0])`)
	if got := n.stdout.String() + n.displays.String() + n.stderr.String(); got != "once\n7\nshown\n" {
		t.Errorf("got %q", got)
	}
}

func TestWithoutToolchain(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	n := newNotebook(t, engine.Options{Mode: engine.Auto})
	for _, source := range []string{"spin := 0\nfor range 1_000_000 { spin++ }", "%%compile\nfmt.Println(spin)"} {
		if got := n.engineOf(t, source); got != "interpreted" {
			t.Errorf("%s was %s", source, got)
		}
	}
	if !strings.Contains(n.stdout.String(), "\n1000000\n") || !strings.Contains(n.stderr.String(), "because there is no go command") {
		t.Errorf("got %q and %q", &n.stdout, &n.stderr)
	}
}

func TestStoredClosuresAreCompiled(t *testing.T) {
	n := automatic(t)
	n.mustRun(t, `
type Ladder struct{ top int }

func (l Ladder) Reached(n int) bool { return n == l.top }

func climb(step int, l Ladder) search.Problem[int] {
	return search.Problem[int]{Next: func(n int) []int { return []int{n + step} }, Goal: l.Reached}
}

ladder, tiles := climb(2, Ladder{10}), puzzles.Tiles("1 2 3 / 4 _ 6 / 7 5 8")
h := tiles.Manhattan`)
	if got := n.engineOf(t, "%%compile\nfmt.Println(search.BFS(ladder).Steps, search.AStar(tiles, h).Steps)"); got != "compiled" || !strings.Contains(n.stdout.String(), "5 2\n") {
		t.Errorf("the cell was %s, and printed %q and %q", got, &n.stdout, &n.stderr)
	}
}

func TestNewClosuresComeBack(t *testing.T) {
	c, err := txtar.ParseFile("testdata/carry-new-closures.txt")
	if err != nil {
		t.Fatal(err)
	}
	if err := warmUp(); err != nil {
		t.Fatal(err)
	}
	runCase(t, newNotebook(t, engine.Options{Mode: engine.Compile, OnStay: func(why error) { t.Error(why) }}), c)
}

// Closures are made, copied and called in cells that either engine runs. A model says what they count.
func TestClosuresShareAcrossEngines(t *testing.T) {
	random, n := rand.New(rand.NewPCG(*handOverSeed, 0)), automatic(t)
	n.mustRun(t, `type Meter struct{ n int }
		func (m *Meter) Next() int { m.n++; return m.n }
		func pair() (a, b func() int) { n := 0; return func() int { n++; return n }, func() int { n++; return n } }
		var fs []func() int`)
	var model []*int
	var want strings.Builder
	for range 12 {
		source := []string{"%%compile\n", "%%interpret\n"}[random.IntN(2)]
		for range 6 {
			switch i, count := random.IntN(max(len(model), 1)), new(int); {
			case len(model) == 0 || random.IntN(6) == 0:
				source, model = source+"{ a, b := pair(); fs = append(fs, a, b) }\n", append(model, count, count)
			case random.IntN(5) == 0:
				source, model[i] = source+fmt.Sprintf("fs[%d] = new(Meter).Next\n", i), count
			case random.IntN(4) == 0:
				source, model = source+fmt.Sprintf("{ f := fs[%d]; fs = append(fs, func() int { return f() }) }\n", i), append(model, model[i])
			default:
				*model[i]++
				source += fmt.Sprintf("fmt.Println(fs[%d]())\n", i)
				fmt.Fprintln(&want, *model[i])
			}
		}
		n.mustRun(t, source)
	}
	if n.stdout.String() != want.String() || n.stderr.String() != "" {
		t.Errorf("got %q and %q, want %q", &n.stdout, &n.stderr, &want)
	}
}

func TestSlowCellIsToldWhy(t *testing.T) {
	n := automatic(t)
	n.mustRun(t, "pipe := make(chan int)")
	_ = n.run("for { spin += len(pipe) }", 2500*time.Millisecond)
	n.mustRun(t, "%%compile\nplain, next := 1, slices.Values([]int{1})")
	const notice = "This cell stays in the slower interpreter, because the variable "
	if got := n.stderr.String(); !strings.HasPrefix(got, notice+"pipe holds a channel.\nA variable") || !strings.Contains(got, notice+"next holds a closure.\n") {
		t.Errorf("got %q", got)
	}
}

func TestCompilerRunsWhatTheInterpreterRefuses(t *testing.T) {
	const source = "type Pos struct{ X int }\ntext, _ := xml.Marshal(Pos{1})\nfmt.Println(string(text))\n"
	n := automatic(t)
	for _, refused := range []string{source, "%%compile\n" + source + "os.Remove(\"\")"} {
		if err := n.run(refused, time.Minute); err == nil || err.Name != "not supported" {
			t.Errorf("got %v", err)
		}
	}
	if n.mustRun(t, "%%compile\n"+source); n.stdout.String() != "<Pos><X>1</X></Pos>\n" {
		t.Errorf("got %q", &n.stdout)
	}
}

func TestUnknownMode(t *testing.T) {
	t.Setenv("SEARCHLAB_ENGINE", "fast")
	if _, err := engine.New(engine.Options{}); err == nil || !strings.Contains(err.Error(), "auto, interpret or compile") {
		t.Errorf("got %v", err)
	}
}

func TestEnginesReportAlike(t *testing.T) {
	cells := []string{
		"var xs []int\nxs[0]++\nn := 1",
		"panic(errors.New(\"one line\"))",
		"\n\nfunc at(i int) int { return xs[i] }\nfmt.Println(1)\nat(2)",
		"func each[T any](list []T, f func(T)) {\nfor _, x := range list {\nf(x)\n}\n}\neach([]int{0}, func(n int) {\n_ = 1 / n\n})",
		"for n := range slices.Values([]int{1}) {\nunused := 0\nat(n)\n}",
		"type Tree[T any] struct{ left *Tree[T] }\nfunc (t *Tree[T]) Depth() int {\nreturn 1 + t.left.Depth()\n}\nnew(Tree[int]).Depth()",
		"func main() {\nfunc() {\nat(3)\n}()\n}",
		"search.BFS(search.Problem[int]{\nNext: func(n int) []int {\nreturn []int{at(n)}\n},\nGoal: func(int) bool { return false },\n})",
		"search.BFS(search.Problem[int]{})",
		"var s fmt.Stringer\nif true {\ns.String()\n}",
		"any(1).(string)",
		"n := 1 << 40\nhuge := make([]int32, n)",
		"log.SetFlags(0)", "log.Fatalln(\"gone\")",
	}
	slow, fast := interpreted(t), withCompiler(t, engine.Options{Mode: engine.Compile})
	defer slow.mustRun(t, "log.SetFlags(log.LstdFlags)")
	report := func(n *notebook, source string) string {
		if err := n.run(source, time.Minute); err != nil {
			return strings.Join(err.Traceback, "\n") + "\n" + n.stderr.String()
		}
		return "no error"
	}
	for _, source := range cells {
		if want, got := report(slow, source), report(fast, source); got != want {
			t.Errorf("compiled:\n%s\ninterpreted:\n%s", got, want)
		}
	}
}
