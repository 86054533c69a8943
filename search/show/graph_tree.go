package show

import "slices"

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

// asTree returns the children of each node, if the edges form a tree that leads
// away from node 0 and the nodes have no positions.
func (g Graph) asTree() [][]int {
	if len(g.Edges) != len(g.Nodes)-1 || g.hasPositions() {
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
