package search

import "searchlab/search/core"

// A Trace is the record of a search, step by step.
type Trace[S any] struct {
	Container Container
	States    []S // what the events' State and Parent index
	Events    []Event
	Dropped   int // events that came after the last one kept
}

// Visited lists the states in the order in which the search went to them.
func (t *Trace[S]) Visited() []S {
	if t == nil {
		panic(core.Misuse("this result has no trace; search with the option search.Record()"))
	}
	var visited []S
	for _, id := range core.Visited(t.Events) {
		visited = append(visited, t.States[id])
	}
	return visited
}

// An Event is one step of a search.
type Event = core.Event

// An EventKind is one thing that a search does.
type EventKind = core.EventKind

// Searches with a frontier report Generated and Expanded; searches that keep
// one path report Placed, Pruned and TakenBack. Both report Solved.
const (
	Generated = core.Generated
	Expanded  = core.Expanded
	Placed    = core.Placed
	Pruned    = core.Pruned
	TakenBack = core.TakenBack
	Solved    = core.Solved
)

// A Container is where a search keeps the nodes that wait their turn.
type Container = core.Container

// The containers. [Traverse] takes the first two.
const (
	Stack         = core.Stack
	Queue         = core.Queue
	PriorityQueue = core.PriorityQueue
	OnePath       = core.OnePath
)
