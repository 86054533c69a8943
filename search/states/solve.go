package states

import "searchlab/search/core"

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
	if path == nil {
		s.original.checkStates(g)
	}
	costsMatter := summary.Priority.Cost > 0
	if costsMatter && s.Costs != nil && !s.Unchecked && len(path) > 1 {
		s.needSameStart() // a Next that remembers has hidden the cheaper ways to a state
	}
	g.checkMerges(path != nil, costsMatter)
	g.follow(path, costsMatter)
	s.original.checkPath()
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
		if g.needTrueSteps(path); !s.Unchecked && !s.hurried() {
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
	summary := s.meter.Finish()
	var stoppedAt any
	if s.len(answer) == 0 && summary.Stopped != core.NotStopped {
		stoppedAt = t.present()
	}
	t.close()
	if board, ok := t.(*boardTree); ok && s.len(answer)+s.meter.Solutions == 0 {
		s.original.checkNodes(board)
	}
	s.original.checkPath()
	out := s.outcome(summary)
	if stoppedAt != nil {
		out.State = stoppedAt
	}
	if s.circled && s.Key != nil && !s.Unchecked && !s.hurried() {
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
