package show

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTreesAreTidy(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		g := Graph{Nodes: make([]Node, 1+random.IntN(60))}
		for i := range g.Nodes {
			if g.Nodes[i].Label = strings.Repeat("x", random.IntN(6)); i > 0 {
				g.Edges = append(g.Edges, Edge{From: random.IntN(i), To: i})
			}
		}
		a := g.arrange()
		if size := extent(a.centers); size.x > maxWidth+1e-6 {
			t.Fatalf("a tree is %v wide", size.x)
		}
		for i, p := range a.centers {
			for j, q := range a.centers[:i] {
				if p.y == q.y && !a.isDot(i) && math.Abs(p.x-q.x) < (a.sizes[i].x+a.sizes[j].x)/2 {
					t.Fatalf("nodes %d and %d overlap in %v", i, j, g.Edges)
				}
			}
			for k, child := range a.children[i] {
				if c := a.centers[child]; c.y <= p.y || k > 0 && c.x <= a.centers[a.children[i][k-1]].x {
					t.Fatalf("node %d is out of order in %v", child, g.Edges)
				}
			}
		}
	}
}

func TestGraphNodesAreSetApart(t *testing.T) {
	for name, edges := range map[string][]Edge{
		"ring":     {{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 3}, {From: 3, To: 4}, {From: 4, To: 0}},
		"islands":  {{From: 0, To: 1}, {From: 2, To: 3}},
		"inward":   {{From: 1, To: 0}, {From: 2, To: 0}, {From: 3, To: 0}, {From: 4, To: 0}},
		"no edges": nil,
	} {
		centers := Graph{Nodes: make([]Node, 5), Edges: edges}.arrange().centers
		for i, p := range centers {
			for _, q := range centers[:i] {
				if !(p.distance(q) > nodeSize) {
					t.Errorf("%s: nodes are at %v and %v", name, p, q)
				}
			}
		}
	}
}

func TestGraphText(t *testing.T) {
	wantText(t, Tree{Label: "A", Children: []Tree{{Label: "B", Children: []Tree{{Label: "D"}}}, {Label: "C", Role: Goal}}}, "A\n  B\n    D\n  C (goal)")
	wantText(t, Graph{Nodes: []Node{{Label: "a", X: 1}, {Label: "b"}}, Edges: []Edge{{From: 0, To: 1, Label: "7"}}}, "a: b 7\nb: a 7")
}

func TestNodesOfADenseGraphDoNotOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 20 {
		g := Graph{Nodes: make([]Node, 10+random.IntN(100))}
		for i := range g.Nodes {
			g.Nodes[i].Label = "word"
			g.Edges = append(g.Edges, Edge{From: i, To: random.IntN(i + 1)}, Edge{From: i, To: random.IntN(len(g.Nodes))})
		}
		a := g.arrange()
		for i, p := range a.centers {
			for j, q := range a.centers[:i] {
				if math.Abs(p.x-q.x) < a.sizes[i].x && math.Abs(p.y-q.y) < a.sizes[i].y {
					t.Fatalf("nodes %d and %d of %d overlap", i, j, len(g.Nodes))
				}
			}
		}
	}
}

func TestANodeTakesAColour(t *testing.T) {
	picture := Tree{Label: "A", Children: []Tree{{Label: "B", Fill: Green}}}.Draw()
	if !strings.Contains(picture.SVG(), filled(Green)) {
		t.Errorf("no node is green in %s", picture.SVG())
	}
	wantText(t, picture, "A\n  B (#009e73)")
}

func TestTheEndOfARouteKeepsItsNameAmongDots(t *testing.T) {
	tree := Tree{Label: "start", Role: Route, Children: make([]Tree, 60)}
	tree.Children[3], tree.Children[4] = Tree{Label: "finish", Role: Route}, Tree{Label: "other"}
	if svg := tree.Draw().SVG(); !strings.Contains(svg, ">finish<") || strings.Contains(svg, ">other<") {
		t.Errorf("only the route should be named in %s", svg)
	}
}
