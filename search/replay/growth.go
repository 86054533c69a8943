package replay

import (
	"slices"
	"strings"
	"unicode/utf8"

	"searchlab/search/core"
	"searchlab/search/show"
)

// A growth draws a search as its tree, beside the state at hand and the container.
type growth struct {
	*player
	view  View
	trees map[core.ID]*searchTree // by the first state of a round; nil for one too large to draw
	shown []core.Event
}

// A searchTree holds every node that a round will reach, so that none moves as it grows.
type searchTree struct {
	show.Graph
	states []core.ID // by node
}

const (
	largestTree   = 150
	deepestTree   = 16 // beside a picture of the state, a deeper tree is a long thread that adds little
	picturedTree  = 30 // a tree of more nodes has labels, not pictures
	picturedDepth = 10 // and so has a deeper one, where they would be too small to read
)

func newGrowth(p *player, view View, shown []core.Event) *growth {
	return &growth{player: p, view: view, shown: shown, trees: map[core.ID]*searchTree{}}
}

func (g *growth) draw() show.Picture {
	state := g.view.State(int(max(g.current, g.Events[0].State)))
	if _, known := g.trees[g.round]; !known {
		g.trees[g.round] = g.newTree()
	}
	tree := g.trees[g.round]
	if tree == nil {
		if state.IsText() && g.current != core.None {
			state = g.drawWay(state)
		}
		return g.withContainer(g.view, state, show.Picture{}, show.Picture{})
	}
	if state.IsText() && brief(state.String()) != "" {
		state = show.Picture{} // its node says as much
	}
	return g.withContainer(g.view, g.drawTree(tree), state, g.legend())
}

// drawWay returns the last steps of the way to a state that is only text, if those fit a line or two.
func (g *growth) drawWay(state show.Picture) show.Picture {
	const shown = 8
	way := g.solution
	if way == nil {
		for s := g.current; s != core.None && len(way) <= shown; s = g.nodes[s].parent {
			way = slices.Insert(way, 0, s)
		}
	}
	var names []string
	for _, s := range way[max(0, len(way)-shown):] {
		if names = append(names, brief(g.view.State(int(s)).String())); names[len(names)-1] == "" {
			return state
		}
	}
	if len(way) > shown {
		names[0] = "…"
	}
	return show.Text(strings.Join(names, " → "))
}

// newTree returns the tree of the present round, or nil if it is too large or has several roots.
func (g *growth) newTree() *searchTree {
	t, pictured := &searchTree{}, !g.view.State(int(g.round)).IsText()
	index, parents, depth := map[core.ID]int{}, map[core.ID]core.Event{}, int32(0)
	for _, e := range g.shown {
		if e.Kind != core.Generated && e.Kind != core.Placed || e.State < g.round {
			continue
		}
		if e.Parent == core.None && len(t.states) > 0 && g.Container == core.OnePath {
			break
		}
		if _, known := index[e.State]; !known {
			index[e.State], t.states = len(t.states), append(t.states, e.State)
		}
		depth = max(depth, e.Depth)
		if parents[e.State] = e; len(t.states) > largestTree || e.Backward || pictured && e.Depth > deepestTree {
			return nil
		}
	}
	// Where labels are long, the picture beside the tree says it better.
	labelled := !pictured || utf8.RuneCountInString(g.view.name(t.states[len(t.states)/2])) <= 12
	for i, s := range t.states {
		var n show.Node
		if labelled {
			n.Label = g.view.name(s)
		}
		if len(t.states) <= picturedTree && depth <= picturedDepth && (g.Container == core.OnePath || brief(g.view.Label(int(s))) == "") {
			if p := g.view.State(int(s)); !p.IsText() {
				n.Picture = p
			}
		}
		if t.Nodes = append(t.Nodes, n); parents[s].Parent != core.None {
			t.Edges = append(t.Edges, show.Edge{From: index[parents[s].Parent], To: i})
		}
	}
	if g.Container == core.Stack { // it was given the children last first
		slices.Reverse(t.Edges)
	}
	return t
}

func (g *growth) drawTree(t *searchTree) show.Picture {
	graph := show.Graph{Nodes: slices.Clone(t.Nodes), Edges: slices.Clone(t.Edges)}
	for i, s := range t.states {
		n := &graph.Nodes[i]
		switch n.Role = g.role(s); {
		case slices.Contains(g.solution, s):
			n.Role = show.Route
		case n.Role == 0:
			n.Role = show.Faded
		case g.Container == core.PriorityQueue:
			n.Note = short(g.priority(s))
		}
	}
	for i, e := range graph.Edges {
		if role := graph.Nodes[e.To].Role; role == show.Faded || role == show.Route {
			graph.Edges[i].Role = role
		}
	}
	return graph.Draw()
}
