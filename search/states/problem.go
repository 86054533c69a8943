package states

import (
	"unsafe"

	"searchlab/search/core"
	"searchlab/search/mirror"
)

// A Ref is the place of a state among a problem's Lists.
type Ref struct{ List, At int }

// The lists that a Problem must provide.
const (
	Hand  = iota // the start, then the states being worked on
	Goals        // the goals that are listed
)

// A Problem is a search.Problem without the type of its states. A function that
// the user did not give is nil.
type Problem struct {
	// Lists points to a slice of slices of states. A search adds to it.
	Lists any

	// These append states to the Hand.
	Next, AppendNext, Previous func(Ref)

	Goal, Hopeless  func(Ref) bool
	Heuristic, Rank func(Ref) float64
	Key             func(Ref) string

	// These fill a slice, for the states in a list from a place on.
	Indexes func(first Ref, indexes []int)
	Costs   func(parent, first Ref, costs []float64)

	// Board is nil unless the problem can be played in place.
	Board *Board

	Size                                     int
	Impossible                               string
	Tree, LongCycles, Unchecked, Interpreted bool
}

// A Board is the moves of a search.BoardProblem, by their places in one list.
type Board struct {
	// Moves points to the slice of moves.
	Moves any
	// Use chooses the board that the other functions work on.
	Use func(board any)
	// AppendMoves cuts the list to a length, appends the board's moves, and
	// returns the new length.
	AppendMoves func(length int) int
	Play, Undo  func(move int)
	Cost        func(move int) float64
}

// ChooseNext is given a problem's Next, and the one that it had when its
// AppendNext was known to agree, if ever. It drops what a search should not use.
//
//go:noinline
func (p *Problem) ChooseNext(next, first any) {
	switch code := func(f any) uintptr { return (*[2]uintptr)(unsafe.Pointer(&f))[1] }; {
	case mirror.Of(first).Data.IsNil() || p.Next == nil:
	case code(next) == code(first):
		p.Next = nil
	default:
		p.AppendNext = nil
	}
}

// NoProblem is the error for a search of nil.
//
//go:noinline
func NoProblem(algorithm string) error { return core.Misuse("%s was given no problem", algorithm) }
