package core

// An Adapter presents one user's problem in either form. Where its parts return
// an any, it holds a state or a slice of states, of the user's type.
type Adapter interface {
	Graph() StateGraph
	// Tree returns a tree at its start.
	Tree() StateTree
}

// A StateGraph is a Graph that can hand over its states.
type StateGraph interface {
	Graph
	// Reversed returns the graph of the steps taken backwards, with the same IDs.
	Reversed() Graph
	// Goals numbers the goals that the problem lists.
	Goals() []ID
	// States returns a slice of states, and Range those from one ID to before another.
	States([]ID) any
	Range(from, to ID) any
	// Cost adds up the steps of a path.
	Cost(path []ID) float64
}

// A StateTree is a Tree that can hand over its states.
type StateTree interface {
	Tree
	// State returns a slice of one state: the present one, which later moves will not change.
	State() any
	// Answer and Traced return the slices that KeepPath and KeepState made.
	Answer() any
	Traced() any
	// Close goes back to the start.
	Close()
}

// A Setup is all that it takes to make an Adapter.
type Setup struct {
	Space, Heuristic any
	Meter            *Meter
	Options          []Option
	OnlyStepsBack    bool
}
