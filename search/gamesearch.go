package search

import (
	"searchlab/search/gametree"
	"searchlab/search/show"
)

// The algorithms themselves are in package gametree: begin with minimax.go.

// A GameResult is what a search of a game found. Its Report has the Value and the counts.
type GameResult[S, M any] struct {
	gametree.Report
	Move   M   // the best move; the zero M if there is none
	Moves  []M // the principal line: best play by both sides
	Line   []S // the start, and the position after each of those moves
	States []S // with Record, the position at each node of the Trace

	draw func(S) show.Picture
}

// Minimax tries every move to a depth, counted in plies (moves by one player).
// Of equal moves it takes the fastest win or the slowest loss, and then the first.
func Minimax[S, M any](g Playable[S, M], depth int, options ...Option) GameResult[S, M] {
	c := begin(g, options)
	return gameResult(c, gametree.Minimax(c.Board, depth, options), options)
}

// AlphaBeta finds the value and the line that [Minimax] does, but skips the
// moves that cannot change them.
func AlphaBeta[S, M any](g Playable[S, M], depth int, options ...Option) GameResult[S, M] {
	c := begin(g, options)
	return gameResult(c, gametree.AlphaBeta(c.Board, depth, options), options)
}

// Lossy is [Minimax] that drops moves which look poor: in each position it looks
// a few plies into every move, and goes on with the keep best. It can miss a win.
func Lossy[S, M any](g Playable[S, M], depth, look, keep int, options ...Option) GameResult[S, M] {
	c := begin(g, options)
	return gameResult(c, gametree.Lossy(c.Board, depth, look, keep, options), options)
}

// Think is the strong search: alpha-beta with iterative deepening, move ordering
// and a transposition table. It goes as deep as MaxTime, MaxDepth and MaxNodes
// allow; with none of them, for one second.
func Think[S, M any](g Playable[S, M], options ...Option) GameResult[S, M] {
	c := begin(g, options)
	return gameResult(c, gametree.Think(c.Board, options), options)
}

// SolveGame runs the strong search to the end of the game, for its value under perfect play.
func SolveGame[S, M any](g Playable[S, M], options ...Option) GameResult[S, M] {
	c := begin(g, options)
	return gameResult(c, gametree.Solve(c.Board, options), options)
}

// Perft counts the sequences of exactly depth moves, which tests a game's rules.
func Perft[S, M any](g Playable[S, M], depth int, options ...Option) int {
	return gametree.Perft(begin(g, options).Board, depth, options)
}

// Positions counts the different positions after 0, 1, … depth moves.
func Positions[S, M any](g Playable[S, M], depth int, options ...Option) []int {
	return gametree.Positions(begin(g, options).Board, depth, options)
}

// begin starts a game, with the options that change how it lists its moves.
func begin[S, M any](g Playable[S, M], options []Option) Cursor[S, M] {
	c := g.Begin()
	if c.Guard != nil {
		c.Guard()
	}
	var rank func() float64
	if f := optionValue[func(S) float64](options, "OrderBy"); f != nil {
		rank = func() float64 { return f(c.Now()) }
	}
	var hopeless func() bool
	if f := optionValue[func(S) bool](options, "Prune"); f != nil {
		hopeless = func() bool { return f(c.Now()) }
	}
	if rank != nil || hopeless != nil {
		c.Board = gametree.Sifted(c.Board, rank, hopeless)
	}
	return c
}

func gameResult[S, M any](c Cursor[S, M], o gametree.Outcome, options []Option) GameResult[S, M] {
	if c.Guard != nil {
		gametree.Review(&o, c.Board, c.Given, options)
	}
	r := GameResult[S, M]{Report: o.Report, Moves: typed[M](o.Moves), Line: typed[S](o.Line), States: typed[S](o.States), draw: c.Draw}
	if len(r.Moves) > 0 {
		r.Move = r.Moves[0]
	}
	return r
}

func typed[T any](values []any) (list []T) {
	for _, value := range values {
		t, _ := value.(T) // a nil interface stays nil
		list = append(list, t)
	}
	return list
}

func (r GameResult[S, M]) drawState(s S) show.Picture { return drawPosition(r.draw, s) }

// Draw shows the principal line and the counts.
func (r GameResult[S, M]) Draw() show.Picture {
	return gametree.DrawReport(r.Report, len(r.Line), func(i int) show.Picture { return r.drawState(r.Line[i]) })
}
