// Package engine takes a cell all its way: check, choose an engine, run, report.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/kernel/compile"
	"searchlab/kernel/interpret"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
	"searchlab/search/frontend"
	"searchlab/stdlib/adapt"
)

// Options configure an engine.
type Options struct {
	// Mode is by default that of the environment variable SEARCHLAB_ENGINE, or else [Auto].
	Mode Mode
	// HandOverAt, for tests, makes [Auto] hand each cell over after as many steps as it returns.
	HandOverAt func() int
	// OnStay, for tests, hears why a cell could not be compiled.
	OnStay func(why error)
}

// An Engine runs the cells of one notebook. It is a [cell.Runner].
type Engine struct {
	options Options
	builder compile.Builder
	heavy   map[string]bool // the cells that were handed over, by the names in their statements
	session atomic.Pointer[session.Session]
	machine *interpret.Machine
	runs    []*rt.Run // those that may still have goroutines
}

// prepareProcess sets what all the engines of a process share.
var prepareProcess = sync.OnceFunc(func() {
	frontend.SetHost(rt.Host{})
	adapt.Exit = rt.Exit
	rt.MaxAllocation = memoryLimit()
})

// New returns an engine with no definitions.
func New(options Options) (*Engine, error) {
	options.Mode = cmp.Or(options.Mode, Mode(strings.ToLower(strings.TrimSpace(os.Getenv("SEARCHLAB_ENGINE")))), Auto)
	if !slices.Contains([]Mode{Auto, Interpret, Compile}, options.Mode) {
		return nil, fmt.Errorf("SEARCHLAB_ENGINE is %q; it must be auto, interpret or compile", options.Mode)
	}
	prepareProcess()
	e := &Engine{heavy: map[string]bool{}, options: options}
	e.reset()
	return e, nil
}

func (e *Engine) reset() {
	for _, run := range e.runs {
		run.Stop(&rt.Failure{Name: "interrupted", Message: "the notebook was reset"})
	}
	s := session.New()
	e.session.Store(s)
	e.machine, e.runs = interpret.New(s), nil
}

// Close implements [cell.Runner].
func (e *Engine) Close() error {
	e.reset()
	return e.builder.Close()
}

// Definitions returns the notebook's definitions. It may be called while a cell runs.
func (e *Engine) Definitions() []*check.Def { return e.session.Load().Defs() }

// Execute implements [cell.Runner].
func (e *Engine) Execute(ctx context.Context, c cell.Cell, out frontend.Frontend) (_ frontend.Bundle, err error) {
	defer func() {
		if p := recover(); p != nil { // a fault of the kernel's own need not cost the user's variables
			err = report(&rt.Failure{Name: "internal error", Message: fmt.Sprintf("this cell met a fault in searchlab: %v\n%s", p, debug.Stack())})
		}
	}()
	result, failure := e.execute(ctx, c, out)
	if failure != nil {
		return nil, failure
	}
	return result, nil
}

func (e *Engine) execute(ctx context.Context, c cell.Cell, out frontend.Frontend) (frontend.Bundle, *cell.Error) {
	c, magics, err := e.takeMagics(c, out)
	if err != nil {
		return nil, err
	}
	s := e.session.Load()
	plan, err := s.Prepare(c)
	if err != nil {
		return nil, err
	}
	adapt.DiscardInput()
	e.runs = slices.DeleteFunc(e.runs, func(r *rt.Run) bool { return r.Goroutines() == 0 })
	e.machine.Begin(plan)
	defer e.machine.End(plan)
	return e.run(ctx, &job{plan: plan, magics: magics, out: out})
}

// A job is a checked cell on its way to an engine.
type job struct {
	plan   *session.Plan
	magics []string // the cell's own, such as "%%time"
	out    frontend.Frontend
	others others
	start  time.Time // of the choice of engine
	// defers, if not nil, makes the job a part of a cell, and collects that cell's deferred calls.
	defers *rt.Defers
}
