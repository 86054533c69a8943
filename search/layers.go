package search

import (
	"searchlab/search/core"
	"searchlab/search/show"
)

// A Wave is the states that can be reached, by their distance from the start.
type Wave[S any] struct {
	core.Spread
	// Layers[d] holds the states that are d steps away and no nearer.
	Layers [][]S
	// Space is what was searched, if it has a way of its own to be drawn.
	Space Space[S]
}

// Layers spreads a wave from the start until no new state appears. The problem
// needs no goal. If a limit stops the wave, it has only its finished layers.
func Layers[S any](space Space[S], options ...Option) Wave[S] {
	r := prepare("Layers", space, options)
	defer r.meter.Close()
	g := graphOf(r)
	sizes := core.Layers(g, r.meter)
	wave, id := Wave[S]{Spread: core.NewSpread(r.meter, sizes), Space: r.drawable()}, core.ID(0)
	for _, size := range sizes {
		wave.Layers = append(wave.Layers, g.Range(id, id+core.ID(size)).([]S))
		id += core.ID(size)
	}
	return wave
}

// A LayerDrawer is a [Space] with a way of its own to draw distances.
type LayerDrawer[S any] interface {
	DrawLayers(layers [][]S) show.Picture
}

// Draw shows the distances on the puzzle's map, or the states layer by layer if
// they are few, or else the sizes of the layers.
func (w Wave[S]) Draw() show.Picture {
	if drawer, ok := w.Space.(LayerDrawer[S]); ok {
		return core.Report(w.Verdict(), drawer.DrawLayers(w.Layers), w.Note)
	}
	if w.States > 40 {
		return w.Spread.Draw()
	}
	var rows []show.Picture
	for distance, layer := range w.Layers {
		rows = append(rows, show.Row(core.DrawStates(layer)).Title("%s", core.Plural(distance, "step")))
	}
	return core.Report(w.Verdict(), show.Column(rows), w.Note)
}

// A TreeSize is an estimate of the tree that [Backtrack] would walk.
type TreeSize = core.TreeSize

// EstimateTree estimates, from so many random walks down the tree, how many nodes
// [Backtrack] would visit to find every solution. It works on trees far too
// large to walk.
func EstimateTree[S any](space Space[S], probes int, options ...Option) TreeSize {
	r := prepare("EstimateTree", space, options)
	defer r.meter.Close()
	r.needGoal()
	return core.EstimateTree(treeOf(r), r.meter, probes, core.Random(options))
}
