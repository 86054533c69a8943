package core

// Layers spreads a wave from the start and returns how many states lie at each
// distance. A layer's states have consecutive IDs, since the wave numbers them.
// If the meter stops the wave, its unfinished layer is left out.
func Layers(g Graph, m *Meter) Spread {
	var sizes []int
	t := newTraversal(g, m, Queue)
	for t.waiting.len() > 0 {
		sizes = append(sizes, t.waiting.len())
		for range t.waiting.len() {
			if !t.expand(t.take()) {
				return newSpread(m, sizes)
			}
		}
		t.catchUp()
	}
	m.Exhausted()
	return newSpread(m, sizes)
}
