package core

import "slices"

// An ID numbers a state. States are numbered from 0, in the order met.
type ID = int32

// None is the parent of a root.
const None ID = -1

// A Graph is a state space whose states have numbers. The start is state 0.
// A slice that a method returns is valid until the next call.
type Graph interface {
	IsGoal(ID) bool
	// Next returns the children of a state, in the order to try them.
	Next(ID) []ID
	// Costs returns the costs of the steps that Next last returned.
	Costs() []float64
	// Ask and Collect are Next in two halves: Ask returns the number of children,
	// and Collect those of all the states asked about since it was last called.
	Ask(ID) int
	Collect() []ID
	// Estimate guesses the cost from a state to the nearest goal.
	Estimate(ID) float64
	// Bytes returns the memory that the states take.
	Bytes() int
}

// A node is what a search knows about a state that it has reached.
type node struct {
	parent ID
	depth  int32
}

// A forest holds the best known way to each state, by ID.
type forest struct {
	nodes Array[node] // stored with depth+1, so that the zero node is one not reached
}

func (f *forest) reached(s ID) bool { return s < f.nodes.room && f.nodes.At(s).depth > 0 }
func (f *forest) parent(s ID) ID    { return f.nodes.At(s).parent }
func (f *forest) depth(s ID) int    { return int(f.nodes.At(s).depth) - 1 }
func (f *forest) bytes() int        { return 8 * int(f.nodes.room) }

func (f *forest) reach(s, parent ID, depth int) { *f.nodes.At(s) = node{parent, int32(depth + 1)} }

// path reads the way to a state backwards, and returns it forwards.
func (f *forest) path(s ID) []ID {
	var path []ID
	for ; s != None; s = f.parent(s) {
		path = append(path, s)
	}
	slices.Reverse(path)
	return path
}

func (f *forest) event(kind EventKind, s ID, frontier int) Event {
	depth := f.depth(s)
	return Event{Kind: kind, State: s, Parent: f.parent(s), Depth: int32(depth), Cost: float32(depth), Frontier: int32(frontier)}
}
