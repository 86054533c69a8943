package core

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
	// Adopt says that one of the children that Next last returned is the best way
	// to its ID so far. If different states share the ID, that one now stands for it.
	Adopt(child int)
	// Ask and Collect are Next in two halves: Ask returns the number of children,
	// and Collect those of all the states asked about since it was last called.
	Ask(ID) int
	Collect() []ID
	// Estimate guesses the cost from a state to the nearest goal.
	Estimate(ID) float64
	// Bytes returns the memory that the states take.
	Bytes() int
}

// A Tree is a state space seen from one node, the end of a path from the start.
type Tree interface {
	IsGoal() bool
	// Estimate guesses the cost from here to the nearest goal.
	Estimate() float64
	// Branch finds the children, and returns how many there are.
	Branch() int
	// Down extends the path to a child and returns the step's cost. It refuses
	// a child that is pruned or already on the path.
	Down(child int) (cost float64, ok bool)
	// Up takes the last step back.
	Up()
	// KeepState adds the present state to the trace.
	KeepState()
	// KeepPath makes the present path the answer.
	KeepPath()
	// Bytes returns the memory that the path takes.
	Bytes() int
}
