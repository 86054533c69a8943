package replay

import (
	"fmt"
	"slices"

	"searchlab/search/core"
	"searchlab/search/frontend"
	"searchlab/search/gametree"
	"searchlab/search/mirror"
	"searchlab/search/show"
)

const (
	largestGameTree = 400
	namedGameTree   = 40 // a tree of more nodes has no names on its edges
)

// A gamePlayer knows how a game search stood after some of its steps.
type gamePlayer struct {
	nodes    []gameNode
	steps    []gameStep
	played   int
	depth    int
	bounded  bool // whether the search keeps α and β
	leaves   int
	skipped  int
	narrated string
}

type gameNode struct {
	gametree.Node        // Alpha and Beta change as children return
	source        int    // its index in the trace
	given         string // the value of a leaf that is known before the search
	children      []int
	entered, done bool
	valued        bool // whether a child has returned
	best          int  // of the children that have
	low, high     int  // what is known of its true value, once it is done
	alpha, beta   int  // on entry
}

// A gameStep goes down to a node, or brings its value up. A leaf has only the second.
type gameStep struct {
	node int
	up   bool
}

// A Diagrammer is a position that is itself a small game tree, given in full.
// Its film shows the leaves from the start, and what lies below a cut-off.
type Diagrammer interface {
	Diagram() show.Tree
}

// Game returns a film of a game search. The functions give the picture and the state at a node of its trace.
func Game(report gametree.Report, position func(node int) show.Picture, state func(node int) any, options []core.Option) show.Film {
	if report.Trace == nil || len(report.Trace.Nodes) == 0 {
		panic(NoTrace())
	}
	plies := pliesToDraw(report.Trace)
	p := newGamePlayer(report.Trace.Nodes, plies)
	p.depth, p.bounded = report.Depth, p.bounded || report.Algorithm == "AlphaBeta"
	if _, given := mirror.As[Diagrammer](state(0)); given {
		position = func(int) show.Picture { return show.Picture{} }
		for i := range len(p.nodes) {
			if d, ok := mirror.As[Diagrammer](state(p.nodes[i].source)); ok && len(p.nodes[i].children) == 0 {
				p.graft(i, d.Diagram(), plies)
			}
			p.nodes[i].Move = ""
		}
	}
	first, last := span(options, len(p.steps))
	return show.Sampled(last-first+1, func(i int) show.Picture {
		frontend.Poll()
		step := first + i
		for p.played <= step {
			p.play()
		}
		at := position(p.nodes[p.steps[step].node].source)
		caption := p.narrated + "\n" + p.counts()
		if report.Trace.Cut || plies < report.Trace.Plies {
			caption = fmt.Sprintf("%s\nonly the top %d of %d plies are drawn", p.narrated, plies, report.Depth)
		}
		title := report.Algorithm
		if step < len(p.steps)-1 {
			title += fmt.Sprintf(", step %d", step)
		}
		return show.Row(p.graph(), at).Title("%s", title).Caption("%s", caption)
	})
}

func pliesToDraw(trace *gametree.Trace) int {
	perPly := make([]int, trace.Plies+1)
	for _, n := range trace.Nodes {
		perPly[n.Ply]++
	}
	total := 0
	for ply, count := range perPly {
		if total += count; total > largestGameTree {
			return max(1, ply-1)
		}
	}
	return trace.Plies
}

func newGamePlayer(trace []gametree.Node, plies int) *gamePlayer {
	p, index := &gamePlayer{}, make([]int, len(trace))
	for i, n := range trace {
		if n.Ply > plies {
			continue
		}
		if index[i] = len(p.nodes); n.Parent >= 0 {
			n.Parent = index[n.Parent]
			p.nodes[n.Parent].children = append(p.nodes[n.Parent].children, index[i])
		}
		p.bounded = p.bounded || n.Alpha > -gametree.Infinity || n.Beta < gametree.Infinity
		p.nodes = append(p.nodes, gameNode{Node: n, source: i, alpha: n.Alpha, beta: n.Beta, low: -gametree.Infinity, high: gametree.Infinity})
	}
	p.schedule(0)
	return p
}

