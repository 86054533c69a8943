package replay

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"searchlab/search/core"
	"searchlab/search/show"
)

// withContainer lays out the main picture, one for the side, the stack or queue, and a legend.
func (p *player) withContainer(view View, main, side, legend show.Picture) show.Picture {
	if p.Container == core.OnePath {
		return show.Row(main, side)
	}
	switch labels := p.waitingLabels(view); p.Container {
	case core.PriorityQueue:
		return show.Column(show.Row(main, side), show.PriorityQueue(labels), legend)
	case core.Stack:
		slices.Reverse(labels)
		return show.Column(show.Row(show.Stack(labels), show.Row(main, side)), legend)
	default:
		return show.Column(show.Row(main, side), show.Queue(labels), legend)
	}
}

// waitingLabels names the states in the container, or if they have pictures and
// no short names, counts them by what decides their turn.
func (p *player) waitingLabels(view View) []string {
	const longestName = 24
	waiting := p.frontier()
	labels := make([]string, len(waiting))
	for i, s := range waiting[:min(len(waiting), show.MaxWaiting)] {
		if labels[i] = view.name(s); utf8.RuneCountInString(labels[i]) > longestName && !view.State(int(s)).IsText() {
			return p.tally(waiting)
		}
		if p.Container == core.PriorityQueue {
			labels[i] = short(p.priority(s)) + ": " + labels[i]
		}
	}
	return labels
}

// tally labels each run of states of one rank, as in "depth 20 ×47".
func (p *player) tally(waiting []core.ID) (labels []string) {
	const mostRuns = 4
	for len(waiting) > 0 && len(labels) < mostRuns {
		n := 1
		for n < len(waiting) && p.rank(waiting[n]) == p.rank(waiting[0]) {
			n++
		}
		label := short(p.rank(waiting[0]))
		if p.Container != core.PriorityQueue {
			label = "depth " + label
		}
		if first := p.nodes[waiting[0]]; n > 1 {
			label += " ×" + core.Grouped(n)
		} else if p.Container == core.PriorityQueue && p.weights.Cost != 0 && p.weights.Estimate != 0 {
			label += fmt.Sprintf(": g %s, h %s", short(first.cost), short(first.rest))
		}
		labels, waiting = append(labels, label), waiting[n:]
	}
	if len(waiting) > 0 {
		labels = append(labels, "+"+core.Grouped(len(waiting)))
	}
	return labels
}

// rank returns a state's priority, or in a stack or a queue its depth.
func (p *player) rank(s core.ID) float32 {
	if p.Container == core.PriorityQueue {
		return p.priority(s)
	}
	return float32(p.nodes[s].depth)
}
