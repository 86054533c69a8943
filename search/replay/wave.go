package replay

import (
	"slices"

	"searchlab/search/core"
	"searchlab/search/show"
)

// A wave draws a search on a board.
type wave struct {
	*player
	base, board   show.Board
	spots         []show.Spot // by state
	active        []core.ID   // the front and the state at hand, in the last frame
	paintedEvents int
	picture       show.Picture // of the board in the last frame
	changed       []show.Spot  // since then
	paintedRound  core.ID
	farthest      float32
	numbered      bool // whether squares show their distance
}

const (
	shades     = 24      // of the searched area, by distance
	smallBoard = 16      // the longest side on which distances are written
	largeBoard = 64 * 64 // squares, beyond which only the solution is traced
)

func newWave(p *player, view View) *wave {
	w := &wave{player: p, base: view.Board, board: view.Board.Clone(), spots: make([]show.Spot, len(p.nodes))}
	if w.board.Style == show.Checkered {
		w.board.Style = show.Faint
	}
	for s := range w.spots {
		w.spots[s] = view.Spot(s)
	}
	for _, e := range p.Events {
		w.farthest = max(w.farthest, e.Cost)
	}
	w.numbered = max(w.base.Rows, w.base.Cols) <= smallBoard && !slices.ContainsFunc(w.base.Squares, func(s show.Square) bool {
		return s.Text != "" && s.Role != show.Start && s.Role != show.Goal
	})
	return w
}

func (w *wave) draw() show.Picture {
	if w.round != w.paintedRound {
		copy(w.board.Squares, w.base.Squares)
		w.paintedRound, w.picture = w.round, show.Picture{}
	}
	// Only a state that was active, or has been in an event since, can look different.
	for _, e := range w.Events[w.paintedEvents:w.played] {
		w.active = append(w.active, e.State)
	}
	w.active, w.paintedEvents = append(w.active, max(w.current, 0)), w.played
	slices.Sort(w.active)
	// States may share a square, which then shows the most active of them.
	w.active = slices.DeleteFunc(slices.Compact(w.active), func(s core.ID) bool {
		role := w.role(s)
		if role != 0 && role != show.Front && role != show.Current {
			w.paint(s, role)
		}
		return role != show.Front && role != show.Current
	})
	for _, s := range w.active {
		w.paint(s, show.Front)
	}
	if w.current != core.None && w.role(w.current) == show.Current {
		w.paint(w.current, show.Current)
	}
	path := w.solution
	if path == nil && w.Container != core.Queue && len(w.board.Squares) <= largeBoard {
		path = w.pathTo(w.current)
	}
	board := w.board
	line := make([]show.Spot, len(path))
	for i, s := range path {
		line[i] = w.spots[s]
	}
	board.AddPath(line...)
	w.picture, w.changed = board.Redraw(w.picture, w.changed...), w.changed[:0]
	return show.Column(w.picture, w.legend())
}

func (w *wave) paint(s core.ID, role show.Role) {
	at, cost := w.spots[s], w.nodes[s].cost
	square, base := w.board.At(at.Row, at.Col), w.base.At(at.Row, at.Col)
	if base.Role == show.Start || base.Role == show.Goal {
		return
	}
	w.changed = append(w.changed, at)
	*square = show.Square{Role: role, Text: base.Text, Disc: base.Disc, Ink: base.Ink}
	if role == show.Searched {
		square.Fill = show.Heat(0.1 + 0.5*float64(int(shades*cost/max(w.farthest, 1e-9)))/shades)
		if base.Fill != 0 {
			square.Fill = square.Fill.Mix(base.Fill, 0.5)
		}
	}
	if w.numbered {
		square.Text = short(cost)
	}
}

func (p *player) legend() show.Picture {
	switch {
	case p.Container == core.OnePath:
		return show.Picture{}
	case p.byLayer:
		return show.Legend(show.Searched, show.Front)
	}
	return show.Legend(show.Searched, show.Front, show.Current)
}

// drawRoads draws a search on a graph.
func drawRoads(p *player, view View) show.Picture {
	g := view.Graph
	g.Nodes, g.Edges = slices.Clone(g.Nodes), slices.Clone(g.Edges)
	index := func(s core.ID) int {
		i := view.Node(int(s))
		if i < 0 || i >= len(g.Nodes) {
			panic(core.Misuse("the state %s is at node %d, but the graph has %d nodes", view.Label(int(s)), i, len(g.Nodes)))
		}
		return i
	}
	used := map[[2]int]show.Role{}
	mark := func(s core.ID, nodeRole, edgeRole show.Role) {
		n := &g.Nodes[index(s)]
		if n.Role = nodeRole; p.Container == core.PriorityQueue {
			n.Note = short(p.priority(s))
		}
		if parent := p.nodes[s].parent; parent != core.None {
			used[[2]int{index(parent), index(s)}] = edgeRole
		}
	}
	for s := range p.nodes {
		if role := p.role(core.ID(s)); role != 0 {
			mark(core.ID(s), role, show.Searched)
		}
	}
	for i, s := range p.solution {
		if g.Nodes[index(s)].Role = show.Route; i > 0 {
			used[[2]int{index(p.solution[i-1]), index(s)}] = show.Route
		}
	}
	for i, e := range g.Edges {
		if g.Edges[i].Role = used[[2]int{e.From, e.To}]; !g.Directed {
			g.Edges[i].Role = max(g.Edges[i].Role, used[[2]int{e.To, e.From}])
		}
	}
	return p.withContainer(view, g.Draw(), show.Picture{}, p.legend())
}
