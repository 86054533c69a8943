package main

import (
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"

	"searchlab/search"
)

// implicit shows gonum a problem whose states fit into its node IDs, so that no
// graph has to be built.
type implicit[S any] struct {
	problem search.Problem[S]
	next    func(S) []S
	pack    func(S) int64
	unpack  func(int64) S
}

func forGonum[S any](p search.Problem[S], pack func(S) int64, unpack func(int64) S) *implicit[S] {
	return &implicit[S]{p, successors(p), pack, unpack}
}

func (g *implicit[S]) node(s S) graph.Node { return simple.Node(g.pack(s)) }

func (g *implicit[S]) From(id int64) graph.Nodes {
	children := g.next(g.unpack(id))
	nodes := make([]graph.Node, len(children))
	for i, child := range children {
		nodes[i] = g.node(child)
	}
	return iterator.NewOrderedNodes(nodes)
}

func (g *implicit[S]) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

func (g *implicit[S]) Weight(from, to int64) (float64, bool) {
	if g.problem.Cost == nil {
		return 1, true
	}
	return g.problem.Cost(g.unpack(from), g.unpack(to)), true
}

// bfs finds only the distance: gonum's walk keeps no path.
func (g *implicit[S]) bfs(goal S) (steps float64) {
	id := g.pack(goal)
	new(traverse.BreadthFirst).Walk(g, g.node(g.problem.Start), func(n graph.Node, depth int) bool {
		steps = float64(depth)
		return n.ID() == id
	})
	return steps
}

func (g *implicit[S]) aStar(goal S, h func(S) float64) float64 {
	tree, _ := path.AStar(g.node(g.problem.Start), g.node(goal), g, func(n, _ graph.Node) float64 { return h(g.unpack(n.ID())) })
	return tree.WeightTo(g.pack(goal))
}
