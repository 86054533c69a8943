package show

import (
	"math"
	"slices"
	"strings"
)

// An arrangement is a graph with the place and size of every node in pixels.
type arrangement struct {
	Graph
	centers     []point
	sizes       []point
	pictures    []*figure // nil for a node that shows none
	children    [][]int   // if the graph is drawn as a tree
	depths      []int     // in that tree
	crowded     int       // nodes of this depth and below are dots without labels
	dotRoom     float64   // the width that a tree gives to each of those
	pictureSize float64   // the longest side of a picture in a node
	plain       bool      // whether labels stand in for pictures, to save room
}

const (
	nodeSize                   = 30
	beadSize                   = 14 // of a node where none has a label
	dotSize                    = 7
	largePicture, smallPicture = 76, 50
	maxWidth                   = 860
	maxHeight                  = 800
)

func (g Graph) arrange() arrangement {
	a := arrangement{Graph: g, depths: make([]int, len(g.Nodes)), crowded: len(g.Nodes), pictureSize: largePicture}
	if a.children = g.asTree(); a.children == nil && len(g.Nodes) > 120 {
		a.crowded = 0
	}
	a.measure()
	switch {
	case a.children != nil:
		a.fitTree()
	case g.hasPositions():
		for _, n := range g.Nodes {
			a.centers = append(a.centers, point{n.X, n.Y})
		}
		a.scale()
	default:
		a.centers = g.balance()
		a.scale()
		a.separate()
	}
	a.moveToCorner()
	return a
}

func (g Graph) hasPositions() bool {
	return slices.ContainsFunc(g.Nodes, func(n Node) bool { return n.X != 0 || n.Y != 0 })
}

func (g Graph) hasLabels() bool {
	return slices.ContainsFunc(g.Nodes, func(n Node) bool { return n.Label != "" })
}

// suits reports whether g would be arranged in the same way.
func (a *arrangement) suits(g Graph) bool {
	if g.Gap != a.Gap || len(g.Nodes) != len(a.Nodes) || g.hasLabels() != a.hasLabels() {
		return false
	}
	for i := range g.Nodes {
		n, m := &g.Nodes[i], &a.Nodes[i]
		stretches := n.Shape == Round || n.Shape == Box
		if n.Shape != m.Shape || n.X != m.X || n.Y != m.Y || stretches && n.Label != m.Label || !n.Picture.sameAs(m.Picture) {
			return false
		}
	}
	return slices.EqualFunc(g.Edges, a.Edges, func(e, f Edge) bool { return e.From == f.From && e.To == f.To })
}

func (a *arrangement) moveToCorner() {
	var corners []point
	for i, c := range a.centers {
		corners = append(corners, point{c.x - a.sizes[i].x/2 - 4, c.y - a.sizes[i].y/2 - 4})
	}
	for _, e := range a.Edges {
		if c := a.centers[e.From]; e.From == e.To {
			corners = append(corners, point{c.x - 20, c.y - a.sizes[e.From].y/2 - 32})
		}
	}
	low, _ := bounds(corners)
	for i, c := range a.centers {
		a.centers[i] = point{math.Round(c.x - low.x), math.Round(c.y - low.y)}
	}
}

func (a *arrangement) isDot(i int) bool { return a.depths[i] >= a.crowded }

func (a *arrangement) measure() {
	a.sizes, a.pictures = make([]point, len(a.Nodes)), make([]*figure, len(a.Nodes))
	room := 3000 // shapes in pictures; the nodes after that get their text
	unlabelled := !a.hasLabels()
	for i, n := range a.Nodes {
		switch {
		case a.isDot(i):
			a.sizes[i] = point{dotSize, dotSize}
		case !n.Picture.IsZero() && room > 0 && !a.plain:
			f := n.Picture.small().outline()
			zoom := min(1, a.pictureSize/max(f.width, f.height))
			a.pictures[i], a.sizes[i] = &f, point{math.Round(f.width*zoom) + 8, math.Round(f.height*zoom) + 8}
			room -= f.size()
		case n.Shape == Up || n.Shape == Down:
			a.sizes[i] = point{46, 38}
		case unlabelled && n.Shape == Round:
			a.sizes[i] = point{beadSize, beadSize}
		case n.Shape == Chip:
			a.sizes[i] = point{nodeSize, nodeSize}
		default:
			a.sizes[i] = point{max(nodeSize, 2*math.Ceil(textWidth(a.label(i), fontSize)/2+6)), nodeSize}
		}
	}
}

func (a *arrangement) label(i int) string {
	if n := a.Nodes[i]; n.Label == "" && (n.Picture.IsZero() || a.plain) {
		return ""
	}
	return clip(strings.ReplaceAll(a.name(i), "\n", " "), maxLabel)
}
