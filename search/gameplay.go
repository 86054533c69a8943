package search

import (
	"time"

	"searchlab/search/core"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

// A PlayedGame is the record of one game.
type PlayedGame[S any] struct {
	gametree.Record
	Line []S // the start, and the position after each move

	draw func(S) show.Picture
}

// Replay returns the game as a film.
func (p PlayedGame[S]) Replay() show.Film {
	return gametree.Replay(p.Record, func(i int) show.Picture { return drawPosition(p.draw, p.Line[i]) })
}

// Play lets you play against [Think], which gets the options. You type your
// moves at a prompt, and move first unless [PlayAs] says otherwise.
func Play[S, M any](g Playable[S, M], options ...Option) PlayedGame[S] {
	rehearse(g, options)
	c := g.Begin()
	record := gametree.Play(c.Board, options)
	return PlayedGame[S]{record, typed[S](record.Line), c.Draw}
}

// PlayAs chooses your side in [Play].
func PlayAs(side Player) Option {
	if side != Max && side != Min {
		panic(core.Misuse("PlayAs needs search.Max or search.Min, not %d", side))
	}
	return Option{Name: "PlayAs", Value: side}
}

// An Engine is one side of a [Match]. With no Depth or Time it has the match's
// limits, or failing those a depth of 4.
type Engine[S any] struct {
	Name   string
	Eval   func(S) int   // as for WithEval; nil for the game's own
	Depth  int           // in plies
	Time   time.Duration // for each move; results then vary from run to run
	Random bool          // play any legal move instead of searching
}

// A MatchResult tells how the first engine of a [Match] fared against the second.
type MatchResult[S any] struct {
	gametree.MatchReport

	draw func(S) show.Picture
}

// Match plays a against b from random openings, each twice with the sides
// swapped. Games that call a function of yours run one at a time, unless
// [AllCores] is given.
func Match[S, M any](g Playable[S, M], a, b Engine[S], options ...Option) MatchResult[S] {
	rehearse(g, options)
	arena := func() (gametree.Board, [2]gametree.Board) {
		c := g.Begin()
		return c.Board, [2]gametree.Board{c.judgedBy(a.Eval).Board, c.judgedBy(b.Eval).Board}
	}
	contestants := [2]gametree.Contestant{
		{Name: a.Name, Depth: a.Depth, Time: a.Time, Random: a.Random},
		{Name: b.Name, Depth: b.Depth, Time: b.Time, Random: b.Random},
	}
	return MatchResult[S]{gametree.Match(arena, contestants, options), g.Begin().Draw}
}

// Openings sets how many openings a [Match] plays; the default is 50.
func Openings(n int) Option {
	if n < 1 || n > 10_000 {
		panic(core.Misuse("Openings needs a number from 1 to 10,000, not %d", n))
	}
	return Option{Name: "Openings", Value: n}
}

// AllCores lets a [Match] call your functions on all cores at once. It is for
// functions that write to no shared variable, such as a counter or a cache.
func AllCores() Option { return Option{Name: "AllCores", Value: true} }

// Game returns the i'th game of the match, counted from 0.
func (r MatchResult[S]) Game(i int) PlayedGame[S] {
	record := r.MatchReport.Game(i)
	return PlayedGame[S]{record, typed[S](record.Line), r.draw}
}

// Draw shows the result, and replays one game.
func (r MatchResult[S]) Draw() show.Picture {
	return gametree.DrawMatch(r.MatchReport, func(game int) show.Film { return r.Game(game).Replay() })
}

// CheckGame plays random games and reports the usual mistakes: an incomplete
// Undo, a Next that changes its argument, an evaluation with the wrong sign.
func CheckGame[S, M any](g Playable[S, M]) gametree.Checkup {
	c := g.Begin()
	return gametree.Check(c.Board, c.Guard, c.Given)
}

// rehearse catches a slip in the rules before a long game.
func rehearse[S, M any](g Playable[S, M], options []Option) {
	if c := g.Begin(); c.Guard != nil {
		c.Guard()
		gametree.Rehearse(c.Board, c.Given, options)
	}
}
