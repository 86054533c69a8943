package core

// Plain breadth-first search may put children in a little late, since they go to
// the back of the queue. So it looks up those of many nodes at once, which hides
// most of the wait for memory. The outcome and the counts stay the same.
const batchSize = 32

// An expansion is a node whose children are yet to be put in.
type expansion struct {
	parent            ID
	children, waiting int
}

// putOff asks for the children of s, and leaves them to catchUp.
func (t *traversal) putOff(s ID) {
	t.pending = append(t.pending, expansion{s, t.graph.Ask(s), t.waiting.len()})
	if len(t.pending) == batchSize || t.waiting.len() == 0 {
		t.catchUp()
	}
}

// catchUp puts in the children that were put off. States are numbered in the
// order met, so a child is new just when it has the next number.
func (t *traversal) catchUp() {
	if len(t.pending) == 0 {
		return
	}
	children, next := t.graph.Collect(), t.unmet
	t.meter.Generated += len(children)
	t.nodes.Reserve(next + ID(len(children)))
	for _, e := range t.pending {
		way := node[struct{}]{parent: e.parent, level: t.nodes.At(e.parent).level + 1}
		for _, child := range children[:e.children] {
			*t.nodes.At(next) = way // written regardless, which is cheaper than a branch
			next += ID(uint32(next-1-child) >> 31)
		}
		children = children[e.children:]
		t.meter.Frontier(e.waiting + int(next-t.unmet))
	}
	*t.nodes.At(next) = node[struct{}]{}
	for ; t.unmet < next; t.unmet++ {
		t.waiting.push(t.unmet)
	}
	t.pending = t.pending[:0]
}
