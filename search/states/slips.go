package states

import (
	"slices"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/frontend"
)

// needComparison makes sure that a state met twice will be recognised.
func (r *rules) needComparison() {
	if r.Key == nil && !r.Comparable {
		panic(core.Misuse("states of type %s cannot be compared with ==, so the search cannot tell when it meets one again; "+
			"give the problem a Key, such as func(s %[1]s) string { return fmt.Sprint(s) }, or set Tree if no state repeats", typeName(r.sliceType.Elem())))
	}
	if r.Unchecked || !r.Shares || r.Board != nil {
		return
	}
	defer r.cut(Hand, r.len(Hand))
	first, second := r.children(start, r.next), r.children(start, r.next)
	if second > first && r.len(Hand) == second {
		panic(r.remembering())
	}
	for i := first; i < min(second, first+8); i++ {
		r.needRecognised(Ref{Hand, i}, second)
	}
}

// needSameStart panics if the start, which had children, now has none.
func (r *rules) needSameStart() {
	if first := r.children(start, r.next); first == r.len(Hand) {
		panic(r.remembering())
	}
}

func (r *rules) remembering() error {
	return core.Misuse("Next gave nothing when it was asked about %v again; it need not remember where it has been, "+
		"as the search does that", r.label(start))
}

// needRecognised panics if the Hand, from a place on, has a state with the
// contents of s, and none that is taken for s.
func (r *rules) needRecognised(s Ref, from int) {
	for at := from; at < r.len(Hand); at++ {
		if other := (Ref{Hand, at}); r.Key != nil && r.Key(s) == r.Key(other) || r.Key == nil && r.equal(r.at(s), r.at(other)) {
			return
		}
	}
	for at := from; at < r.len(Hand); at++ {
		switch other := (Ref{Hand, at}); {
		case deep.Diff(r.state(s), r.state(other)) != "":
		case r.Key != nil:
			panic(core.Misuse("Key gives both %q and %q for states with the same contents; "+
				"it must not hold the address in a pointer, or follow the order of a map", r.Key(s), r.Key(other)))
		default:
			r.refuseNaN(s)
			panic(core.Misuse("states of type %s never compare equal, because == compares pointers and Next makes new ones; "+
				"use states without pointers, or give the problem a Key, or set Tree if no state repeats", typeName(r.sliceType.Elem())))
		}
	}
}

func (r *rules) refuseNaN(s Ref) {
	if r.mayBeNaN() {
		r.needEqualsItself(s)
	}
}

func (r *rules) needEqualsItself(s Ref) {
	if !r.equal(r.at(s), r.at(s)) {
		panic(core.Misuse("the state %v holds a NaN, so it never equals itself; was 0 divided by 0?", r.label(s)))
	}
}

// needOneNext panics if Next and AppendNext disagree about the start.
func (r *rules) needOneNext() {
	defer r.cut(Hand, r.len(Hand))
	first := r.children(start, r.Next)
	given := hashInAnyOrder(r.tail(Ref{Hand, first}))
	if second := r.children(start, r.AppendNext); hashInAnyOrder(r.tail(Ref{Hand, second})) != given {
		panic(core.Misuse("Next and AppendNext give different states after %v; a problem needs only one of them", r.label(start)))
	}
}

// needListedGoals panics if Goal denies a state in Goals.
func (r *rules) needListedGoals() {
	for i := range r.len(Goals) {
		if goal := (Ref{Goals, i}); !r.Goal(goal) {
			panic(core.Misuse("Goals lists %v, but Goal says that it is no solution; mend one of the two, or set it to nil", r.label(goal)))
		}
	}
}

// needTrueSteps panics unless Next has each step of a path.
func (g *graph) needTrueSteps(path []core.ID) {
	for i := 1; i < len(path); i++ {
		if !slices.Contains(g.lookAhead(g.ref(path[i-1])), path[i]) {
			panic(core.Misuse("Previous says that %v leads to %v, but Next does not", g.label(g.ref(path[i-1])), g.label(g.ref(path[i]))))
		}
	}
}

// needWholeWayBack panics if a wave from the goals could miss the shortest path:
// if one of the states met is a goal that is not listed, or if Previous lacks
// one of the steps along the path or around the start.
func (g *graph) needWholeWayBack(goals, path []core.ID, budget int) {
	listed := slices.Sorted(slices.Values(goals))
	backward, reached := g.reversed(), map[core.ID]bool{0: true}
	queue := append([]core.ID{0}, path...)
	for i := 0; i < min(len(queue), budget); i++ {
		frontend.Poll()
		s := queue[i]
		if g.IsGoal(s) {
			continue
		}
		for _, child := range slices.Clone(g.Next(s)) {
			if s != 0 || g.Hopeless == nil || !g.Hopeless(start) {
				if !slices.Contains(backward.lookAhead(g.ref(child)), s) {
					panic(core.Misuse("Next says that %v leads to %v, but Previous of the second does not give the first",
						g.label(g.ref(s)), g.label(g.ref(child))))
				}
			}
			if !reached[child] {
				reached[child], queue = true, append(queue, child)
			}
		}
	}
	for s := range g.count {
		if _, ok := slices.BinarySearch(listed, s); !ok && g.IsGoal(s) && (g.Hopeless == nil || !g.Hopeless(g.ref(s))) {
			panic(core.Misuse("Goal says that %v is a solution, but Goals does not list it; Bidirectional needs them all", g.label(g.ref(s))))
		}
	}
}
