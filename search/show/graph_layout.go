package show

import (
	"math"
	"slices"
	"strings"

	"searchlab/search/frontend"
)

// An arrangement is a graph with the place and size of every node in pixels.
type arrangement struct {
	Graph
	centers  []point
	sizes    []point
	pictures []figure
	children [][]int // if the graph is drawn as a tree
	dots     bool    // whether it is too crowded for labels
}

const (
	nodeSize    = 30
	dotSize     = 7
	pictureSize = 76 // the longest side of a picture in a node
	maxWidth    = 1500
)

func (g Graph) arrange() arrangement {
	a := arrangement{Graph: g}
	placed := slices.ContainsFunc(g.Nodes, func(n Node) bool { return n.X != 0 || n.Y != 0 })
	if !placed {
		a.children = g.asTree()
	}
	a.dots = a.children == nil && len(g.Nodes) > 120
	a.measure()
	switch {
	case a.children != nil:
		if a.hang(); extent(a.centers).x > maxWidth+10*g.Gap || extent(a.centers).y > maxWidth {
			a.dots = true
			a.measure()
			a.hang()
		}
	case placed:
		for _, n := range g.Nodes {
			a.centers = append(a.centers, point{n.X, n.Y})
		}
		a.scale()
	default:
		a.centers = g.balance()
		a.scale()
	}
	return a
}

// asTree returns the children of each node, if the edges form a tree that leads away from node 0.
func (g Graph) asTree() [][]int {
	if len(g.Edges) != len(g.Nodes)-1 {
		return nil
	}
	children := make([][]int, len(g.Nodes))
	for _, e := range g.Edges {
		children[e.From] = append(children[e.From], e.To)
	}
	if slices.Contains(hops(children, 0), -1) {
		return nil
	}
	return children
}

// hops returns the number of edges from one node to each, or -1.
func hops(next [][]int, from int) []int {
	distance := slices.Repeat([]int{-1}, len(next))
	distance[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, n := range next[queue[0]] {
			if distance[n] < 0 {
				distance[n], queue = distance[queue[0]]+1, append(queue, n)
			}
		}
	}
	return distance
}

func (a *arrangement) measure() {
	a.sizes, a.pictures = make([]point, len(a.Nodes)), make([]figure, len(a.Nodes))
	room := 3000 // shapes in pictures; the nodes after that get their text
	for i, n := range a.Nodes {
		switch {
		case a.dots:
			a.sizes[i] = point{dotSize, dotSize}
		case !n.Picture.IsZero() && room > 0:
			f := n.Picture.small().outline()
			zoom := min(1, pictureSize/max(f.width, f.height))
			a.pictures[i], a.sizes[i] = f, point{f.width*zoom + 8, f.height*zoom + 8}
			room -= len(f.shapes)
		case n.Shape == Up || n.Shape == Down:
			a.sizes[i] = point{46, 38}
		default:
			a.sizes[i] = point{max(nodeSize, textWidth(a.label(i), fontSize)+12), nodeSize}
		}
	}
}

func (a *arrangement) label(i int) string {
	if n := a.Nodes[i]; n.Label == "" && n.Picture.IsZero() {
		return ""
	}
	return clip(strings.ReplaceAll(a.name(i), "\n", " "), maxLabel)
}

// hang lays out a tree: each subtree as far left as its neighbour's outline
// allows, and each parent above the middle of its children.
func (a *arrangement) hang() {
	gap, level := 10+a.Gap, 0.0
	for _, size := range a.sizes {
		level = max(level, size.y+34)
	}
	depths := hops(a.children, 0)
	if a.dots {
		gap, level = 2, min(44, 520/float64(slices.Max(depths)+1))
	} else if slices.ContainsFunc(a.Edges, func(e Edge) bool { return e.Label != "" }) {
		level += 10
	}
	type span struct{ left, right float64 }
	offsets := make([]float64, len(a.Nodes)) // from the parent
	var outline func(i int) []span           // by depth below node i
	outline = func(i int) []span {
		var below []span
		for _, child := range a.children[i] {
			spans := outline(child)
			for d := range min(len(below), len(spans)) {
				offsets[child] = max(offsets[child], below[d].right+gap-spans[d].left)
			}
			for d, s := range spans {
				if d == len(below) {
					below = append(below, span{left: s.left + offsets[child]})
				}
				below[d].right = s.right + offsets[child]
			}
		}
		if children := a.children[i]; len(children) > 0 {
			middle := offsets[children[len(children)-1]] / 2
			for _, child := range children {
				offsets[child] -= middle
			}
			for d, s := range below {
				below[d] = span{s.left - middle, s.right - middle}
			}
		}
		return append([]span{{-a.sizes[i].x / 2, a.sizes[i].x / 2}}, below...)
	}
	outline(0)

	a.centers = make([]point, len(a.Nodes))
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, child := range a.children[queue[0]] {
			a.centers[child] = point{a.centers[queue[0]].x + offsets[child], float64(depths[child]) * level}
			queue = append(queue, child)
		}
	}
	if squeeze := rowWidth / extent(a.centers).x; a.dots && squeeze < 1 {
		for i := range a.centers {
			a.centers[i].x *= squeeze
		}
	}
}

// balance places the nodes so that their distances on the page match those in
// the graph, by stress majorization. Node 0 starts on the left.
func (g Graph) balance() []point {
	n := len(g.Nodes)
	next := make([][]int, n)
	for _, e := range g.Edges {
		next[e.From], next[e.To] = append(next[e.From], e.To), append(next[e.To], e.From)
	}
	distances := make([][]int, n)
	for i := range distances {
		distances[i] = hops(next, i)
	}
	apart := max(2, slices.Max(distances[0])) // for nodes that no path joins
	at := make([]point, n)
	inLayer := map[int]int{}
	for i, d := range distances[0] {
		inLayer[d]++
		at[i] = point{float64(d), float64(inLayer[d]) + float64(i%7)/20}
	}
	for range max(8, min(200, 8_000_000/(n*n))) {
		frontend.Poll()
		for i := range at {
			var sum point
			var weights float64
			for j, d := range distances[i] {
				if d < 0 {
					d = apart
				}
				if i != j {
					want, weight := at[j].toward(at[i], float64(d)), 1/float64(d*d)
					sum, weights = point{sum.x + weight*want.x, sum.y + weight*want.y}, weights+weight
				}
			}
			if weights > 0 {
				at[i] = point{sum.x / weights, sum.y / weights}
			}
		}
	}
	return at
}

// scale turns positions into pixels: far enough apart for the nodes not to touch, if the page allows.
func (a *arrangement) scale() {
	size := extent(a.centers)
	if size == (point{}) {
		return
	}
	zoom := min(300/size.x, 200/size.y)
	for i, p := range a.centers {
		for j, q := range a.centers[:i] {
			if p != q {
				wide, tall := (a.sizes[i].x+a.sizes[j].x)/2, (a.sizes[i].y+a.sizes[j].y)/2
				zoom = max(zoom, min((wide+44)/math.Abs(p.x-q.x), (tall+36)/math.Abs(p.y-q.y)))
			}
		}
	}
	zoom = min(zoom, 820/size.x, 560/size.y)
	for i, p := range a.centers {
		a.centers[i] = point{p.x * zoom, p.y * zoom}
	}
}

func bounds(points []point) (low, high point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	return low, high
}

func extent(points []point) point {
	low, high := bounds(points)
	return point{high.x - low.x, high.y - low.y}
}
