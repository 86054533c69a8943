package engine

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"searchlab/kernel/compile"
	"searchlab/kernel/compile/child"
	"searchlab/kernel/rt"
)

// compiledDepth is the deepest recursion of a compiled cell, whose frames are
// small. It lets a flood fill cover a map of a million squares.
const compiledDepth = 1_100_000

// A build makes a cell's executable in the background.
type build struct {
	cold chan struct{} // closed if it has to wait for the warm-up
	done chan struct{} // closed when the fields below are set

	program    *compile.Program
	executable string
	err        error
}

func (e *Engine) startBuild(ctx context.Context, c *compile.Cell) *build {
	b := &build{cold: make(chan struct{}), done: make(chan struct{})}
	e.builder.Prepare()
	go func() {
		defer close(b.done)
		if b.err = e.builder.Ready(ctx, false); errors.Is(b.err, compile.ErrCold) {
			close(b.cold)
			b.err = e.builder.Ready(ctx, true)
		}
		if b.err == nil {
			b.program, b.err = c.Program()
		}
		if b.err == nil {
			b.executable, b.err = e.builder.Build(ctx, b.program.Source)
		}
	}()
	return b
}

// runCompiled runs a cell that has been built. If its variables cannot come back,
// the interpreter runs it again, without showing the same output twice.
func (e *Engine) runCompiled(ctx context.Context, j *job, b *build) ending {
	building := max(time.Since(j.start), 1)
	shown := &transcript{Frontend: j.out}
	held := newHolder(shown, nil)
	outcome, err := b.program.Run(ctx, b.executable, child.Limits{Depth: compiledDepth, Memory: memoryLimit(), Goroutines: rt.MaxGoroutines()}, held)
	if err != nil {
		held.claim()
		return e.stay(ctx, j, shown.replay(), err)
	}
	held.open()
	return ending{Outcome: outcome.Outcome, failure: failureOf(outcome), building: building}
}

// failureOf words a compiled cell's failure as the interpreter does.
func failureOf(o compile.Outcome) *rt.Failure {
	var f *rt.Failure
	switch o.Cause {
	case child.Finished:
		return nil
	case child.Panicked:
		f = &rt.Failure{Name: "panic", Message: o.Message, Frames: o.Frames}
	case child.Interrupted:
		f = interrupted()
	case child.Exited:
		f = rt.Exited(o.Message)
	case child.TooDeep:
		var function string
		if len(o.Frames) > 0 {
			function = cmp.Or(o.Frames[0].Function, "the cell")
		}
		f = rt.TooDeep(function)
	case child.TooLarge:
		f = rt.CannotAllocate(o.Message)
	case child.OutOfMemory:
		f = outOfMemory()
	case child.Crowded:
		f = rt.Crowded()
	case child.Crashed:
		f = &rt.Failure{Name: "fatal error", Message: o.Message, Frames: o.Frames}
		if strings.HasPrefix(o.Message, "concurrent map") {
			f = rt.SharedMap()
		}
	}
	if o.Unchanged {
		f.Details = append(f.Details, "The variables are unchanged: they are as they were before this cell.")
	}
	return f
}
