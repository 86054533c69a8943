package core

// A Container is where a search keeps the nodes that wait their turn.
type Container string

// The containers.
const (
	Stack         Container = "stack"
	Queue         Container = "queue"
	PriorityQueue Container = "priority queue"
	OnePath       Container = "path"
)

// An EventKind is one thing that a search does.
type EventKind uint8

// Searches with a frontier report Generated and Expanded; searches that keep
// one path report Placed, Pruned and TakenBack. Both report Solved.
const (
	Generated EventKind = iota // put into the frontier, perhaps not for the first time
	Expanded                   // taken out of the frontier
	Placed                     // added to the path; with no Parent, a new round begins
	Pruned                     // just placed, and beyond the bound
	TakenBack                  // removed from the path
	Solved                     // a goal
)

func (k EventKind) String() string {
	return [...]string{"generated", "expanded", "placed", "pruned", "taken back", "solved"}[k]
}

// An Event is one step of a search.
type Event struct {
	Kind           EventKind
	Backward       bool  // done by the half of a bidirectional search that starts at the goal
	State, Parent  ID    // indexes into the trace's states; a root's Parent is None
	Depth          int32 // steps from the root
	Frontier       int32 // size of the container afterwards
	Cost, Estimate float32
}

// A Log is the first events of a search.
type Log struct {
	Container Container
	Events    []Event
	Dropped   int // events that came after the first Limit
	Limit     int
}

func (l *Log) add(e Event) {
	if l.full() {
		l.Dropped++
		return
	}
	l.Events = append(l.Events, e)
}

func (l *Log) full() bool { return len(l.Events) >= l.Limit }

// States returns how many states the events refer to.
func (l *Log) States() ID {
	last := None
	for _, e := range l.Events {
		last = max(last, e.State)
	}
	return last + 1
}

// Visited lists the states that were expanded or placed, in order.
func Visited(events []Event) []ID {
	var visited []ID
	for _, e := range events {
		if e.Kind == Expanded || e.Kind == Placed {
			visited = append(visited, e.State)
		}
	}
	return visited
}
