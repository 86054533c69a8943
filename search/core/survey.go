package core

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A survey is a Graph that remembers every step it is asked for.
type survey struct {
	Graph
	meter  *Meter
	steps  []step
	states int // met so far
	goals  []ID
}

type step struct {
	from, to ID
	cost     float64
}

func (s *survey) Bytes() int { return s.Graph.Bytes() + 16*cap(s.steps) + 32*s.states }

func (s *survey) Next(from ID) []ID {
	children := s.Graph.Next(from)
	for i, cost := range s.Costs() {
		s.steps = append(s.steps, step{from, children[i], cost})
		s.states = max(s.states, int(children[i])+1)
	}
	s.states = max(s.states, int(from)+1)
	return children
}

// spread surveys up to so many new states around the given ones, and tells
// whether that was all. If via is not nil, it chooses the neighbours.
func (s *survey) spread(from []ID, budget int, via Graph) (complete bool) {
	var queue deque
	var queued Array[bool]
	add := func(states []ID) {
		for _, state := range states {
			if seen := queued.Slot(state); !*seen {
				*seen = true
				queue.push(state)
			}
		}
	}
	for add(from); queue.len() > 0; budget-- {
		if budget == 0 || !s.meter.Expand() {
			return false
		}
		state := queue.popOldest()
		if neighbours := s.Next(state); via == nil {
			add(neighbours)
		} else {
			add(via.Next(state))
		}
	}
	return true
}

// hurry surveys a search that follows the estimates, and returns its path
// from the goal back, or nil.
func (s *survey) hurry(budget int, options []Option) (path []ID) {
	options = append(slices.Clip(options), Option{"MaxNodes", budget / 2}, Option{"Quiet", true})
	for _, by := range []Priority{{Cost: 1, Estimate: 4}, {Estimate: 1}} {
		if path == nil && s.meter.Stopped == NotStopped {
			path = BestFirst(s, NewMeter(s.meter.Algorithm, options), by)
		}
	}
	slices.Reverse(path)
	return path
}

// wander surveys random walks, which get further than a wave.
func (s *survey) wander(from []ID, budget int, random *rand.Rand) {
	const length = 200
	for state, i := None, 0; i < budget && s.meter.Expand(); i++ {
		if state == None || i%length == 0 {
			state = from[random.IntN(len(from))]
		}
		if children := s.Next(state); len(children) > 0 {
			state = children[random.IntN(len(children))]
		} else {
			state = None
		}
	}
}

// findGoals tests every state that has been met.
func (s *survey) findGoals() {
	s.goals = nil
	for state := range ID(s.states) {
		if s.IsGoal(state) {
			s.goals = append(s.goals, state)
		}
	}
}

// distances runs Dijkstra's algorithm backwards from the goals, along the steps
// surveyed. It returns each state's distance and its next state on the way.
func (s *survey) distances() (distance []float64, onward []ID) {
	count := s.states
	newest, older := slices.Repeat([]int32{-1}, count), make([]int32, len(s.steps)) // lists of the steps into each state
	for i, step := range s.steps {
		newest[step.to], older[i] = int32(i), newest[step.to]
	}
	distance, onward = slices.Repeat([]float64{math.Inf(1)}, count), slices.Repeat([]ID{None}, count)
	var open heap
	for _, goal := range s.goals {
		distance[goal] = 0
		open.push(goal, 0, 0)
	}
	for !open.empty() {
		to := open.pop()
		for i := newest[to]; i >= 0; i = older[i] {
			if step := s.steps[i]; distance[to]+step.cost < distance[step.from] {
				distance[step.from], onward[step.from] = distance[to]+step.cost, to
				open.push(step.from, distance[step.from], 0)
			}
		}
		newest[to] = -1
	}
	return distance, onward
}
