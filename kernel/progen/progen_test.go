package progen

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"searchlab/kernel/cell"
	"searchlab/kernel/engine"
	"searchlab/search/frontend"
)

var (
	count = flag.Uint64("programs", 40, "how many programs to compare, such as 5000")
	first = flag.Uint64("first", 0, "the seed of the first program; with -programs 1, a failure shows its source")
)

const programsPerBuild = 200

func TestASeedGivesOneProgram(t *testing.T) {
	if once, again, other := Generate(1), Generate(1), Generate(2); once != again || once.Statements == other.Statements {
		t.Error("programs do not follow their seeds")
	}
}

func TestInterpreterAgreesWithCompiler(t *testing.T) {
	for start, end := *first, *first+*count; start < end; start += programsPerBuild {
		var programs []Program
		for seed := start; seed < min(end, start+programsPerBuild); seed++ {
			programs = append(programs, Generate(seed))
		}
		for i, want := range compiled(t, programs) {
			seed := start + uint64(i)
			cells := cellsOf(programs[i], seed)
			if got := interpreted(t, cells); got != want {
				t.Errorf("seed %d: %s", seed, firstDifference(got, want))
				if *count == 1 {
					t.Log("\n" + strings.Join(cells, "\n// Next cell.\n"))
				}
			}
		}
	}
}

// cellsOf lays a program out in one of the ways that a notebook can.
func cellsOf(p Program, seed uint64) []string {
	switch seed % 3 {
	case 0:
		return []string{"package main\n" + p.Declarations + "\nfunc main() {\n" + p.Statements + "}"}
	case 1:
		return []string{p.Declarations + p.Statements}
	}
	return []string{p.Declarations, p.Statements}
}

// compiled returns what each program prints when the Go compiler builds it.
func compiled(t *testing.T, programs []Program) []string {
	t.Helper()
	const separator = "=== end of program\n"
	var source, calls strings.Builder
	source.WriteString("package main\n" + Imports)
	for _, p := range programs {
		fmt.Fprintf(&source, "%s\nfunc run%s() {\n%s}\n", p.Declarations, p.Suffix, p.Statements)
		fmt.Fprintf(&calls, "run%s()\nfmt.Print(%q)\n", p.Suffix, separator)
	}
	file := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(file, fmt.Appendf(nil, "%sfunc main() {\n%s}\n", &source, &calls), 0o644); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	run := exec.CommandContext(t.Context(), "go", "run", "-gcflags=-N -l", file)
	run.Stderr = &stderr
	out, err := run.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return strings.Split(string(out), separator)[:len(programs)]
}

// interpreted returns what the cells print in a fresh engine, followed by any error.
func interpreted(t *testing.T, cells []string) string {
	t.Helper()
	e, err := engine.New(engine.Options{Mode: engine.Interpret})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = e.Close() }()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	out := &recorder{Frontend: frontend.Terminal}
	for i, source := range cells {
		if _, err := e.Execute(ctx, cell.Cell{Source: source, Number: i + 1}, out); err != nil {
			return out.text.String() + strings.Join(err.(*cell.Error).Traceback, " | ")
		}
	}
	return out.text.String()
}

type recorder struct {
	frontend.Frontend
	mu   sync.Mutex
	text strings.Builder
}

func (r *recorder) Stdout() io.Writer { return r }

func (r *recorder) Write(b []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.text.Write(b)
}

func firstDifference(got, want string) string {
	gotLines, wantLines := strings.Split(got+"\n(the end)", "\n"), strings.Split(want+"\n(the end)", "\n")
	i := 0
	for i < min(len(gotLines), len(wantLines))-1 && gotLines[i] == wantLines[i] {
		i++
	}
	return fmt.Sprintf("line %d of the output is\n%s\nwant\n%s", i+1, gotLines[i], wantLines[i])
}
