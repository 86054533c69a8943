package states

// tree presents a problem as a [core.Tree]. The Hand holds the start, and then
// the children of each node of the path.
type tree struct {
	*rules
	path      []branch
	here      Ref
	trail     *trail // nil if a path cannot meet itself, or if
	stepsBack bool   // the only repeated state to look for is a node's grandparent
}

// A branch holds the places of a node and of its first child, and the number of
// a child to leave out.
type branch struct{ at, children, skipped int }

func newTree(r *rules, stepsBack bool) *tree {
	t := &tree{rules: r, here: start, stepsBack: stepsBack, path: append(make([]branch, 0, 16), branch{children: 1})}
	if !r.Tree && !stepsBack {
		t.trail = &trail{rules: r}
		t.trail.enter(start.At)
	}
	return t
}

func (t *tree) IsGoal() bool      { return t.Goal(t.here) }
func (t *tree) Estimate() float64 { return t.estimate(t.here) }
func (t *tree) KeepState()        { t.push(traced, t.here) }
func (t *tree) present() any      { return t.one(t.here) }
func (t *tree) close()            {}

func (t *tree) Branch() int {
	depth := len(t.path) - 1
	b := &t.path[depth]
	t.cut(Hand, b.children)
	t.children(t.here, t.next)
	count := t.len(Hand) - b.children
	if b.skipped = count; t.stepsBack && depth > 0 {
		before := t.at(Ref{Hand, t.path[depth-1].at})
		for i := range count {
			if t.equal(t.at(Ref{Hand, b.children + i}), before) {
				b.skipped = i
				return count - 1
			}
		}
	}
	return count
}

func (t *tree) Down(child int) (float64, bool) {
	last := &t.path[len(t.path)-1]
	if child >= last.skipped {
		child++
	}
	from, to := t.here, Ref{Hand, last.children + child}
	if t.Hopeless != nil && t.Hopeless(to) || t.trail != nil && !t.trail.enter(to.At) {
		return 0, false
	}
	t.here, t.path = to, append(t.path, branch{at: to.At, children: t.len(Hand)})
	if t.Costs == nil {
		return 1, true
	}
	return t.stepCost(from, to), true
}

func (t *tree) Up() {
	last := len(t.path) - 1
	t.cut(Hand, t.path[last].children)
	t.here.At, t.path = t.path[last-1].at, t.path[:last]
	if t.trail != nil {
		t.trail.leave()
	}
}

func (t *tree) KeepPath() {
	t.cut(answer, 0)
	for _, b := range t.path {
		t.push(answer, Ref{Hand, b.at})
	}
}

func (t *tree) Bytes() int {
	return t.stateBytes()*(t.len(Hand)+t.len(traced)) + 24*len(t.path) + t.trail.bytes()
}
