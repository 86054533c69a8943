package puzzles

import (
	"math"
	"slices"
	"strings"

	"searchlab/search"
)

// A Network is the puzzle of getting from one named place to another along
// roads. Make one with [Graph], [ReadGraph], [Tree] or [Romania]. Its methods
// that change it return a changed copy.
type Network struct {
	// Start is at first the place that was named first. With no Goal, a search
	// visits every place that it can.
	Start, Goal string

	places  []place
	index   map[string]int
	farther map[[2]string]int // by its ends: where a road is in a place's list, if not among the first few
	order   [][2]int          // the ends of the roads, as they were given
	toScale bool              // whether positions are in the units of the costs
}

type place struct {
	name string
	out  []road
	in   []string
	x, y float64 // y grows downwards
}

type road struct {
	to   string
	cost float64
}

// Between returns the network with another start and goal.
func (n Network) Between(start, goal string) Network {
	n.Start, n.Goal = n.places[n.Node(start)].name, n.places[n.Node(goal)].name
	return n
}

// To returns the network with another goal.
func (n Network) To(goal string) Network { return n.Between(n.Start, goal) }

// Places lists the names, in the order in which they were first given.
func (n Network) Places() []string {
	names := make([]string, len(n.places))
	for i, p := range n.places {
		names[i] = p.name
	}
	return names
}

// Node returns the index of a place in Places, whatever its letter case.
func (n Network) Node(name string) int {
	if i, ok := n.index[name]; ok {
		return i
	}
	names := n.Places()
	if i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, strings.TrimSpace(name)) }); i >= 0 {
		return i
	}
	if len(names) > 30 {
		names = append(names[:30], "…")
	}
	panic(mistake("there is no place called %q; there are %s", name, strings.Join(names, ", ")))
}

// Problem has the names as its states, and tries roads in the order given.
func (n Network) Problem() search.Problem[string] {
	appendNext := func(next []string, name string) []string {
		for _, r := range n.place(name).out {
			next = append(next, r.to)
		}
		return next
	}
	p := search.Problem[string]{
		Start:      n.places[n.Node(n.Start)].name,
		Next:       func(name string) []string { return appendNext(nil, name) },
		AppendNext: appendNext,
		Previous:   func(name string) []string { return slices.Clone(n.place(name).in) },
		Goals:      []string{},
		Cost:       n.cost,
	}
	if n.Goal != "" {
		goal := n.places[n.Node(n.Goal)].name
		p.Goal, p.Goals = func(name string) bool { return name == goal }, []string{goal}
	}
	return search.Compiled(p)
}

// place takes a state, which has one spelling only.
func (n *Network) place(name string) *place {
	i, ok := n.index[name]
	if !ok {
		panic(mistake("the place %q is spelt %q", name, n.places[n.Node(name)].name))
	}
	return &n.places[i]
}

// fewRoads are quicker to go through than to look up.
const fewRoads = 16

// road returns the road between two places, or nil.
func (n *Network) road(from *place, to string) *road {
	for i := range min(len(from.out), fewRoads) {
		if from.out[i].to == to {
			return &from.out[i]
		}
	}
	if len(from.out) > fewRoads {
		if i, ok := n.farther[[2]string{from.name, to}]; ok {
			return &from.out[i]
		}
	}
	return nil
}

// cost returns the length of a road, or +Inf if there is none.
func (n *Network) cost(from, to string) float64 {
	if r := n.road(n.place(from), to); r != nil {
		return r.cost
	}
	return math.Inf(1)
}

// StraightLine is the distance to the goal as the crow flies. It is 0 for a
// network with no goal, or whose places have no positions.
func (n Network) StraightLine(name string) float64 {
	if !n.toScale || n.Goal == "" {
		return 0
	}
	from, to := n.places[n.Node(name)], n.places[n.Node(n.Goal)]
	return math.Hypot(from.x-to.x, from.y-to.y)
}

// At returns the network with the positions of its places, as x to the right
// and y upwards, in the units of its costs.
func (n Network) At(positions map[string][2]float64) Network {
	n.places, n.toScale = slices.Clone(n.places), true
	for i := range n.places {
		at, ok := positions[n.places[i].name]
		if !ok {
			panic(mistake("%q has no position", n.places[i].name))
		}
		n.places[i].x, n.places[i].y = at[0], -at[1]
	}
	return n
}

// add makes a new place, and returns its index.
func (n *Network) add(name string) int {
	if n.index == nil {
		n.index, n.farther, n.Start = map[string]int{}, map[[2]string]int{}, name
	}
	n.index[name] = len(n.places)
	n.places = append(n.places, place{name: name})
	return len(n.places) - 1
}

// connect adds a one-way road. Of two between the same places, the cheaper stays.
func (n *Network) connect(from, to int, cost float64) {
	a, b := &n.places[from], &n.places[to]
	if old := n.road(a, b.name); old != nil {
		old.cost = min(old.cost, cost)
		return
	}
	if len(a.out) >= fewRoads {
		n.farther[[2]string{a.name, b.name}] = len(a.out)
	}
	n.order = append(n.order, [2]int{from, to})
	a.out, b.in = append(a.out, road{b.name, cost}), append(b.in, a.name)
}
