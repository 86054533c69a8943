package search

import (
	"searchlab/search/core"
	"searchlab/search/show"
)

// A PathDrawer is a [Space] with a way of its own to draw a path, such as over a
// map. Given no path, it draws the problem.
type PathDrawer[S any] interface {
	DrawPath(path []S) show.Picture
}

// drawable returns the space if a result needs it for drawing. Others are not
// kept, so that a result is plain data even when the problem holds closures.
func (r *rules[S]) drawable() Space[S] {
	if _, ok := r.space.(PathDrawer[S]); ok {
		return r.space
	}
	return nil
}

// Draw shows where the problem starts.
func (p Problem[S]) Draw() show.Picture { return core.DrawStart(p.Start) }

// Draw shows where the problem starts.
func (p BoardProblem[B, M]) Draw() show.Picture { return core.DrawStart(p.Board) }

// Draw shows the solution and the counts. A state is drawn by its own Draw
// method, or else as a grid if it is one, or else as text.
func (r Result[S]) Draw() show.Picture { return drawResult(&r) }

// drawResult stays out of line, or each cell would compile it four times.
//
//go:noinline
func drawResult[S any](r *Result[S]) show.Picture {
	switch {
	case r.Path == nil && r.Tree && r.Stopped != NotStopped:
		return r.Around(r.DrawState(r.State))
	case r.Space == nil && r.Path == nil:
		return r.Around(show.Picture{})
	case r.Space == nil && r.Tree && core.Pictorial(r.State):
		return r.Around(core.DrawState(r.State)) // it was built up, and shows the way to it
	}
	return r.Around(drawPath(r.Space, r.Path))
}

// DrawState draws one state of the problem that was searched.
func (r Result[S]) DrawState(s S) show.Picture { return drawPath(r.Space, []S{s}) }

//go:noinline
func drawPath[S any](space Space[S], path []S) show.Picture {
	if drawer, ok := space.(PathDrawer[S]); ok {
		return drawer.DrawPath(path)
	}
	if len(path) == 1 {
		return core.DrawState(path[0])
	}
	return show.Sequence(core.DrawStates(path))
}
