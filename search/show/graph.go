package show

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Shape is the outline of a node.
type Shape uint8

// The shapes.
const (
	Round Shape = iota // a circle, stretched to hold its label
	Box                // stretched likewise
	Chip               // a square that never stretches: a leaf of a game tree
	Up                 // a triangle: Max is to move
	Down               // a triangle: Min is to move
)

// A Node is a point of a [Graph].
type Node struct {
	Label   string
	Note    string  // small text beside it; may have several lines
	Picture Picture // drawn in place of the label
	Role    Role
	Fill    Color // in place of the role's
	Shape   Shape
	X, Y    float64 // in any unit; Y grows downwards
}

// An Edge joins two nodes, which it names by their indexes.
type Edge struct {
	From, To int
	Label    string
	Role     Role
}

// A Graph is nodes and edges to draw. If no node has a position, Draw finds
// them: from the top down for a tree, and otherwise by the distances between nodes.
type Graph struct {
	Nodes    []Node
	Edges    []Edge
	Directed bool
	Gap      float64 // extra pixels beside the inner nodes of a tree, as room for their notes
}

// A Tree is a node with the trees below it.
type Tree struct {
	Label    string
	Note     string
	Edge     string // the label of the edge from its parent
	Picture  Picture
	Role     Role
	Fill     Color
	Shape    Shape
	Children []Tree
}

// A larger graph is drawn in part.
const maxNodes, maxEdges = 1000, 3000

// Draw returns a picture of the tree; of a huge one, the upper levels.
func (t Tree) Draw() Picture {
	var g Graph
	queue, cut := []Tree{t}, false
	for i := 0; i < len(queue); i++ {
		t := queue[i]
		g.Nodes = append(g.Nodes, Node{Label: t.Label, Note: t.Note, Picture: t.Picture, Role: t.Role, Fill: t.Fill, Shape: t.Shape})
		for _, child := range t.Children {
			if cut = len(queue) == maxNodes; cut {
				break
			}
			edge := Edge{From: i, To: len(queue), Label: child.Edge}
			if child.Role == Route || child.Role == Faded {
				edge.Role = child.Role
			}
			g.Edges, queue = append(g.Edges, edge), append(queue, child)
		}
	}
	if cut {
		return g.Draw().Caption("Only the top %s nodes are drawn.", grouped(maxNodes))
	}
	return g.Draw()
}

// Draw returns a picture of the graph; of a huge one, the first nodes.
func (g Graph) Draw() Picture {
	g.check()
	if len(g.Nodes) == 0 {
		return Text("(an empty graph)")
	}
	if len(g.Nodes) > maxNodes || len(g.Edges) > maxEdges {
		part := g
		part.Nodes = g.Nodes[:min(len(g.Nodes), maxNodes)]
		part.Edges = slices.DeleteFunc(slices.Clone(g.Edges), func(e Edge) bool { return max(e.From, e.To) >= maxNodes })
		part.Edges = part.Edges[:min(len(part.Edges), maxEdges)]
		return part.Draw().Caption("Only %s of %s nodes and %s of %s edges are drawn.",
			grouped(len(part.Nodes)), grouped(len(g.Nodes)), grouped(len(part.Edges)), grouped(len(g.Edges)))
	}
	g.Nodes, g.Edges = slices.Clone(g.Nodes), slices.Clone(g.Edges)
	return Picture{kind: graphKind, graph: &g}
}

func (g Graph) description() string {
	kind := "graph"
	if g.asTree() != nil {
		kind = "tree"
	}
	return fmt.Sprintf("a %s of %d nodes: %s", kind, len(g.Nodes), clip(g.names(), 200))
}

func (g Graph) check() {
	for _, e := range g.Edges {
		if min(e.From, e.To) < 0 || max(e.From, e.To) >= len(g.Nodes) {
			panic(misuse("an edge joins nodes %d and %d, but the graph has %d nodes", e.From, e.To, len(g.Nodes)))
		}
	}
	for i, n := range g.Nodes {
		if !finite(n.X) || !finite(n.Y) {
			panic(misuse("node %d is at (%v, %v), which is no position", i, n.X, n.Y))
		}
	}
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func (g Graph) name(i int) string {
	n := g.Nodes[i]
	switch {
	case n.Label != "":
		return clip(n.Label, 60)
	case !n.Picture.IsZero():
		return clip(strings.ReplaceAll(n.Picture.String(), "\n", " / "), 60)
	}
	return "·"
}

func (g Graph) names() string {
	names := make([]string, min(len(g.Nodes), 40))
	for i := range names {
		names[i] = g.name(i)
	}
	return strings.Join(names, ", ")
}

// text returns an indented list for a tree, and otherwise each node with its neighbours.
func (g Graph) text() string {
	const maxLines = 60
	children := g.asTree()
	var lines []string
	describe := func(i int) string {
		n := g.Nodes[i]
		remark := strings.Fields(clip(n.Note, 60) + " " + n.Role.String())
		if n.Fill != 0 {
			remark = append(remark, n.Fill.String())
		}
		if len(remark) > 0 {
			return g.name(i) + " (" + strings.Join(remark, " ") + ")"
		}
		return g.name(i)
	}
	var list func(i, depth int)
	list = func(i, depth int) {
		lines = append(lines, strings.Repeat("  ", min(depth, 30))+describe(i))
		for _, child := range children[i] {
			list(child, depth+1)
		}
	}
	if children != nil {
		list(0, 0)
	}
	for i := 0; children == nil && i < min(len(g.Nodes), maxLines); i++ {
		var next []string
		for _, e := range g.Edges {
			if e.From == i || e.To == i && !g.Directed {
				next = append(next, strings.TrimSpace(g.name(e.From+e.To-i)+" "+e.Label))
			}
		}
		lines = append(lines, clip(strings.TrimSuffix(describe(i)+": "+strings.Join(next, ", "), ": "), 200))
	}
	if len(g.Nodes) > maxLines {
		lines = append(lines[:maxLines], fmt.Sprintf("… and %d more nodes", len(g.Nodes)-maxLines))
	}
	return strings.Join(lines, "\n")
}
