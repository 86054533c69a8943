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
	spread, layers := prepare("Layers", space, nil, options).Layers()
	wave := Wave[S]{Spread: *spread, Space: drawable(space)}
	for _, layer := range layers {
		wave.Layers = append(wave.Layers, layer.([]S))
	}
	return wave
}

// A layerDrawer is a [Space] with a way of its own to draw distances.
type layerDrawer[S any] interface {
	DrawLayers(layers [][]S) show.Picture
}

// Draw shows the distances on the puzzle's map, or the states layer by layer if
// they are few, or else the sizes of the layers.
func (w Wave[S]) Draw() show.Picture {
	if drawer, ok := w.Space.(layerDrawer[S]); ok {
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
	return *prepare("EstimateTree", space, nil, options).EstimateTree(probes)
}
