package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/search"
)

// The problems here are sound, though they look like slips. None may be refused.

// A visit is a node with what people carry along.
type visit struct {
	node, depth int
	cost        float64
	moves       string
	parent      *visit
}

func visits(g smallGraph, next func(v *visit) []int) search.Problem[*visit] {
	return search.Problem[*visit]{
		Start: &visit{},
		Next: func(v *visit) (children []*visit) {
			for _, to := range next(v) {
				children = append(children, &visit{to, v.depth + 1, v.cost + g.cost[v.node][to], fmt.Sprint(v.moves, to), v})
			}
			return children
		},
		Goal: func(v *visit) bool { return g.isGoal(v.node) },
		Cost: func(from, to *visit) float64 { return to.cost - from.cost },
		Key:  func(v *visit) string { return fmt.Sprint(v.node) },
	}
}

func accepted(t *testing.T, style string, f func()) {
	t.Helper()
	defer func() {
		if err := recover(); err != nil {
			t.Fatalf("%s: %v", style, err)
		}
	}()
	f()
}

func TestSoundStylesAreAccepted(t *testing.T) {
	for _, style := range []string{"memo", "shuffled", "no step back", "far bound"} {
		t.Run(style, func(t *testing.T) {
			t.Parallel()
			forRandomGraphs(t, func(t *testing.T, g smallGraph, random *rand.Rand) {
				memo := map[int][]int{}
				p := visits(g, func(v *visit) []int {
					next := slices.Clone(g.next[v.node])
					switch style {
					case "memo":
						if _, ok := memo[v.node]; !ok {
							memo[v.node] = next
						}
						return memo[v.node]
					case "shuffled":
						random.Shuffle(len(next), func(i, j int) { next[i], next[j] = next[j], next[i] })
					case "no step back":
						return slices.DeleteFunc(next, func(to int) bool { return v.parent != nil && to == v.parent.node })
					case "far bound":
						if v.depth >= len(g.next) {
							return nil
						}
					}
					return next
				})
				accepted(t, style, func() {
					same(t, search.BFS(p).Steps, search.BFS(g).Steps)
					same(t, search.DFS(p).Found, search.BFS(g).Found)
					same(t, search.UniformCost(p).Cost, search.UniformCost(g).Cost)
					same(t, search.IterativeDeepening(p).Steps, search.BFS(g).Steps)
					same(t, search.IDAStar(p, func(*visit) float64 { return 0 }).Cost, search.UniformCost(g).Cost)
					same(t, search.Count(p).Solutions, search.Count(g).Solutions)
					same(t, search.Layers(p).Sizes, search.Layers(g).Sizes)
				})
			})
		})
	}
}

func TestABoundOnTheDepthInAStateIsAcceptedWhereItLosesNothing(t *testing.T) {
	forRandomGraphs(t, func(t *testing.T, g smallGraph, _ *rand.Rand) {
		p := visits(g, func(v *visit) []int { return g.next[v.node][:len(g.next[v.node])*min(1, 2-v.depth)] })
		want := search.BFS(g, search.MaxDepth(2))
		accepted(t, "BFS", func() { same(t, search.BFS(p).Steps, want.Steps) })
		accepted(t, "Layers", func() { same(t, search.Layers(p).Sizes, search.Layers(g, search.MaxDepth(2)).Sizes) })
		accepted(t, "IterativeDeepening", func() { same(t, search.IterativeDeepening(p).Steps, want.Steps) })
	})
}

// A ferry leaves every fourth minute, so the step is cheaper for one who comes later, but ends no sooner.
func TestCostsThatDependOnTheTimeOfArrival(t *testing.T) {
	forRandomGraphs(t, func(t *testing.T, g smallGraph, _ *rand.Rand) {
		type stop struct{ node, time int }
		p := search.Problem[stop]{
			Next: func(s stop) (next []stop) {
				for _, to := range g.next[s.node] {
					if time := (s.time+3)/4*4 + int(10*g.cost[s.node][to]); time < 200 {
						next = append(next, stop{to, time})
					}
				}
				return next
			},
			Goal: func(s stop) bool { return g.isGoal(s.node) },
			Cost: func(from, to stop) float64 { return float64(to.time - from.time) },
		}
		want := search.UniformCost(p).Cost
		p.Key = func(s stop) string { return fmt.Sprint(s.node) }
		accepted(t, "UniformCost", func() { same(t, search.UniformCost(p).Cost, want) })
		accepted(t, "IDAStar", func() { same(t, search.IDAStar(p, func(stop) float64 { return 0 }).Cost, want) })
		p.Key, p.Index, p.Size = nil, func(s stop) int { return s.node }, len(g.next)
		accepted(t, "Index", func() { same(t, search.UniformCost(p).Cost, want) })
	})
}

func TestABudgetInAStateThatTheKeyLeavesOut(t *testing.T) {
	forRandomGraphs(t, func(t *testing.T, g smallGraph, _ *rand.Rand) {
		p := visits(g, func(v *visit) []int {
			return slices.DeleteFunc(slices.Clone(g.next[v.node]), func(to int) bool { return v.cost+g.cost[v.node][to] > 0.95 })
		})
		want := search.UniformCost(g)
		accepted(t, "UniformCost", func() { same(t, search.UniformCost(p).Found, want.Found && want.Cost < 0.95) })
	})
}

// Each step is a push, and the key has the first square that the player can walk to.
func TestSokobanWithTheRegionOfThePlayerInTheKey(t *testing.T) {
	const width, room = 7, "#######" + "#.....#" + "#..#..#" + "#.....#" + "#.....#" + "#######"
	type state struct {
		player int
		boxes  []int
	}
	steps := []int{-width, -1, 1, width}
	free := func(s state, at int) bool { return room[at] != '#' && !slices.Contains(s.boxes, at) }
	region := func(s state) []int {
		reached := []int{s.player}
		for i := 0; i < len(reached); i++ {
			for _, step := range steps {
				if to := reached[i] + step; free(s, to) && !slices.Contains(reached, to) {
					reached = append(reached, to)
				}
			}
		}
		return reached
	}
	for _, goal := range [][]int{{8, 12}, {8, 17}} {
		p := search.Problem[state]{
			Start: state{8, []int{23, 25}},
			Next: func(s state) (next []state) {
				for _, at := range region(s) {
					for _, step := range steps {
						if box := slices.Index(s.boxes, at+step); box >= 0 && free(s, at+2*step) {
							boxes := slices.Clone(s.boxes)
							boxes[box] += step
							next = append(next, state{at + step, boxes})
						}
					}
				}
				return next
			},
			Goal: func(s state) bool { return slices.Equal(slices.Sorted(slices.Values(s.boxes)), goal) },
			Key:  func(s state) string { return fmt.Sprint(s) },
		}
		want := search.BFS(p)
		p.Key = func(s state) string { return fmt.Sprint(slices.Min(region(s)), slices.Sorted(slices.Values(s.boxes))) }
		same(t, search.BFS(p).Verdict(), want.Verdict())
		same(t, search.DFS(p).Found, want.Found)
		same(t, search.IterativeDeepening(p, search.MaxDepth(6)).Steps, want.Steps)
	}
}
