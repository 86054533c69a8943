package search

import "searchlab/search/core"

// A Result is what a search found and what it took. There are three outcomes:
// Found is true; Stopped names a limit; or neither, and there is no solution.
//
// From its [Summary] it has the fields Algorithm, Found, Stopped, Note, Steps,
// Cost, Solutions, Expanded, Generated, PeakFrontier, Memory and Time.
type Result[S any] struct {
	Summary
	// Path leads from the start to the solution, and includes both.
	Path []S
	// State is the solution. Without one it is the start, or where a search
	// that keeps one path was when a limit stopped it.
	State S
	// Trace is nil without the option [Record].
	Trace *Trace[S]
	// Space is what was searched, if it has a way of its own to be drawn.
	Space Space[S]
}

// A Summary is the part of a [Result] that does not depend on the type of state.
type Summary = core.Summary

// A Stop tells why a search ended before it had its answer.
type Stop = core.Stop

// The reasons to stop.
const (
	NotStopped  = core.NotStopped
	NodeLimit   = core.NodeLimit
	DepthLimit  = core.DepthLimit
	TimeLimit   = core.TimeLimit
	MemoryLimit = core.MemoryLimit
	Cancelled   = core.Cancelled
)
