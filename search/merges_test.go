package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/search"
)

func TestAKeyThatLosesAShortCutIsRefusedByEverySearch(t *testing.T) {
	// On a ring of 40 rooms, a key lies in room 2. It opens a door from room -5 to room 20.
	type state struct {
		room   int
		hasKey bool
	}
	ring := search.Problem[state]{
		Next: func(s state) []state {
			next := []state{{(s.room + 1) % 40, s.hasKey}, {(s.room + 39) % 40, s.hasKey}}
			for i := range next {
				next[i].hasKey = s.hasKey || next[i].room == 2
			}
			if s.room == 35 && s.hasKey {
				next = append(next, state{20, true})
			}
			return next
		},
		Goal: func(s state) bool { return s.room == 20 },
	}
	same(t, search.BFS(ring).Steps, 10)

	keyed, indexed := ring, ring
	keyed.Key = func(s state) string { return fmt.Sprint(s.room) }
	indexed.Index, indexed.Size = func(s state) int { return s.room }, 40
	const want = " takes {35 false} and {35 true} for one state, but only the second leads to {20 true}"
	for _, algorithm := range []search.Algorithm[state]{search.BFS[state], search.UniformCost[state], search.IterativeDeepening[state]} {
		refused(t, "Key"+want, func() { algorithm(keyed) })
	}
	refused(t, "Key"+want, func() { search.Layers(keyed) })
	refused(t, "Index"+want, func() { search.BFS(indexed) })
	keyed.Unchecked = true
	same(t, search.BFS(keyed).Steps, 20)
}

func TestAKeyThatHidesAGoalOrACheapStepIsRefused(t *testing.T) {
	mirrored := search.Problem[int]{
		Next: func(n int) []int { return []int{max(n-1, -5), min(n+1, 5)} },
		Goal: func(n int) bool { return n == 4 },
		Key:  func(n int) string { return fmt.Sprint(n * n) },
	}
	refused(t, "only the second is a goal", func() { search.BFS(mirrored) })

	mirrored.Goal = func(n int) bool { return n*n == 16 }
	mirrored.Cost = func(from, _ int) float64 { return float64(10 - from) }
	same(t, search.BFS(mirrored).Steps, 4)
	refused(t, "is cheaper from the second", func() { search.UniformCost(mirrored) })
}

// Each node of a graph has two copies, between which the steps cross at random.
func TestAKeyThatMergesSymmetricStatesGivesRealPaths(t *testing.T) {
	type state struct{ node, side int }
	forRandomGraphs(t, func(t *testing.T, g smallGraph, random *rand.Rand) {
		crossings := random.Uint64()
		p := search.Problem[state]{
			Next: func(s state) (next []state) {
				for _, to := range g.next[s.node] {
					next = append(next, state{to, s.side ^ int(crossings>>(8*s.node+to)&1)})
				}
				return next
			},
			Goal: func(s state) bool { return g.isGoal(s.node) },
			Cost: func(from, to state) float64 { return g.cost[from.node][to.node] },
			Key:  func(s state) string { return fmt.Sprint(s.node) },
		}
		same(t, summaries(p), summaries(g))
		for _, goal := range g.goals {
			p.Goals = append(p.Goals, state{goal, 1})
		}
		p.Previous = func(s state) (previous []state) {
			for _, from := range g.Problem().Previous(s.node) {
				previous = append(previous, state{from, s.side ^ int(crossings>>(8*from+s.node)&1)})
			}
			return previous
		}
		same(t, search.Bidirectional(p), search.Bidirectional(g))
		for _, r := range []search.Result[state]{search.DFS(p), search.UniformCost(p), search.Bidirectional(p)} {
			for i := 1; i < len(r.Path); i++ {
				if !slices.Contains(p.Next(r.Path[i-1]), r.Path[i]) {
					t.Errorf("%s steps from %v to %v", r.Algorithm, r.Path[i-1], r.Path[i])
				}
			}
		}
	})
}

func TestAKeyMayLeaveOutTheWayThatLedToAState(t *testing.T) {
	forRandomGraphs(t, func(t *testing.T, g smallGraph, _ *rand.Rand) {
		for _, remembered := range []int{2, 8} { // the last move, or the whole path
			p := search.Problem[[]int]{
				Start: []int{0},
				Next: func(way []int) (next [][]int) {
					for _, to := range g.next[way[0]] {
						if !slices.Contains(way, to) {
							next = append(next, append([]int{to}, way...)[:min(remembered, len(way)+1)])
						}
					}
					return next
				},
				Goal: func(way []int) bool { return g.isGoal(way[0]) },
				Cost: func(from, to []int) float64 { return g.cost[from[0]][to[0]] },
				Key:  func(way []int) string { return fmt.Sprint(way[0]) },
			}
			same(t, search.BFS(p).Verdict(), search.BFS(g).Verdict())
			same(t, search.UniformCost(p).Cost, search.UniformCost(g).Cost)
			same(t, search.Count(p).Solutions, search.Count(g).Solutions)
			same(t, search.IterativeDeepening(p).Steps, search.BFS(g).Steps)
		}
	})
}
