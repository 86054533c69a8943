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
	costs   map[[2]int]float64 // by the places at a road's ends
	toScale bool               // whether positions are in the units of the costs
}

type place struct {
	name    string
	out, in []int
	x, y    float64 // y grows downwards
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
	p := search.Problem[string]{
		Start:    n.places[n.Node(n.Start)].name,
		Next:     func(name string) []string { return n.ends(n.places[n.Node(name)].out) },
		Previous: func(name string) []string { return n.ends(n.places[n.Node(name)].in) },
		Goals:    []string{},
		Cost:     func(from, to string) float64 { return n.cost(n.Node(from), n.Node(to)) },
	}
	if n.Goal != "" {
		goal := n.places[n.Node(n.Goal)].name
		p.Goal, p.Goals = func(name string) bool { return name == goal }, []string{goal}
	}
	return search.Compiled(p)
}

func (n Network) ends(roads []int) []string {
	names := make([]string, len(roads))
	for i, end := range roads {
		names[i] = n.places[end].name
	}
	return names
}

// cost returns the length of a road, or +Inf if there is none.
func (n Network) cost(from, to int) float64 {
	if cost, ok := n.costs[[2]int{from, to}]; ok {
		return cost
	}
	return math.Inf(1)
}

// StraightLine is the distance to the goal as the crow flies. It is 0 for a
// network whose places have no positions.
func (n Network) StraightLine(name string) float64 {
	if !n.toScale {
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

// add returns the index of a place, and makes the place if it is new.
func (n *Network) add(name string) int {
	if n.index == nil {
		n.index, n.costs, n.Start = map[string]int{}, map[[2]int]float64{}, name
	}
	if _, ok := n.index[name]; !ok {
		n.index[name] = len(n.places)
		n.places = append(n.places, place{name: name})
	}
	return n.index[name]
}

// connect adds a one-way road. Of two between the same places, the cheaper stays.
func (n *Network) connect(from, to int, cost float64) {
	old := n.cost(from, to)
	if math.IsInf(old, 1) {
		n.places[from].out = append(n.places[from].out, to)
		n.places[to].in = append(n.places[to].in, from)
	}
	n.costs[[2]int{from, to}] = min(old, cost)
}
