// Package gametree holds the algorithms for two-player games. They walk a
// [Board] by playing and undoing moves, and know nothing of a game's own types.
// Package search is their typed face.
package gametree

import (
	"math"
	"strconv"

	"searchlab/search/show"
)

// A Player is one of the two sides. The opponent of p is -p.
type Player int

const (
	Max Player = 1  // wants a high value
	Min Player = -1 // wants a low value
)

const (
	// Win is the value of a ready-made game that Max has won; -Win, that Min has.
	Win = 1_000_000_000
	// Infinity is beyond every value.
	Infinity = math.MaxInt
	// MaxPlies is the length past which a game is taken to be endless.
	MaxPlies = 10_000
)

// A Move is a board's own code for a move.
type Move uint64

// A Board is a game under way. Its methods speak of the current position.
type Board interface {
	// Turn returns the player to move.
	Turn() Player
	// Moves appends the legal moves to list. A finished game has none.
	Moves(list []Move) []Move
	// Play makes one of the moves last listed for this position.
	Play(m Move)
	// Undo takes back m, the last move played.
	Undo(m Move)
	// Value returns the outcome of a finished game and an estimate for any
	// other. High is good for Max.
	Value() int
	// Key returns a number that tells the position from others.
	Key() uint64

	// State returns a lasting copy of the position, in the game's own type.
	State() any
	// Choice returns a listed move in the game's own type.
	Choice(m Move) any
	// Name returns a listed move as a person would type it.
	Name(m Move) string
	// Side returns what the game calls a player.
	Side(p Player) string
	// Draw returns a picture of the position.
	Draw() show.Picture
}

// A Guide is a board that shares its knowledge with [Think] and [Solve].
// It values a finished game at Win, 0 or -Win, and any other in between.
type Guide interface {
	Board
	// Over reports whether the game is finished.
	Over() bool
	// Bounds returns the least and the most that the player to move can get.
	Bounds() (low, high Score)
	// Candidates appends the moves that are worth a search of the given depth.
	// At the depth [ToTheEnd] a best move is among them. The first ranked
	// ones come best first; the search orders the rest.
	Candidates(list []Move, depth int) (moves []Move, ranked int)
	// Tactics appends the moves to follow past the depth limit, best first.
	Tactics(list []Move) []Move
	// Forced reports whether the player must choose among the Tactics, and may
	// not rest on the position's value instead.
	Forced() bool
	// Parse returns the legal move that text names, or says why there is none.
	Parse(text string) (Move, error)
}

// A Scout is a guide that can tell where its moves lead more quickly than it can
// play them. Its players take turns.
type Scout interface {
	Guide
	// Glimpses appends one for each of the moves that Candidates has just listed.
	Glimpses(list []Glimpse, moves []Move) []Glimpse
}

// A Glimpse is the Key of a position and the high one of its Bounds.
type Glimpse struct {
	Key  uint64
	High Score
}

// A Repeater is a guide in which a position can be drawn or not by how it was
// reached, so that what is proved on one way to it need not hold on another.
type Repeater interface {
	// SetProving makes Key tell all that matters, by ignoring repetitions among
	// the moves played on this board. No fastest win has any, so values stay the same.
	SetProving(on bool)
}

// A LineDrawer is a board whose picture shows all the moves that led to it.
type LineDrawer interface{ DrawsLine() }

// FormatValue returns a value as a reader expects it.
func FormatValue(v int) string {
	switch {
	case v == Infinity:
		return "∞"
	case v <= -Infinity:
		return "-∞"
	case v == Win:
		return "win"
	case v == -Win:
		return "loss"
	}
	return strconv.Itoa(v)
}

// prefers reports whether p would rather have the value a than b.
func (p Player) prefers(a, b int) bool {
	if p == Max {
		return a > b
	}
	return a < b
}

// worstFor returns the value of which p is sure before any search.
func worstFor(p Player) int { return -int(p) * Infinity }

// favoured returns the player whom a value favours, or 0 for neither.
func favoured(value int) Player { return Player(max(-1, min(1, value))) }
