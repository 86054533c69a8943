package search

import (
	"searchlab/search/core"
	"searchlab/search/show"
)

// OnBoard makes [Watch] draw a wave on board, where spot gives the square of each state.
func OnBoard[S any](board show.Board, spot func(S) show.Spot) Option {
	if spot == nil {
		panic(core.Misuse("OnBoard needs a function from a state to its square, not nil"))
	}
	return Option{Name: "OnBoard", Value: onBoard[S]{board, spot}}
}

// OnGraph makes [Watch] draw a wave on graph, where node gives the index of each state's node.
func OnGraph[S any](graph show.Graph, node func(S) int) Option {
	if node == nil {
		panic(core.Misuse("OnGraph needs a function from a state to its node, not nil"))
	}
	return Option{Name: "OnGraph", Value: onGraph[S]{graph, node}}
}

// DrawnAs makes [Watch] and [WatchGame] draw each state with draw.
func DrawnAs[S any](draw func(S) show.Picture) Option { return Option{Name: "DrawnAs", Value: draw} }

// ByLayer makes [Watch] show breadth-first search a whole layer at a time.
func ByLayer() Option { return Option{Name: "ByLayer", Value: true} }

// Span makes [Watch] and [WatchGame] show only the steps from first to last,
// which is the way to see every step of a part of a long search.
func Span(first, last int) Option {
	if first < 0 || last < first {
		panic(core.Misuse("Span needs 0 ≤ first ≤ last, not %d and %d", first, last))
	}
	return Option{Name: "Span", Value: [2]int{first, last}}
}

type onBoard[S any] struct {
	board show.Board
	spot  func(S) show.Spot
}

func (o onBoard[S]) Board() show.Board  { return o.board }
func (o onBoard[S]) Spot(s S) show.Spot { return o.spot(s) }

type onGraph[S any] struct {
	graph show.Graph
	node  func(S) int
}

func (o onGraph[S]) Graph() show.Graph { return o.graph }
func (o onGraph[S]) Node(s S) int      { return o.node(s) }
