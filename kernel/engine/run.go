package engine

import (
	"context"

	"searchlab/kernel/cell"
	"searchlab/kernel/rt"
	"searchlab/search/frontend"
)

// run runs a checked cell, and finishes or abandons its plan.
func (e *Engine) run(ctx context.Context, j *job) (frontend.Bundle, *cell.Error) {
	s := e.session.Load()
	if j.plan.Refusal != nil {
		s.Abandon(j.plan)
		return nil, j.plan.Refusal
	}
	e.announceFollowers(j)
	outcome, failure := e.interpret(ctx, j.plan, rt.NewRun(j.out))
	s.Finish(j.plan, outcome.Done)
	if failure != nil {
		return nil, Report(failure)
	}
	return e.render(ctx, outcome.Results, j.out)
}