// graft completes a childless node from its diagram.
func (p *gamePlayer) graft(i int, diagram show.Tree, plies int) {
	n := p.nodes[i]
	if len(diagram.Children) == 0 {
		p.nodes[i].given, p.nodes[i].Leaf = diagram.Label, true
	}
	for _, child := range diagram.Children {
		if !n.Pruned || n.Ply == plies || len(p.nodes) >= largestGameTree {
			return
		}
		below := gametree.Node{Parent: i, Ply: n.Ply + 1, Turn: gametree.Max, Pruned: true}
		if child.Shape == show.Down {
			below.Turn = gametree.Min
		}
		p.nodes[i].children, p.nodes = append(p.nodes[i].children, len(p.nodes)), append(p.nodes, gameNode{Node: below})
		p.graft(len(p.nodes)-1, child, plies)
	}
}

func (p *gamePlayer) schedule(i int) {
	if len(p.nodes[i].children) > 0 {
		p.steps = append(p.steps, gameStep{i, false})
	}
	for _, child := range p.nodes[i].children {
		if !p.nodes[child].Pruned {
			p.schedule(child)
		}
	}
	p.steps = append(p.steps, gameStep{i, true})
}

func (p *gamePlayer) play() {
	step := p.steps[p.played]
	p.played++
	n := &p.nodes[step.node]
	n.entered = true
	if !step.up {
		p.narrated = gametree.PlainSide(n.Turn) + " is to move"
		return
	}
	n.done = true
	p.settle(n)
	value := gametree.FormatValue(n.Value)
	switch pruned := p.prunedBelow(n); {
	case n.Leaf:
		p.leaves++
		p.narrated = "a leaf is worth " + value
	case pruned > 0 && p.bounded && n.Turn == gametree.Max:
		p.narrated = fmt.Sprintf("%s ≥ β = %s: Min will not allow this, so skip the rest", value, gametree.FormatValue(n.beta))
	case pruned > 0 && p.bounded:
		p.narrated = fmt.Sprintf("%s ≤ α = %s: Max will not choose this, so skip the rest", value, gametree.FormatValue(n.alpha))
	case n.Parent < 0:
		p.narrated = "the game is worth " + value
	default:
		p.narrated = fmt.Sprintf("%s's best is %s", gametree.PlainSide(n.Turn), value)
	}
	p.skipped += p.prunedBelow(n)
	if n.Parent >= 0 {
		p.nodes[n.Parent].receive(n.Value)
	}
}

// receive takes the value of a child.
func (n *gameNode) receive(value int) {
	if !n.valued {
		n.valued, n.best = true, value
	}
	if n.Turn == gametree.Max {
		n.best, n.Alpha = max(n.best, value), max(n.Alpha, value)
	} else {
		n.best, n.Beta = min(n.best, value), min(n.Beta, value)
	}
}

// settle works out whether the value that a node returns is exact or a bound.
func (p *gamePlayer) settle(n *gameNode) {
	if n.Leaf || !p.bounded || n.Value > n.alpha {
		n.low = n.Value
	}
	if n.Leaf || !p.bounded || n.Value < n.beta {
		n.high = n.Value
	}
	// Outside the window, the children may still prove more than the search needed.
	var lows, highs []int
	for _, child := range n.children {
		lows, highs = append(lows, p.nodes[child].low), append(highs, p.nodes[child].high)
	}
	switch {
	case lows == nil || !p.bounded:
	case n.Turn == gametree.Max:
		n.low, n.high = max(n.low, slices.Max(lows)), min(n.high, slices.Max(highs))
	default:
		n.low, n.high = max(n.low, slices.Min(lows)), min(n.high, slices.Min(highs))
	}
}

func (p *gamePlayer) prunedBelow(n *gameNode) (count int) {
	for _, child := range n.children {
		if p.nodes[child].Pruned {
			count++
		}
	}
	return count
}

func (p *gamePlayer) counts() string {
	evaluated := core.Grouped(p.leaves) + " leaves evaluated"
	if p.leaves == 1 {
		evaluated = "1 leaf evaluated"
	}
	if p.bounded || p.skipped > 0 {
		return evaluated + ", " + core.Plural(p.skipped, "move") + " skipped"
	}
	return evaluated
}
