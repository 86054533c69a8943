package engine

import (
	"context"
	"fmt"
	"strings"
	"time"

	"searchlab/kernel/cell"
	"searchlab/kernel/interpret"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/search/frontend"
	"searchlab/search/show"
)

// patience is how long a stopped cell may take to leave a call that cannot be interrupted.
const patience = 50 * time.Millisecond

// interpret runs a cell's statements in yaegi.
func (e *Engine) interpret(ctx context.Context, j *job, run *rt.Run) (lower.Outcome, *rt.Failure) {
	var outcome lower.Outcome
	statements, err := e.machine.Load(j.plan, j.defers, &outcome)
	if err != nil {
		return outcome, interpret.Failure(err)
	}
	failure := e.supervise(ctx, run, statements)
	return outcome, failure
}

// supervise runs interpreted code until it ends, fails, is interrupted or runs out of memory.
func (e *Engine) supervise(ctx context.Context, run *rt.Run, code func()) *rt.Failure {
	e.runs = append(e.runs, run)
	run.OnLateFailure = func(f *rt.Failure) {
		_, _ = fmt.Fprintln(run.Frontend().Stderr(), strings.Join(report(f).Traceback, "\n"))
	}
	run.Start(code)
	var memory memoryWatch
	defer memory.stop()
	ticker := time.NewTicker(memoryInterval)
	defer ticker.Stop()
	for run.Failure() == nil {
		select {
		case <-run.Finished():
			return run.Failure()
		case <-run.Stopped():
		case <-ctx.Done():
			run.Stop(interrupted())
		case <-ticker.C:
			memory.check(run)
		}
	}
	select {
	case <-run.Finished():
	case <-time.After(patience):
	}
	return run.Failure()
}

// render draws the values of a cell's last expression. That may call the user's methods.
func (e *Engine) render(ctx context.Context, results []any, out frontend.Frontend) (frontend.Bundle, *cell.Error) {
	if len(results) == 0 {
		return nil, nil
	}
	var bundle frontend.Bundle
	failure := e.supervise(ctx, rt.NewRun(out), func() {
		if len(results) == 1 {
			bundle = show.Render(results[0])
			return
		}
		texts := make([]string, len(results))
		for i, result := range results {
			texts[i] = show.Render(result)["text/plain"]
		}
		bundle = frontend.Bundle{"text/plain": strings.Join(texts, " ")}
	})
	if failure != nil {
		return nil, report(failure)
	}
	return bundle, nil
}
