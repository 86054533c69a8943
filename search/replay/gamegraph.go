package replay

import (
	"searchlab/search/gametree"
	"searchlab/search/show"
)

// graph draws the game tree as it stands.
func (p *gamePlayer) graph() show.Graph {
	var g show.Graph
	if p.bounded {
		g.Gap = 30
	}
	for i := range p.nodes {
		n := &p.nodes[i]
		node := show.Node{Label: n.label(), Role: p.role(i), Shape: show.Up}
		switch {
		case n.Leaf || n.Ply == p.depth:
			node.Shape = show.Chip
		case n.Turn == gametree.Min:
			node.Shape = show.Down
		}
		if p.bounded && n.entered && len(n.children) > 0 {
			node.Note = "α=" + gametree.FormatValue(n.Alpha) + "\nβ=" + gametree.FormatValue(n.Beta)
		}
		if g.Nodes = append(g.Nodes, node); n.Parent >= 0 {
			g.Edges = append(g.Edges, p.edgeTo(i, node.Role))
		}
	}
	return g
}

func (p *gamePlayer) role(i int) show.Role {
	switch n := p.nodes[i]; {
	case n.Best && p.nodes[0].done:
		return show.Route
	case i == p.steps[p.played-1].node:
		return show.Current
	case n.done:
		return show.Searched
	case n.entered:
		return show.Front
	case n.Pruned && (p.nodes[n.Parent].done || p.role(n.Parent) == show.Faded):
		return show.Faded
	}
	return 0
}

func (p *gamePlayer) edgeTo(i int, role show.Role) show.Edge {
	n := p.nodes[i]
	edge := show.Edge{From: n.Parent, To: i}
	if len(p.nodes) <= namedGameTree && len([]rune(n.Move)) <= 6 {
		edge.Label = n.Move
	}
	switch role {
	case show.Faded:
		parent := &p.nodes[n.Parent]
		edge.Label = "" // the name of the cut needs the room
		if edge.Role = role; p.bounded && !parent.Pruned && parent.children[len(parent.children)-p.prunedBelow(parent)] == i {
			edge.Label = map[gametree.Player]string{gametree.Max: "β cut", gametree.Min: "α cut"}[parent.Turn]
		}
	case show.Route:
		edge.Role = role
	case show.Front, show.Current:
		edge.Role = show.Front
	}
	return edge
}

// label writes what is known of a node's value.
func (n *gameNode) label() string {
	switch {
	case n.done && n.low == n.high:
		return gametree.FormatValue(n.Value)
	case n.done && n.Value >= n.beta:
		return "≥" + gametree.FormatValue(n.Value)
	case n.done:
		return "≤" + gametree.FormatValue(n.Value)
	case n.valued && n.Turn == gametree.Max && n.best > n.alpha:
		return "≥" + gametree.FormatValue(n.best)
	case n.valued && n.Turn == gametree.Min && n.best < n.beta:
		return "≤" + gametree.FormatValue(n.best)
	}
	return n.given
}
