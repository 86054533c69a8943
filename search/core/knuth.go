package core

import (
	"math"
	"math/rand/v2"
)

// A TreeSize is an estimate of the tree that backtracking would walk.
type TreeSize struct {
	Nodes float64
	// Error is the standard error of Nodes. It is itself too low for a tree
	// whose bulk lies in rare branches.
	Error     float64
	Solutions float64
	ByDepth   []float64 // nodes at each depth
	Probes    int       // that were finished
	Stopped   Stop
	Note      string // explains a stop
}

// EstimateTree is Knuth's method ("Estimating the efficiency of backtrack
// programs", 1975). A probe walks down at random, and supposes that every node
// has as many children as the one that it met at the same depth.
func EstimateTree(t Tree, m *Meter, probes int, random *rand.Rand) TreeSize {
	if probes < 1 {
		panic(Misuse("EstimateTree needs at least 1 probe, not %d", probes))
	}
	m.Held = t.Bytes
	var size TreeSize
	var squares float64 // of the differences from the mean
	for size.Probes < probes {
		widths, solved := probe(t, m, random)
		if m.Stopped != NotStopped {
			break
		}
		size.Probes++
		nodes, n := 0.0, float64(size.Probes)
		for depth, width := range widths {
			if depth == len(size.ByDepth) {
				size.ByDepth = append(size.ByDepth, 0)
			}
			size.ByDepth[depth] += width
			nodes += width
		}
		squares += (nodes - size.Nodes) * (nodes - size.Nodes) * (n - 1) / n
		size.Nodes += (nodes - size.Nodes) / n
		size.Solutions += (solved - size.Solutions) / n
		size.Error = math.Sqrt(squares / n / max(n-1, 1))
	}
	for depth := range size.ByDepth {
		size.ByDepth[depth] /= float64(size.Probes)
	}
	size.Stopped, size.Note = m.Stopped, m.Note
	return size
}

// probe returns the supposed nodes at each depth, and solutions.
func probe(t Tree, m *Meter, random *rand.Rand) (widths []float64, solutions float64) {
	var open []int
	for width := 1.0; ; width *= float64(len(open)) {
		if widths = append(widths, width); width > 1e150 {
			panic(Misuse("the tree has more than 1e150 nodes, or no end; estimate its top with the option MaxDepth"))
		}
		if !m.Expand() {
			break
		}
		if t.IsGoal() {
			solutions = width
			break
		}
		if len(widths) > m.MaxDepth {
			break
		}
		if open = openChildren(t, open[:0]); len(open) == 0 {
			break
		}
		t.Down(open[random.IntN(len(open))])
	}
	for range widths[1:] {
		t.Up()
	}
	return widths, solutions
}

// Random returns the generator that the option Seed selects.
func Random(options []Option) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(setting(options, "Seed", 1)), 0))
}
