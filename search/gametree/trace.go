package gametree

import "slices"

// A Trace is the top of the tree that a search walked.
type Trace struct {
	Nodes []Node // in the order met; the root is first
	Plies int    // the deepest level that is here
	Cut   bool   // whether deeper levels were dropped to bound the size
}

// A Node is one position in a [Trace].
type Node struct {
	Parent      int // an index in Nodes; -1 at the root
	Ply         int
	Move        string // the move that led here
	Turn        Player
	Value       int  // what the search returned; after a cut-off, a bound
	Alpha, Beta int  // on entry; -Infinity and Infinity if there is no bound
	Leaf        bool // evaluated, not expanded
	Pruned      bool // skipped: never entered, so it has no value
	Best        bool // on the principal line
}

const mostTraceNodes = 5000

// A recorder is a board that builds a Trace. When it is full, it drops its deepest level.
type recorder struct {
	Board
	limit   int
	ply     int
	deepest int // the last ply that is recorded
	cut     bool
	records []*record
	path    []*record // by ply
	chosen  record    // the position about to be entered
}

type record struct {
	Node
	parent *record
	index  int
	move   Move
	state  any
}

func newRecorder(b Board, limit int) *recorder {
	return &recorder{Board: b, limit: min(limit, mostTraceNodes), deepest: Infinity}
}

func (r *recorder) Play(m Move) {
	if r.ply < r.deepest {
		r.chosen = record{Node: Node{Move: r.Name(m)}, parent: r.path[r.ply], move: m}
	}
	r.ply++
	r.Board.Play(m)
}

func (r *recorder) Undo(m Move) {
	r.ply--
	r.Board.Undo(m)
}

func (r *recorder) enter(alpha, beta int) {
	if r.ply > r.deepest {
		return
	}
	here := r.chosen
	here.Ply, here.Turn, here.Alpha, here.Beta = r.ply, r.Turn(), max(alpha, -Infinity), beta
	here.state = r.State()
	r.path = append(r.path[:r.ply], &here)
	r.records = append(r.records, &here)
	if len(r.records) > r.limit {
		r.deepest, r.cut = r.plies()-1, true
		r.records = slices.DeleteFunc(r.records, func(n *record) bool { return n.Ply > r.deepest })
	}
}

func (r *recorder) leave(value int, leaf bool) {
	if r.ply <= r.deepest {
		r.path[r.ply].Value, r.path[r.ply].Leaf = value, leaf
	}
}

func (r *recorder) skip(moves []Move) {
	for _, m := range moves {
		if r.ply >= r.deepest {
			return
		}
		r.Play(m)
		r.enter(-Infinity, Infinity)
		r.path[r.ply].Pruned = true
		r.Undo(m)
	}
}

func (r *recorder) plies() (deepest int) {
	for _, n := range r.records {
		deepest = max(deepest, n.Ply)
	}
	return deepest
}

// trace returns the tree with line marked, and the position at each node.
func (r *recorder) trace(line []Move) (*Trace, []any) {
	trace := &Trace{Plies: r.plies(), Cut: r.cut}
	var states []any
	for i, n := range r.records {
		n.index, n.Parent, n.Best = i, -1, true
		if n.parent != nil {
			n.Parent = n.parent.index
			n.Best = n.parent.Best && n.Ply <= len(line) && n.move == line[n.Ply-1]
		}
		trace.Nodes, states = append(trace.Nodes, n.Node), append(states, n.state)
	}
	return trace, states
}
