package show

import (
	"math"
	"slices"

	"searchlab/search/frontend"
)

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
