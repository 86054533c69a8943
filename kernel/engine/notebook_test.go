package engine_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"searchlab/kernel/cell"
	"searchlab/kernel/engine"
	"searchlab/search/frontend"
)

// A notebook runs cells in a fresh engine, and is their front end.
type notebook struct {
	engine                            *engine.Engine
	cells                             int
	stdout, stderr, results, displays text
}

type text struct {
	mu sync.Mutex
	b  strings.Builder
}

func (t *text) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.b.Write(p)
}

func (t *text) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.b.String()
}

func (t *text) line(s string) { _, _ = io.WriteString(t, strings.TrimSuffix(s, "\n")+"\n") }

func newNotebook(tb testing.TB, options engine.Options) *notebook {
	e, err := engine.New(options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = e.Close() })
	return &notebook{engine: e}
}

// interpreted returns a notebook whose cells all stay in the interpreter.
func interpreted(tb testing.TB) *notebook {
	return newNotebook(tb, engine.Options{Mode: engine.Interpret})
}

func (n *notebook) Stdout() io.Writer                   { return &n.stdout }
func (n *notebook) Stderr() io.Writer                   { return &n.stderr }
func (n *notebook) Display(b frontend.Bundle, _ string) { n.displays.line(b["text/plain"]) }
func (n *notebook) Update(frontend.Bundle, string)      {}
func (n *notebook) Input(string) (string, error)        { return "", io.EOF }

// run runs a cell, and interrupts it after the time limit.
func (n *notebook) run(source string, limit time.Duration) *cell.Error {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	n.cells++
	result, err := n.engine.Execute(ctx, cell.Cell{Source: source, Number: n.cells}, n)
	if result != nil {
		n.results.line(result["text/plain"])
	}
	failure, _ := errors.AsType[*cell.Error](err)
	return failure
}

func (n *notebook) mustRun(tb testing.TB, source string) {
	tb.Helper()
	if err := n.run(source, 2*time.Minute); err != nil {
		tb.Fatalf("cell %d failed:\n%s", n.cells, strings.Join(err.Traceback, "\n"))
	}
}
