package puzzles

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/search/core"
	"searchlab/search/show"
)

// Graph returns the places and the roads, to draw on. [Network.Node] indexes its nodes.
func (n Network) Graph() show.Graph {
	var graph show.Graph
	weighted := false
	for _, p := range n.places {
		for _, r := range p.out {
			weighted = weighted || r.cost != 1
			graph.Directed = graph.Directed || n.cost(r.to, p.name) != r.cost
		}
	}
	for from, p := range n.places {
		graph.Nodes = append(graph.Nodes, show.Node{Label: p.name, X: p.x, Y: p.y})
		for _, r := range p.out {
			if edge := (show.Edge{From: from, To: n.index[r.to]}); graph.Directed || from <= edge.To {
				if weighted {
					edge.Label = core.Number(r.cost)
				}
				graph.Edges = append(graph.Edges, edge)
			}
		}
	}
	if n.Goal != "" {
		graph.Nodes[n.Node(n.Goal)].Role = show.Goal
	}
	if n.Start != "" {
		graph.Nodes[n.Node(n.Start)].Role = show.Start
	}
	return graph
}

// String lists the roads, as [Graph] reads them.
func (n Network) String() string {
	cost := func(ends [2]int) float64 { return n.cost(n.places[ends[0]].name, n.places[ends[1]].name) }
	costs := slices.ContainsFunc(n.order, func(ends [2]int) bool { return cost(ends) != 1 }) ||
		slices.ContainsFunc(n.places, func(p place) bool { return strings.ContainsAny(p.name, " ,;:=") })
	var lines []string
	for i := 0; i < len(n.order); i++ {
		ends, format := n.order[i], "%s -> %s: %s"
		from, to := n.places[ends[0]].name, n.places[ends[1]].name
		if back := [2]int{ends[1], ends[0]}; i+1 < len(n.order) && n.order[i+1] == back && cost(back) == cost(ends) {
			if i, format = i+1, "%s - %s: %s"; strings.ContainsAny(from+to, ",;") {
				format = "\"%s\"\t\"%s\"\t%s"
			}
		}
		line := fmt.Sprintf(format, from, to, strconv.FormatFloat(cost(ends), 'f', -1, 64))
		if !costs {
			line = strings.TrimSuffix(line, ": 1")
		}
		lines = append(lines, line)
	}
	return cmp.Or(strings.Join(lines, "\n"), n.Start)
}

// Draw shows the network.
func (n Network) Draw() show.Picture { return n.Graph().Draw() }

// DrawPath shows a path through the network.
func (n Network) DrawPath(path []string) show.Picture {
	graph, taken := n.Graph(), map[[2]int]bool{}
	for i, name := range path {
		if name != n.Start && name != n.Goal {
			graph.Nodes[n.Node(name)].Role = show.Route
		}
		if i > 0 {
			taken[[2]int{n.Node(path[i-1]), n.Node(name)}] = true
		}
	}
	for i, e := range graph.Edges {
		if taken[[2]int{e.From, e.To}] || !graph.Directed && taken[[2]int{e.To, e.From}] {
			graph.Edges[i].Role = show.Route
		}
	}
	if len(path) == 0 {
		return graph.Draw()
	}
	return graph.Draw().WithText(strings.Join(path, " → "))
}
