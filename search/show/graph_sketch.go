package show

import "slices"

// A graphSketch is the figure of a graph, with the pieces that another can borrow.
type graphSketch struct {
	arrangement
	figure       figure
	nodes, edges []*figure
}

func (g *Graph) sketch(before *graphSketch) *graphSketch {
	s := &graphSketch{nodes: make([]*figure, len(g.Nodes)), edges: make([]*figure, len(g.Edges))}
	alike := before != nil && g.Directed == before.Directed && before.suits(*g)
	if alike {
		s.arrangement, s.Graph = before.arrangement, *g
	} else {
		s.arrangement = g.arrange()
	}
	twins := g.twins()
	s.figure.parts = make([]placed, 0, len(g.Edges)+len(g.Nodes))
	for i, e := range g.Edges {
		if alike && e == before.Edges[i] {
			s.edges[i] = before.edges[i]
		} else {
			s.edges[i] = new(figure)
			s.drawEdge(s.edges[i], e, twins[[2]int{e.From, e.To}])
		}
		s.figure.share(s.edges[i], point{})
	}
	for i := range g.Nodes {
		if alike && g.Nodes[i].dressedLike(&before.Nodes[i]) && s.note(i) == before.note(i) {
			s.nodes[i] = before.nodes[i]
		} else {
			c, size := s.centers[i], s.sizes[i]
			s.nodes[i] = &figure{width: c.x + size.x/2 + 4, height: c.y + size.y/2 + 4}
			s.drawNode(s.nodes[i], i)
			s.drawNote(s.nodes[i], i, s.note(i))
		}
		s.figure.share(s.nodes[i], point{})
	}
	return s
}

func (n *Node) dressedLike(m *Node) bool {
	return n.Label == m.Label && n.Role == m.Role && n.Fill == m.Fill
}

// twins returns the ends of the arrows that have one in the other direction.
func (g *Graph) twins() map[[2]int]bool {
	twins := map[[2]int]bool{}
	for i := 0; g.Directed && i < len(g.Edges); i++ {
		twins[[2]int{g.Edges[i].To, g.Edges[i].From}] = true
	}
	return twins
}

// note returns what is written beside a node. A dot has nothing, unless a path ends there.
func (a *arrangement) note(i int) string {
	switch {
	case !a.isDot(i):
		return a.Nodes[i].Note
	case a.endsRoute(i):
		return a.label(i)
	}
	return ""
}

// endsRoute reports whether a node is the last of a path that is marked in a tree.
func (a *arrangement) endsRoute(i int) bool {
	onRoute := func(i int) bool { return a.Nodes[i].Role == Route }
	return a.children != nil && onRoute(i) && !slices.ContainsFunc(a.children[i], onRoute)
}
