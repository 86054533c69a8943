package states

import (
	"searchlab/search/core"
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
	s.needFunction("OrderBy", p.Rank != nil)
	s.needFunction("Prune", p.Hopeless != nil)
	if from := mirror.Of(core.Lookup(options, "From")); from.Data.IsValid() {
		if from.Type != s.sliceType {
			panic(s.wrongType("From", from.Type.Elem()))
		}
		s.copy(s.at(start), from.Data.UnsafePointer())
		p.Impossible = ""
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

func (s *search) OnGraph(algorithm func(core.Graph, *core.Meter) []core.ID) *Outcome {
	return s.onGraph(func(g *graph) []core.ID { return algorithm(g, s.meter) }, nil)
}

// onGraph calls verify, if it is not nil, once the counts are final.
func (s *search) onGraph(algorithm func(*graph) []core.ID, verify func(*graph, []core.ID)) *Outcome {
	defer s.meter.Close()
	if s.seek(); s.Impossible != "" {
		return s.outcome(s.meter.Finish())
	}
	g := newGraph(&s.rules)
	path := algorithm(g)
	summary := s.meter.Finish()
	if verify != nil {
		verify(g, path)
	}
	costsMatter := summary.Priority.Cost > 0
	if costsMatter && s.Costs != nil && !s.Unchecked && len(path) > 1 {
		s.needSameStart() // a Next that remembers has hidden the cheaper ways to a state
	}
	g.checkMerges(path != nil, costsMatter)
	g.follow(path, costsMatter)
	for i := 1; i < len(path); i++ {
		summary.Cost += s.stepCost(Ref{answer, i - 1}, Ref{answer, i})
	}
	out := s.outcome(summary)
	if out.Log != nil {
		out.Traced = g.between(0, out.Log.States())
	}
	return out
}

func (s *search) Bidirectional() *Outcome {
	if s.len(Goals) == 0 {
		panic(core.Misuse("Bidirectional starts from the goals too, so the problem must list them in Goals"))
	}
	if s.Previous == nil {
		panic(core.Misuse("Bidirectional needs the problem's Previous function; if every step can be taken back, it is the same as Next"))
	}
	s.Tree = false // even in a tree, the two waves must recognise each other's states
	var goals []core.ID
	return s.onGraph(func(g *graph) []core.ID {
		goals = g.goals()
		return core.Bidirectional(g, g.reversed(), goals, s.meter)
	}, func(g *graph, path []core.ID) {
		if g.needTrueSteps(path); !s.Unchecked {
			g.needWholeWayBack(goals, path, min(s.meter.Expanded, 200)+s.meter.Expanded/64)
		}
	})
}

// A walkable is a tree that can hand over its states.
type walkable interface {
	core.Tree
	// present returns a slice of one state, which later moves will not change.
	present() any
	close()
}

func (s *search) tree(stepsBack bool) walkable {
	if s.Board != nil {
		return newBoardTree(&s.rules)
	}
	return newTree(&s.rules, stepsBack)
}

func (s *search) OnTree(algorithm func(core.Tree, *core.Meter)) *Outcome {
	return s.onTree(false, func(t walkable) { algorithm(t, s.meter) })
}

func (s *search) InRounds(algorithm func(core.Tree, *core.Meter)) *Outcome {
	return s.onTree(s.LongCycles && s.Key == nil && !s.Tree, func(t walkable) { algorithm(t, s.meter) })
}

func (s *search) OnEither(onGraph func(core.Graph, *core.Meter) []core.ID, onTree func(core.Tree, *core.Meter)) *Outcome {
	if s.Tree {
		return s.OnTree(onTree)
	}
	return s.OnGraph(onGraph)
}

func (s *search) onTree(stepsBack bool, algorithm func(walkable)) *Outcome {
	defer s.meter.Close()
	if s.seek(); s.Impossible != "" {
		return s.outcome(s.meter.Finish())
	}
	t := s.tree(stepsBack)
	algorithm(t)
	out := s.outcome(s.meter.Finish())
	if !out.Summary.Found && out.Summary.Stopped != core.NotStopped {
		out.State = t.present()
	}
	t.close()
	if s.circled && s.Key != nil && !s.Unchecked {
		s.checkKeyNearStart(s.meter.Solutions > 0 || out.Summary.Found)
	}
	return out
}

func (s *search) outcome(summary core.Summary) *Outcome {
	state := start
	if summary.Tree = s.Tree; s.len(answer) > 0 {
		summary.Found, summary.Steps, summary.Solutions = true, s.len(answer)-1, max(summary.Solutions, 1)
		state = Ref{answer, summary.Steps}
		addNote(&summary.Note, s.overestimate())
	} else if s.Impossible != "" {
		summary.Note = s.Impossible
	} else if summary.Generated == 1 && summary.Stopped == core.NotStopped && summary.Solutions == 0 && summary.Expanded > 0 {
		summary.Note = "There is no move from the start."
	}
	out := &Outcome{Summary: summary, State: s.one(state), Path: s.take(answer), Log: s.meter.Log}
	if out.Log != nil {
		out.Traced = s.take(traced)
	}
	return out
}
