package search

import (
	"searchlab/search/core"
	"searchlab/search/replay"
	"searchlab/search/show"
)

// Watch returns a film of a search that was run with [Record].
//
// A search of a maze or a road map spreads over it as a wave. Any other grows a
// tree, beside the state at hand and the stack or queue. The options [OnBoard],
// [OnGraph], [DrawnAs], [ByLayer] and [Span] change that.
func Watch[S any](r Result[S], options ...Option) show.Film {
	if r.Trace == nil {
		panic(replay.NoTrace())
	}
	states := r.Trace.States
	draw := optionValue[func(S) show.Picture](options, "DrawnAs")
	view := replay.View{Label: func(id int) string { return show.Label(states[id]) }}
	view.State = func(id int) show.Picture { return drawPath(r.Space, states[id:id+1]) }
	if draw != nil {
		view.State = func(id int) show.Picture { return draw(states[id]) }
	}

	board := optionValue[boardMap[S]](options, "OnBoard")
	graph := optionValue[graphMap[S]](options, "OnGraph")
	if board == nil && graph == nil && draw == nil {
		board, _ = r.Space.(boardMap[S])
		graph, _ = r.Space.(graphMap[S])
	}
	if board != nil {
		view.Board, view.Spot = board.Board(), func(id int) show.Spot { return board.Spot(states[id]) }
	} else if graph != nil {
		view.Graph, view.Node = graph.Graph(), func(id int) int { return graph.Node(states[id]) }
	}
	log := core.Log{Container: r.Trace.Container, Events: r.Trace.Events, Dropped: r.Trace.Dropped}
	return replay.Search(r.Summary, log, view, options)
}

// A boardMap is a Space whose states are squares.
type boardMap[S any] interface {
	Board() show.Board
	Spot(S) show.Spot
}

// A graphMap is a Space whose states are the nodes of a graph.
type graphMap[S any] interface {
	Graph() show.Graph
	Node(S) int
}

// WatchGame returns a film of a game search that was run with [Record]: values
// rise from the leaves, and alpha-beta's bounds and cut-offs are marked.
// It takes the options [DrawnAs] and [Span].
func WatchGame[S, M any](r GameResult[S, M], options ...Option) show.Film {
	draw := optionValue[func(S) show.Picture](options, "DrawnAs")
	if draw == nil {
		draw = r.drawState
	}
	position := func(node int) show.Picture { return draw(r.States[node]) }
	return replay.Game(r.Report, position, func(node int) any { return r.States[node] }, options)
}
