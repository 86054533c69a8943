package search

import (
	"searchlab/search/core"
	"searchlab/search/show"
)

// A pathDrawer is a [Space] with a way of its own to draw a path, such as over a
// map. Given no path, it draws the problem.
type pathDrawer[S any] interface {
	DrawPath(path []S) show.Picture
}

// drawable returns the space if a result needs it for drawing. Others are not
// kept, so that a result is plain data even when the problem holds closures.
func drawable[S any](space Space[S]) Space[S] {
	if _, ok := space.(pathDrawer[S]); ok {
		return space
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
	path := r.Path
	if core.StateSaysAll(&r.Summary, r.State, r.Space != nil) {
		path = []S{r.State}
	}
	return core.DrawResult(&r.Summary, drawPath(r.Space, path))
}

//go:noinline
func drawPath[S any](space Space[S], path []S) show.Picture {
	if drawer, ok := space.(pathDrawer[S]); ok {
		return drawer.DrawPath(path)
	}
	return core.DrawPath(path)
}
