package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"searchlab/kernel/rt"
	"searchlab/kernel/session"
)

// runInParts runs a cell of which only some steps must stay in the interpreter, such as
// those that read or write a file. Each stretch between them chooses its own engine.
func (e *Engine) runInParts(ctx context.Context, whole *job) (end ending) {
	defers := new(rt.Defers)
	for steps := len(whole.plan.Steps); end.Done < steps && end.failure == nil; {
		if ctx.Err() != nil {
			end.failure = interrupted()
			break
		}
		part := *whole
		length, why := e.nextPart(whole.plan.Part(end.Done, steps))
		part.plan, part.defers = whole.plan.Part(end.Done, end.Done+length), defers
		var last ending
		if why != nil {
			last = e.stay(ctx, &part, part.out, why)
		} else {
			last = e.choose(ctx, &part)
		}
		end.Done, end.Results, end.failure = end.Done+last.Done, last.Results, last.failure
		end.building += last.building
	}
	if end.failure == nil || !end.failure.SkipsDefers {
		if ctx.Err() != nil { // the deferred calls of an interrupted cell have a moment to run
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), patience)
			defer cancel()
		}
		end.failure = cmp.Or(end.failure, e.supervise(ctx, rt.NewRun(whole.out), defers.Run))
	}
	return end
}

// isDivisible reports whether a cell may run in parts. Goroutines would outlive theirs.
func (e *Engine) isDivisible(j *job) bool {
	return j.defers == nil && len(j.plan.Steps) > 1 && !slices.Contains(j.magics, "%%compile") &&
		!e.machine.Types.Concurrent && j.plan.IsDivisible()
}

var errDefers = errors.New("it defers a call")

// nextPart returns how many steps to run together, and what keeps them in the interpreter, if anything does.
func (e *Engine) nextPart(rest *session.Plan) (length int, why error) {
	for length < len(rest.Steps) && !rest.Defers(length) {
		length++
	}
	if length == 0 {
		return 1, errDefers
	}
	if _, obstacle := e.survey(rest.Part(0, length), false); obstacle != nil {
		if obstacle.Step == 0 {
			return 1, obstacle
		}
		return obstacle.Step, nil
	}
	return length, nil
}
