package search

import "searchlab/search/core"

func newTree[S any](r *rules[S]) core.StateTree {
	r.begin()
	t := &tree[S]{rules: r, nodes: []S{r.problem.Start}, path: []branch{{at: 0, children: 1}}}
	if !r.problem.Tree && !r.onlyStepsBack {
		t.trail = &trail[S]{rules: r}
		t.trail.enter(&r.problem.Start)
	}
	return t
}

// searchTree runs an algorithm that keeps one path.
func searchTree[S any](r *rules[S], algorithm func(core.Tree, *core.Meter)) Result[S] {
	return walk(r, func(t core.StateTree) { algorithm(t, r.meter) })
}

func walk[S any](r *rules[S], algorithm func(core.StateTree)) Result[S] {
	defer r.meter.Close()
	r.needGoal()
	if r.problem.Impossible != "" {
		return r.result(nil, nil)
	}
	t := treeOf(r)
	algorithm(t)
	result := r.result(t.Answer().([]S), t.Traced().([]S))
	if !result.Found && result.Stopped != NotStopped {
		result.State = t.State().([]S)[0]
	}
	t.Close()
	return result
}

// tree presents a Problem as a [core.StateTree].
type tree[S any] struct {
	rules          *rules[S]
	nodes          []S // the start, then the children of each node of the path
	path           []branch
	trail          *trail[S] // nil if a path cannot meet itself
	answer, traced []S
}

// A branch holds the places of a node and of its first child in tree.nodes.
type branch struct{ at, children int }

func (t *tree[S]) here() *S          { return &t.nodes[t.path[len(t.path)-1].at] }
func (t *tree[S]) State() any        { return []S{*t.here()} }
func (t *tree[S]) IsGoal() bool      { return t.rules.problem.Goal(*t.here()) }
func (t *tree[S]) Estimate() float64 { return t.rules.estimate(t.here()) }
func (t *tree[S]) KeepState()        { t.traced = append(t.traced, *t.here()) }
func (t *tree[S]) Answer() any       { return t.answer }
func (t *tree[S]) Traced() any       { return t.traced }
func (t *tree[S]) Close()            {}

func (t *tree[S]) Branch() int {
	depth := len(t.path) - 1
	first := t.path[depth].children
	t.nodes = t.rules.children(t.nodes[:first], t.here())
	if t.rules.onlyStepsBack && depth > 0 {
		t.drop(first, &t.nodes[t.path[depth-1].at])
	}
	return len(t.nodes) - first
}

// drop removes a state from among the newest children.
func (t *tree[S]) drop(first int, s *S) {
	kept := first
	for i := first; i < len(t.nodes); i++ {
		if !sameState(t.rules.shape, &t.nodes[i], s) {
			t.nodes[kept] = t.nodes[i]
			kept++
		}
	}
	t.nodes = t.nodes[:kept]
}

func (t *tree[S]) Down(child int) (float64, bool) {
	r, last := t.rules, t.path[len(t.path)-1]
	to := &t.nodes[last.children+child]
	if r.hopeless != nil && r.hopeless(*to) || t.trail != nil && !t.trail.enter(to) {
		return 0, false
	}
	t.path = append(t.path, branch{last.children + child, len(t.nodes)})
	if r.problem.Cost == nil {
		return 1, true
	}
	return r.cost(&t.nodes[last.at], to), true
}

func (t *tree[S]) Up() {
	t.nodes = t.nodes[:t.path[len(t.path)-1].children]
	t.path = t.path[:len(t.path)-1]
	if t.trail != nil {
		t.trail.leave()
	}
}

func (t *tree[S]) KeepPath() {
	t.answer = nil
	for _, b := range t.path {
		t.answer = append(t.answer, t.nodes[b.at])
	}
}

func (t *tree[S]) Bytes() int {
	each := t.rules.shape.Size
	if t.rules.guard != nil {
		each += t.rules.guard.Outside
	}
	bytes := each*(len(t.nodes)+len(t.traced)) + 16*len(t.path)
	if t.trail != nil {
		bytes += t.trail.bytes()
	}
	return bytes
}
