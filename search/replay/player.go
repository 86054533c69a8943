package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/search/core"
	"searchlab/search/show"
)

// A player knows how a search stood after some of its events.
type player struct {
	core.Log
	weights core.Priority
	byLayer bool
	twoWay  bool // whether it searches from the goal too

	played   int
	nodes    []node     // by state
	round    core.ID    // the first state of this round of a one-path search
	current  core.ID    // the state at hand
	latest   core.Event // the last event that was not Generated
	solution []core.ID  // if this step found one
	expanded int        // or placed
	waiting  int
	undone   int
	solved   int
}

type node struct {
	role       show.Role // Front, Searched or Wrong; 0 until it is met
	backward   bool
	parent     core.ID
	depth      int32
	entered    int32 // when it last joined the frontier
	taken      int32 // when it will last leave it; 0 for never
	cost, rest float32
}

func newPlayer(weights core.Priority, log core.Log, byLayer bool) *player {
	p := &player{Log: log, weights: weights, byLayer: byLayer, nodes: make([]node, log.States()), current: core.None}
	for i, e := range log.Events {
		if p.twoWay = p.twoWay || e.Backward; e.Kind == core.Expanded {
			p.nodes[e.State].taken = int32(i)
		}
	}
	return p
}

func (p *player) playTo(end int) {
	for ; p.played < end; p.played++ {
		p.play(p.Events[p.played])
	}
}

func (p *player) play(e core.Event) {
	n := &p.nodes[e.State]
	if n.role == show.Front && (e.Kind == core.Generated || e.Kind == core.Expanded) {
		p.waiting--
	}
	switch e.Kind {
	case core.Generated, core.Placed:
		if n.role == 0 || n.backward == e.Backward {
			n.parent, n.depth, n.backward, n.cost, n.rest = e.Parent, e.Depth, e.Backward, e.Cost, e.Estimate
		}
		n.role, n.entered = show.Front, int32(p.played)
		if e.Kind == core.Generated {
			p.waiting++
			return
		}
		if e.Parent == core.None {
			p.round = e.State
		}
		p.current, p.solution = e.State, nil
		p.expanded++
	case core.Expanded:
		n.role, p.current = show.Searched, e.State
		p.expanded++
		if !p.byLayer {
			p.solution = nil
		}
	case core.Pruned:
		n.role = show.Wrong
	case core.TakenBack:
		if n.role != show.Wrong {
			n.role = show.Searched
		}
		if p.solution = nil; e.Parent != core.None {
			p.current = e.Parent
			p.undone++
		}
	case core.Solved:
		p.solution = p.pathThrough(e.State)
		p.solved++
	}
	p.latest = e
}

// pathTo returns the way from a root to s.
func (p *player) pathTo(s core.ID) (path []core.ID) {
	for ; s != core.None && len(path) <= len(p.nodes); s = p.nodes[s].parent {
		path = append(path, s)
	}
	slices.Reverse(path)
	return path
}

// pathThrough returns the solution at s. If a search from the other end has reached s too, it includes that half.
func (p *player) pathThrough(s core.ID) []core.ID {
	path := p.pathTo(s)
	if !p.twoWay {
		return path
	}
	for _, e := range slices.Backward(p.Events[:p.played]) {
		if e.Kind == core.Generated && e.State == s && e.Backward != p.nodes[s].backward {
			half := p.pathTo(e.Parent)
			slices.Reverse(half)
			return append(path, half...)
		}
	}
	return path
}

// role returns how a state is drawn, leaving the solution aside.
func (p *player) role(s core.ID) show.Role {
	switch role := p.nodes[s].role; {
	case s < p.round:
		return 0
	case s == p.current && !p.byLayer && role != show.Wrong:
		return show.Current
	default:
		return role
	}
}

// frontier returns the waiting states, the next one out first.
func (p *player) frontier() (waiting []core.ID) {
	for s, n := range p.nodes {
		if n.role == show.Front {
			waiting = append(waiting, core.ID(s))
		}
	}
	slices.SortFunc(waiting, func(s, t core.ID) int {
		a, b := p.nodes[s], p.nodes[t]
		switch p.Container {
		case core.Queue:
			return cmp.Compare(a.entered, b.entered)
		case core.PriorityQueue: // ties go the way that the search will break them
			return cmp.Or(cmp.Compare(p.priority(s), p.priority(t)),
				cmp.Compare(uint32(a.taken-1), uint32(b.taken-1)), cmp.Compare(a.entered, b.entered))
		}
		return cmp.Compare(b.entered, a.entered)
	})
	return waiting
}

// priority returns what a priority queue orders a state by.
func (p *player) priority(s core.ID) float32 {
	return float32(p.weights.Cost)*p.nodes[s].cost + float32(p.weights.Estimate)*p.nodes[s].rest
}

func short(x float32) string {
	if x >= 1000 {
		return strconv.FormatFloat(float64(x), 'f', 0, 32)
	}
	return strconv.FormatFloat(float64(x), 'g', 3, 32)
}

func (p *player) stepName(step int) string {
	if p.byLayer {
		return "layer " + core.Grouped(step)
	}
	return "step " + core.Grouped(step)
}

// action says what the latest step did.
func (p *player) action(view View) string {
	e, name := p.latest, ""
	if p.current != core.None && view.Spot == nil {
		name = brief(view.Label(int(e.State)))
	}
	switch {
	case p.solution != nil:
		return "solution " + core.Grouped(p.solved)
	case p.current == core.None:
		return "the start"
	case p.byLayer:
		return fmt.Sprintf("the front is %s away", core.Plural(int(e.Depth)+1, "step"))
	case e.Kind == core.Pruned:
		return fmt.Sprintf("cost %s + estimate %s is too much", short(e.Cost), short(e.Estimate))
	case e.Kind == core.TakenBack:
		return fmt.Sprintf("take back, to depth %d", e.Depth-1)
	case e.Kind == core.Placed && e.Parent == core.None:
		return "begin at the start"
	case e.Kind == core.Placed:
		return fmt.Sprintf("go on, to depth %d", e.Depth)
	case name != "":
		return fmt.Sprintf("take out %s, at depth %d", name, e.Depth)
	}
	return fmt.Sprintf("at depth %s", core.Grouped(int(e.Depth)))
}

func (p *player) counts() string {
	if p.Container == core.OnePath {
		return fmt.Sprintf("%s placed, %s taken back", core.Grouped(max(0, p.expanded-1)), core.Grouped(p.undone))
	}
	return fmt.Sprintf("%s taken out, %s waiting", core.Grouped(p.expanded), core.Grouped(p.waiting))
}

// brief returns a label if it is short enough to stand in a sentence or a node.
func brief(label string) string {
	if len([]rune(label)) > 16 || strings.Contains(label, "\n") {
		return ""
	}
	return label
}
