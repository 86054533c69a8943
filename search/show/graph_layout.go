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
	centers     []point
	sizes       []point
	pictures    []figure
	children    [][]int // if the graph is drawn as a tree
	depths      []int   // in that tree
	crowded     int     // nodes of this depth and below are dots without labels
	dotRoom     float64 // the width that a tree gives to each of those
	pictureSize float64 // the longest side of a picture in a node
	plain       bool    // whether labels stand in for pictures, to save room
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
	placed := slices.ContainsFunc(g.Nodes, func(n Node) bool { return n.X != 0 || n.Y != 0 })
	if !placed {
		a.children = g.asTree()
	}
	if a.children == nil && len(g.Nodes) > 120 {
		a.crowded = 0
	}
	a.measure()
	switch {
	case a.children != nil:
		a.fitTree()
	case placed:
		for _, n := range g.Nodes {
			a.centers = append(a.centers, point{n.X, n.Y})
		}
		a.scale()
	default:
		a.centers = g.balance()
		a.scale()
		a.separate()
	}
	return a
}

func (a *arrangement) isDot(i int) bool { return a.depths[i] >= a.crowded }

// fitTree lays out a tree in as much detail as the page has room for: with
// pictures, or with labels, or with more and more of its lower levels as dots.
func (a *arrangement) fitTree() {
	a.depths, a.dotRoom = hops(a.children, 0), 8
	for {
		a.hang()
		switch size := extent(a.centers); {
		case size.x <= maxWidth && size.y <= maxHeight:
			return
		case a.pictureSize == largePicture:
			a.pictureSize = smallPicture
		case !a.plain:
			a.plain = true
		case a.crowded <= slices.Max(a.depths) && a.dotRoom > 2:
			a.dotRoom /= 2
		case a.crowded > 0:
			a.crowded, a.dotRoom = min(a.crowded-1, slices.Max(a.depths), 8), 8
		default:
			for i := range a.centers {
				a.centers[i].x *= min(1, maxWidth/size.x)
			}
			return
		}
		a.measure()
	}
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
	unlabelled := !slices.ContainsFunc(a.Nodes, func(n Node) bool { return n.Label != "" })
	for i, n := range a.Nodes {
		switch {
		case a.isDot(i):
			a.sizes[i] = point{dotSize, dotSize}
		case !n.Picture.IsZero() && room > 0 && !a.plain:
			f := n.Picture.small().outline()
			zoom := min(1, a.pictureSize/max(f.width, f.height))
			a.pictures[i], a.sizes[i] = f, point{math.Round(f.width*zoom) + 8, math.Round(f.height*zoom) + 8}
			room -= len(f.shapes)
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

// hang lays out a tree: each subtree as far left as its neighbour's outline
// allows, and each parent above the middle of its children.
func (a *arrangement) hang() {
	type span struct{ left, right float64 }
	offsets := make([]float64, len(a.Nodes)) // from the parent
	var outline func(i int) []span           // by depth below node i
	outline = func(i int) []span {
		var below []span
		for _, child := range a.children[i] {
			spans := outline(child)
			for d := range min(len(below), len(spans)) {
				offsets[child] = max(offsets[child], below[d].right-spans[d].left)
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
		half := a.sizes[i].x/2 + 4
		if a.isDot(i) {
			half = a.dotRoom / 2
		} else if len(a.children[i]) > 0 {
			return append([]span{{-half, half + a.Gap}}, below...)
		}
		return append([]span{{-half, half}}, below...)
	}
	width := 0.0
	for _, s := range outline(0) {
		width = max(width, s.right-s.left)
	}

	levels := a.levels(width)
	a.centers = make([]point, len(a.Nodes))
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, child := range a.children[queue[0]] {
			a.centers[child] = point{a.centers[queue[0]].x + offsets[child], levels[a.depths[child]]}
			queue = append(queue, child)
		}
	}
}

// levels returns how far each depth of a tree lies below the root.
func (a *arrangement) levels(width float64) []float64 {
	heights := make([]float64, slices.Max(a.depths)+1)
	for i, depth := range a.depths {
		heights[depth] = max(heights[depth], a.sizes[i].y)
	}
	gap := min(max(30+a.Gap/3, min(width, maxWidth)/13), 260/float64(len(heights)))
	if slices.Max(heights) == beadSize {
		gap = min(gap, max(10, width/13))
	}
	levels := make([]float64, len(heights))
	for d := 1; d < len(levels); d++ {
		levels[d] = levels[d-1] + gap + min((heights[d-1]+heights[d])/2, 4*gap)
	}
	return levels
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

// separate pushes overlapping nodes apart, each pair along the axis that needs the smaller move.
func (a *arrangement) separate() {
	const gap, rounds = 8, 300
	for round, moved := 0, a.crowded > 0; moved && round < rounds; round++ {
		moved = false
		for i := range a.centers {
			for j := range i {
				p, q := &a.centers[i], &a.centers[j]
				x := (a.sizes[i].x+a.sizes[j].x)/2 + gap - math.Abs(p.x-q.x)
				y := (a.sizes[i].y+a.sizes[j].y)/2 + gap - math.Abs(p.y-q.y)
				if min(x, y) < 1 {
					continue
				}
				if moved = true; x < y {
					push := math.Copysign(x/2, p.x-q.x)
					p.x, q.x = p.x+push, q.x-push
				} else {
					push := math.Copysign(y/2, p.y-q.y)
					p.y, q.y = p.y+push, q.y-push
				}
			}
		}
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
