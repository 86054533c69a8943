package states

import (
	"searchlab/search/core"
	"searchlab/search/mirror"
)

func (s *search) EachGoal(yield func(goal any) bool) *Outcome {
	s.meter.Counted = true
	if yield != nil {
		defer s.meter.WarnIfStopped()
	}
	if s.Tree {
		goals := s.newRepeats()
		out := s.onTree(false, func(t walkable) {
			core.EachSolution(t, s.meter, true, func() bool {
				if goals.looking() {
					goals.add(mirror.Of(t.present()).Index(0).Interface())
				}
				return yield == nil || yield(t.present())
			})
		})
		addNote(&out.Summary.Note, goals.note)
		return out
	}
	return s.onGraph(func(g *graph) []core.ID {
		return core.Traverse(g, s.meter, core.Stack, func(goal core.ID) bool { return yield == nil || yield(g.states(goal)) })
	}, nil)
}

func (s *search) EachPath(yield func(path any) bool) {
	s.onTree(false, func(t walkable) {
		core.EachSolution(t, s.meter, false, func() bool {
			t.KeepPath()
			return yield(s.take(answer))
		})
	})
	s.meter.WarnIfStopped()
}

func (s *search) Layers() (_ *core.Spread, layers []any) {
	defer s.meter.Close()
	s.begin()
	g := newGraph(&s.rules)
	spread := core.Layers(g, s.meter)
	g.checkMerges(true, false)
	counted := s.newRepeats()
	for id := core.ID(0); int(id) < spread.States && counted.looking(); id++ {
		counted.add(s.state(g.ref(id)))
	}
	addNote(&spread.Note, counted.note)
	var id core.ID
	for _, size := range spread.Sizes {
		layers = append(layers, g.between(id, id+core.ID(size)))
		id += core.ID(size)
	}
	return &spread, layers
}

func (s *search) EstimateTree(probes int) *core.TreeSize {
	defer s.meter.Close()
	s.seek()
	return new(core.EstimateTree(s.tree(false), s.meter, probes, core.Random(s.options)))
}

func (s *search) Audit() (*core.Audit, any, any) {
	defer s.meter.Close()
	s.seek()
	g := newGraph(&s.rules)
	var backward core.Graph
	if s.Previous != nil && !s.Tree {
		backward = g.reversed()
	}
	audit, way, ends := core.AuditHeuristic(g, backward, g.goals, s.meter, s.options)
	g.checkMerges(true, true)
	return &audit, g.states(way...), g.states(ends...)
}
