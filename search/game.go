package search

import (
	"math"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/gametree"
	"searchlab/search/show"
	"searchlab/search/states"
)

// A Player is one of the two sides of a game. The opponent of p is -p.
type Player = gametree.Player

const (
	// Max is the player who wants a high value. It is 1.
	Max = gametree.Max
	// Min is the player who wants a low value. It is -1.
	Min = gametree.Min
	// Win is the value of a ready-made game that Max has won; -Win, that Min has.
	Win = gametree.Win
)

// A Playable is a game with positions of type S and moves of type M:
// a [Game], a [BoardGame], or one from package games.
type Playable[S, M any] interface {
	// Begin returns a fresh cursor at the start of the game.
	Begin() Cursor[S, M]
}

// A Cursor is how the algorithms move about in a game.
type Cursor[S, M any] struct {
	Board gametree.Board
	Now   func() S             // the current position, valid until the next move
	Draw  func(S) show.Picture // nil to draw it as any state is
	Guard func()               // turns on checks for common slips; nil in a ready-made game
	Given *gametree.Given      // nil unless the game is played on a copy of a user's board
}

// A Game is a two-player game whose states are copied. A move is the state that
// it leads to.
type Game[S any] struct {
	Start S
	Turn  func(S) Player // who is to move; a player may move twice in a row
	Next  func(S) []S    // the states after each move; none if the game is over
	Value func(S) int    // the outcome if it is over, else an estimate; high is good for Max

	Name func(from, to S) string // optional: a move as a person types it
	Draw func(S) show.Picture    // optional

	// AppendNext can take the place of Next. It appends the states to a slice
	// that is used again, which saves the time of allocating one.
	AppendNext func(next []S, s S) []S
	// Unchecked turns off the check that Next leaves its argument alone.
	Unchecked bool
}

// Begin makes a Game a [Playable].
func (g Game[S]) Begin() Cursor[S, S] {
	core.NeedFunctions("Game", "Turn Next Value", g.Turn != nil, g.Next != nil || g.AppendNext != nil, g.Value != nil)
	b := &gameCursor[S]{game: g, frames: make([]gameFrame[S], 1, 16)}
	b.frames[0].state = g.Start
	guard := func() { b.guard = states.NewGuard(new(S), !g.Unchecked) }
	return Cursor[S, S]{Board: b, Now: b.now, Draw: g.Draw, Guard: guard}
}

// String shows where the game starts.
func (g Game[S]) String() string { return describeGame(drawPosition(g.Draw, g.Start)) }

func describeGame(start show.Picture) string { return "a game that starts at\n" + start.String() }

// A gameCursor is the gametree.Board of a Game. A move is an index into Next's result.
type gameCursor[S any] struct {
	game   Game[S]
	frames []gameFrame[S] // by ply
	ply    int
	guard  *states.Guard // nil if Next is not watched

	lastFirst *S  // where the last result of Next began
	distinct  int // how many have begun in a new place
}

type gameFrame[S any] struct {
	state  S
	next   []S
	listed bool // whether next belongs to state
}

func (b *gameCursor[S]) Moves(list []gametree.Move) []gametree.Move {
	f := &b.frames[b.ply]
	if !f.listed {
		watched := b.guard != nil && b.guard.Due()
		if watched {
			b.guard.BeforeNext(f.state)
		}
		if f.listed = true; b.game.AppendNext != nil {
			f.next = b.game.AppendNext(f.next[:0], f.state)
		} else if b.distinct < enoughDistinct {
			f.next = append(f.next[:0], b.noteReuse(b.game.Next(f.state))...)
		} else {
			f.next = b.game.Next(f.state)
		}
		if watched {
			b.guard.AfterNext(f.state, f.next)
		}
	}
	return gametree.AppendIndexes(list, len(f.next))
}

// A Next may use one slice again and again, so its results are copied until
// this many have been new, and for ever if one has not.
const enoughDistinct = 32

func (b *gameCursor[S]) noteReuse(next []S) []S {
	if len(next) > 0 {
		if b.distinct++; &next[0] == b.lastFirst {
			b.distinct = math.MinInt
		}
		b.lastFirst = &next[0]
	}
	return next
}

func (b *gameCursor[S]) Play(m gametree.Move) {
	state := b.frames[b.ply].next[m]
	b.ply++
	if b.ply == len(b.frames) {
		b.frames = append(b.frames, gameFrame[S]{})
	}
	f := &b.frames[b.ply]
	f.state, f.listed = state, false
}

func (b *gameCursor[S]) Name(m gametree.Move) string {
	if b.game.Name != nil {
		return b.game.Name(b.now(), b.frames[b.ply].next[m])
	}
	return gametree.NameStep(b.State(), b.Choice(m), m, b.game.Draw != nil)
}

func (b *gameCursor[S]) now() S                     { return b.frames[b.ply].state }
func (b *gameCursor[S]) Undo(gametree.Move)         { b.ply-- }
func (b *gameCursor[S]) Turn() Player               { return b.game.Turn(b.frames[b.ply].state) }
func (b *gameCursor[S]) Value() int                 { return b.game.Value(b.frames[b.ply].state) }
func (b *gameCursor[S]) Key() uint64                { return deep.Hash(&b.frames[b.ply].state) }
func (b *gameCursor[S]) State() any                 { return b.now() }
func (b *gameCursor[S]) Choice(m gametree.Move) any { return b.frames[b.ply].next[m] }
func (b *gameCursor[S]) Side(p Player) string       { return gametree.PlainSide(p) }
func (b *gameCursor[S]) Draw() show.Picture         { return drawPosition(b.game.Draw, b.now()) }

func drawPosition[S any](draw func(S) show.Picture, s S) show.Picture {
	if draw == nil {
		return core.DrawState(s)
	}
	return draw(s)
}
