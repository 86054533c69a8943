// Package states stands between a user's problem and the algorithms of package
// core. It holds the states, calls the problem's functions on them, checks the
// answers for slips, and presents it all as a [core.Graph] or a [core.Tree].
//
// It has no type parameters, and handles a state as a run of memory. So a new
// type of state leaves a notebook next to nothing to compile or interpret.
package states
