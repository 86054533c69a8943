package states

import (
	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/mirror"
)

// A Search is a problem made ready for one run of an algorithm. An any in it is
// a slice of the user's states. It is an interface so that compiling a cell need
// not read what lies behind it.
type Search interface {
	// Informed makes sure that the search has a heuristic.
	Informed() Search

	// OnGraph runs an algorithm that remembers every state, and returns a path or nil.
	OnGraph(algorithm func(core.Graph, *core.Meter) []core.ID) *Outcome
	// OnTree runs an algorithm that keeps one path.
	OnTree(algorithm func(core.Tree, *core.Meter)) *Outcome
	// OnEither is OnTree if the problem is a tree, and otherwise OnGraph.
	OnEither(func(core.Graph, *core.Meter) []core.ID, func(core.Tree, *core.Meter)) *Outcome
	// InRounds is OnTree for an algorithm whose bound ends a path that goes in
	// circles, so that it can heed the problem's LongCycles.
	InRounds(algorithm func(core.Tree, *core.Meter)) *Outcome
	Bidirectional() *Outcome

	// EachGoal counts the goals, and passes each to yield if that is not nil.
	EachGoal(yield func(goal any) bool) *Outcome
	// EachPath passes to yield each path that ends at its first goal.
	EachPath(yield func(path any) bool)
	Layers() (spread *core.Spread, layers []any)
	EstimateTree(probes int) *core.TreeSize
	Audit() (audit *core.Audit, overestimate, inconsistency any)
}

type search struct {
	rules
	options []core.Option
}

// An Outcome is a search.Result. Its states are in slices of the user's type.
type Outcome struct {
	Summary             core.Summary
	Path, State, Traced any
	Log                 *core.Log // nil if the search was not recorded
}

// NewSearch starts the meter.
func NewSearch(algorithm string, p *Problem, options []core.Option) Search {
	s := &search{rules: rules{Problem: p, lists: newLists(p.Lists), meter: core.NewMeter(algorithm, options), next: p.AppendNext}, options: options}
	if s.next == nil {
		s.next = p.Next
	}
	if s.next == nil {
		panic(core.Misuse("the problem has no Next function"))
	}
	if p.Board != nil {
		s.original, s.next = s.ownBoard(), s.nextOnCopies(s.next)
	}
	s.needFunction("OrderBy", p.Rank != nil)
	s.needFunction("Prune", p.Hopeless != nil)
	if from := mirror.Of(core.Lookup(options, "From")); from.Data.IsValid() {
		if from.Type != s.sliceType {
			panic(s.wrongType("From", from.Type.Elem()))
		}
		s.copy(s.at(start), from.Data.UnsafePointer())
		if p.Impossible = ""; p.Board != nil {
			s.set(start, deep.NewOriginal(s.state(start)).Copy())
		}
	}
	s.meter.Interpreted = p.Interpreted
	s.guard = newGuard(s.Layout, !p.Unchecked)
	return s
}

// needFunction panics if an option holds a function that the problem could not take.
func (s *search) needFunction(option string, taken bool) {
	if given := mirror.Of(core.Lookup(s.options, option)); !taken && given.Data.IsValid() && !given.Data.IsNil() {
		panic(s.wrongType(option, given.Type))
	}
}

func (s *search) wrongType(option string, given mirror.Type) error {
	return core.Misuse("the option %s is for another type of state: it was given a value of type %s, and this problem's states are of type %s",
		option, typeName(given), typeName(s.sliceType.Elem()))
}

func (s *search) Informed() Search {
	if s.Heuristic == nil {
		panic(core.Misuse("%s needs a heuristic function, and was given nil", s.meter.Algorithm))
	}
	return s
}

// begin gets ready to call the problem's functions.
func (s *search) begin() {
	listed := s.Goal == nil && (*s.all)[Goals].data != nil
	if !s.Tree || listed {
		s.needComparison()
	}
	if s.Next != nil && s.AppendNext != nil && !s.Unchecked {
		s.needOneNext()
	}
	if listed {
		goals := newStore(&s.rules)
		goals.number(Ref{Goals, 0}, s.len(Goals), true)
		s.Goal, s.meter.NoGoal = goals.holds, goals.count == 0
	} else if s.Goal != nil {
		s.needListedGoals()
	}
}

// seek is begin for a search that looks for a goal.
func (s *search) seek() {
	if s.begin(); s.Goal == nil {
		panic(core.Misuse("the problem has no Goal function"))
	}
}
