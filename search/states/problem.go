package states

import (
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"searchlab/search/core"
	"searchlab/search/mirror"
)

// A Ref is the place of a state among a problem's Lists.
type Ref struct{ List, At int }

// The lists that a search begins with. A Problem fills the first two. The pages
// of a store follow the last.
const (
	Hand  = iota // the start, then the states being worked on
	Goals        // the goals that are listed

	spare  // for a moment's use
	answer // the path to a solution
	traced // the states of a trace
	twins  // see merges.go

	Lists // their number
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
	// MovesOf returns a slice of any board's moves.
	MovesOf func(board any) any
	// Use chooses the board that the other functions work on.
	Use func(board any)
	// AppendMoves cuts the list to a length, appends the board's moves, and
	// returns the new length.
	AppendMoves func(length int) int
	Solved      func() bool
	Play, Undo  func(move int)
	Cost        func(move int) float64
}

// SameFunc tells whether two functions are copies of one function value.
func SameFunc(f, g any) bool {
	type eface struct{ typ, data unsafe.Pointer }
	return (*eface)(unsafe.Pointer(&f)).data == (*eface)(unsafe.Pointer(&g)).data
}

// Interpreted tells whether any of the functions was made by reflection, which is
// how an interpreter hands one to compiled code.
func Interpreted(functions ...any) bool {
	return slices.ContainsFunc(functions, func(f any) bool { return mirror.Of(f).Data.Pointer() == reflectedCode() })
}

var reflectedCode = sync.OnceValue(func() uintptr { return reflect.MakeFunc(reflect.TypeFor[func()](), nil).Pointer() })

// NoProblem is the error for a search of nil.
//
//go:noinline
func NoProblem(algorithm string) error { return core.Misuse("%s was given no problem", algorithm) }
