package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"searchlab/kernel/cell"
	"searchlab/kernel/compile"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
	"searchlab/search/frontend"
)

// A Mode says how cells choose their engine.
type Mode string

// The modes, as SEARCHLAB_ENGINE names them.
const (
	Auto      Mode = "auto"      // interpret a cell, and compile it if it proves heavy
	Interpret Mode = "interpret" // never compile
	Compile   Mode = "compile"   // compile every cell that can be
)

// An ending is how a cell's statements ended, under either engine.
type ending struct {
	lower.Outcome
	failure *rt.Failure
	// building, if positive, is how long a compiled cell took before it could start.
	building time.Duration
	// refused tells that the cell needed the compiler, and did not get it.
	refused bool
}

// run runs a checked cell, and finishes or abandons its plan.
func (e *Engine) run(ctx context.Context, j *job) (frontend.Bundle, *cell.Error) {
	s := e.session.Load()
	if j.plan.Refusal != nil && !slices.Contains(j.magics, "%%compile") {
		s.Abandon(j.plan)
		return nil, j.plan.Refusal
	}
	e.announceFollowers(j)
	for _, remark := range j.plan.Remarks {
		_, _ = fmt.Fprintln(j.out.Stderr(), remark)
	}
	start := time.Now()
	end := e.choose(ctx, j)
	if end.refused {
		s.Abandon(j.plan)
		return nil, j.plan.Refusal
	}
	s.Finish(j.plan, end.Done)
	if slices.Contains(j.magics, "%%time") {
		_, _ = fmt.Fprintln(j.out.Stdout(), timing(time.Since(start), end.building))
	}
	if end.failure != nil {
		return nil, report(end.failure)
	}
	return e.render(ctx, end.Results, j.out)
}

func (e *Engine) modeOf(j *job) Mode {
	mode := e.options.Mode
	for _, magic := range j.magics {
		if magic == "%%compile" || magic == "%%interpret" {
			mode = Mode(magic[2:])
		}
	}
	return mode
}

// choose runs the cell's statements in the engine that suits them.
func (e *Engine) choose(ctx context.Context, j *job) ending {
	mode := e.modeOf(j)
	if mode == Interpret || len(j.plan.Steps) == 0 || mode == Auto && e.options.HandOverAt == nil && compile.IsLight(j.plan) {
		return e.interpretAs(ctx, j, rt.NewRun(j.out))
	}
	j.others, j.start = watchOthers(e.runs), time.Now()
	c, obstacle := e.survey(j.plan, j.others.awake)
	if obstacle != nil {
		if e.isDivisible(j) {
			return e.runInParts(ctx, j)
		}
		return e.stay(ctx, j, j.out, obstacle)
	}
	if mode == Auto {
		return e.try(ctx, j, c)
	}
	b := e.startBuild(ctx, c)
	if <-b.done; ctx.Err() != nil {
		return ending{failure: interrupted()}
	}
	if err := cmp.Or(b.err, j.others.disturbance()); err != nil {
		return e.stay(ctx, j, j.out, err)
	}
	return e.runCompiled(ctx, j, b)
}

func (e *Engine) survey(plan *session.Plan, shared bool) (*compile.Cell, *compile.Obstacle) {
	// The data is copied a few times over on its way.
	return compile.Survey(e.session.Load(), e.machine, plan, compile.Conditions{Limit: memoryLimit() / 2, Shared: shared})
}

func (e *Engine) interpretAs(ctx context.Context, j *job, run *rt.Run) (end ending) {
	if j.plan.Refusal != nil {
		return ending{refused: true}
	}
	end.Outcome, end.failure = e.interpret(ctx, j, run)
	return end
}

// stay interprets a cell that cannot be compiled, and says why if that proves slow.
func (e *Engine) stay(ctx context.Context, j *job, out frontend.Frontend, why error) ending {
	if e.options.OnStay != nil {
		e.options.OnStay(why)
	}
	m := newMeter(j)
	if slices.Contains(j.magics, "%%compile") {
		m.explain(why)
	}
	run := rt.NewRun(out)
	run.OnTick = func() { m.tick(why) }
	defer m.stop()
	return e.interpretAs(ctx, j, run)
}
