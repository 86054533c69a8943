package search_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"searchlab/search"
)

// A smallGraph is small enough to list every path. Its start is 0.
type smallGraph struct {
	next  [][]int
	cost  [8][8]float64
	goals []int
}

func forRandomGraphs(t *testing.T, check func(*testing.T, smallGraph, *rand.Rand)) {
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		n := 1 + random.IntN(8)
		g := smallGraph{next: make([][]int, n), goals: random.Perm(n)[:1+random.IntN(min(n, 2))]}
		for from := range n {
			for range random.IntN(5) { // with loops, repeats and free steps
				to := random.IntN(n)
				g.next[from] = append(g.next[from], to)
				g.cost[from][to] = float64(random.IntN(9)) / 10
			}
		}
		if check(t, g, random); t.Failed() {
			t.Fatalf("seed %d: %+v", seed, g)
		}
	}
}

func (g smallGraph) Problem() search.Problem[int] {
	return search.Problem[int]{
		Next:  func(s int) []int { return g.next[s] },
		Goals: g.goals,
		Cost:  func(from, to int) float64 { return g.cost[from][to] },
		Previous: func(s int) (previous []int) {
			for from, next := range g.next {
				if slices.Contains(next, s) {
					previous = append(previous, from)
				}
			}
			return previous
		},
	}
}

// paths lists the ways on from a path to a first goal, by recursion.
func (g smallGraph) paths(path ...int) (all [][]int) {
	last := path[len(path)-1]
	if slices.Contains(g.goals, last) {
		return [][]int{path}
	}
	for _, next := range g.next[last] {
		if !slices.Contains(path, next) {
			all = append(all, g.paths(append(slices.Clone(path), next)...)...)
		}
	}
	return all
}

func (g smallGraph) costOf(path []int) (cost float64) {
	for i := 1; i < len(path); i++ {
		if !slices.Contains(g.next[path[i-1]], path[i]) {
			return math.NaN()
		}
		cost += g.cost[path[i-1]][path[i]]
	}
	return cost
}

func (g smallGraph) best(from, maxSteps int) (steps int, cost float64) {
	steps, cost = math.MaxInt, math.Inf(1)
	for _, path := range g.paths(from) {
		if len(path)-1 <= maxSteps {
			steps, cost = min(steps, len(path)-1), min(cost, g.costOf(path))
		}
	}
	return steps, cost
}

// admissible returns a heuristic that is seldom consistent.
func (g smallGraph) admissible(random *rand.Rand) func(int) float64 {
	var h [8]float64
	for s := range g.next {
		if _, cost := g.best(s, 8); random.IntN(3) > 0 {
			h[s] = cost * float64(1+random.IntN(2)) / 2
		}
	}
	return func(s int) float64 { return h[s] }
}

func (g smallGraph) visit(s int, visited []int) []int {
	visited = append(visited, s)
	for _, next := range g.next[s] {
		if !slices.Contains(visited, next) {
			visited = g.visit(next, visited)
		}
	}
	return visited
}

func (g smallGraph) isGoal(s int) bool { return slices.Contains(g.goals, s) }

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestEveryAlgorithmKeepsItsPromise(t *testing.T) {
	forRandomGraphs(t, func(t *testing.T, g smallGraph, random *rand.Rand) {
		h := g.admissible(random)
		for _, depth := range []int{math.MaxInt, random.IntN(4)} {
			limit := search.MaxDepth(depth)
			steps, cost := g.best(0, depth)
			anyAtAll := len(g.paths(0)) > 0
			check := func(promise func(search.Result[int]) bool, results ...search.Result[int]) {
				for _, r := range results {
					switch {
					case r.Found != (steps < math.MaxInt), !r.Found && anyAtAll && r.Stopped != search.DepthLimit,
						(r.Found || depth == math.MaxInt) && r.Stopped != search.NotStopped:
						t.Errorf("within %d steps: %v", depth, r)
					case r.Found && (r.Path[0] != 0 || !g.isGoal(r.State) || !near(g.costOf(r.Path), r.Cost) || r.Steps > depth || !promise(r)):
						t.Errorf("within %d steps: %v by %v; the best are %d steps and cost %v", depth, r, r.Path, steps, cost)
					}
				}
			}
			check(func(search.Result[int]) bool { return true },
				search.DFS(g, limit), search.Backtrack(g, limit), search.DepthLimited(g, depth), search.Greedy(g, h, limit))
			check(func(r search.Result[int]) bool { return r.Steps == steps },
				search.BFS(g, limit), search.IterativeDeepening(g, limit), search.Bidirectional(g, limit))
			check(func(r search.Result[int]) bool { return near(r.Cost, cost) },
				search.UniformCost(g, limit), search.AStar(g, h, limit), search.IDAStar(g, h, limit),
				search.BranchAndBound(g, h, limit), search.BranchAndBound(g, nil, limit))
			check(func(r search.Result[int]) bool { return r.Cost <= 3*cost+1e-9 }, search.WeightedAStar(g, h, 3, limit))
		}
	})
}

func TestEnumerationAgreesWithRecursion(t *testing.T) {
	forRandomGraphs(t, func(t *testing.T, g smallGraph, random *rand.Rand) {
		same(t, slices.Collect(search.Paths(g)), g.paths(0))
		reachable := g.visit(0, nil)
		goals := slices.DeleteFunc(slices.Clone(reachable), func(s int) bool { return !g.isGoal(s) })
		same(t, slices.Collect(search.Solutions(g)), goals)
		counted := search.Count(g, search.Record())
		same(t, counted.Solutions, len(goals))
		same(t, counted.Trace.Visited(), reachable)

		depth, within := random.IntN(4), 0
		wave := search.Layers(g)
		same(t, wave.States, len(reachable))
		for distance, layer := range wave.Layers {
			for _, s := range layer {
				steps, _ := smallGraph{next: g.next, goals: []int{s}}.best(0, 8)
				if same(t, distance, steps); distance <= depth && g.isGoal(s) {
					within++
				}
			}
		}
		same(t, search.Count(g, search.MaxDepth(depth)).Solutions, within)
	})
}

// restated returns the same graph with another type of state.
func restated[S any](g smallGraph, wrap func(int) S, unwrap func(S) int) search.Problem[S] {
	return search.Problem[S]{
		Start: wrap(0),
		Goal:  func(s S) bool { return g.isGoal(unwrap(s)) },
		Cost:  func(from, to S) float64 { return g.cost[unwrap(from)][unwrap(to)] },
		Next: func(s S) (next []S) {
			for _, child := range g.next[unwrap(s)] {
				next = append(next, wrap(child))
			}
			return next
		},
	}
}

func summaries[S any](space search.Space[S], options ...search.Option) string {
	return fmt.Sprint(search.BFS(space, options...), search.DFS(space, options...), search.UniformCost(space, options...),
		search.IterativeDeepening(space, options...), search.Count(space, options...))
}

func TestTheTypeOfStateAndRecordingChangeNothing(t *testing.T) {
	type padded struct {
		a    int8
		name string
		b    int64
	}
	forRandomGraphs(t, func(t *testing.T, g smallGraph, random *rand.Rand) {
		want := summaries(g)
		same(t, search.BFS(g).Interpreted, false)
		same(t, summaries(g, search.Record()), want)
		same(t, summaries(g, search.RecordUpTo(3)), want)
		if random.IntN(5) > 0 {
			return
		}
		same(t, summaries(restated(g, func(s int) int8 { return int8(s) }, func(s int8) int { return int(s) })), want)
		same(t, summaries(restated(g, func(s int) [21]byte { return [21]byte{11: byte(s)} }, func(s [21]byte) int { return int(s[11]) })), want)
		same(t, summaries(restated(g, func(s int) any { return s }, func(s any) int { return s.(int) })), want)
		same(t, summaries(restated(g, func(s int) padded { return padded{int8(s % 2), fmt.Sprint(s / 2), 1} },
			func(s padded) int { return int(s.a) + 2*int(s.name[0]-'0') })), want)
		same(t, summaries(restated(g, func(s int) float64 { return math.Copysign(float64(s), float64(random.IntN(2)*(s-1)+s)) },
			func(s float64) int { return int(s) })), want)
		tokens := [8]int{0, 1, 2, 3, 4, 5, 6, 7}
		same(t, summaries(restated(g, func(s int) *int { return &tokens[s] }, func(s *int) int { return *s })), want)

		keyed := restated(g, func(s int) []int { return []int{s} }, func(s []int) int { return s[0] })
		keyed.Key = func(s []int) string { return fmt.Sprint(s) }
		same(t, summaries(keyed), want)
		indexed := g.Problem()
		indexed.Index, indexed.Size = func(s int) int { return 7 - s }, 8
		same(t, summaries(indexed), want)
	})
}

// States are copied as memory, so this makes sure that the garbage collector still sees their parts.
func TestStatesKeepWhatTheyPointTo(t *testing.T) {
	type state struct {
		small   int8
		name    string
		numbers []int
		held    any
		link    *int
		set     map[int]bool
	}
	of := func(n int) state {
		return state{int8(n), fmt.Sprint(n), []int{n}, fmt.Sprint(-n), new(n), map[int]bool{n: true}}
	}
	const last = 10_000
	line := search.Problem[state]{
		Start: of(0),
		Next: func(s state) []state {
			if *s.link%500 == 0 {
				runtime.GC()
			}
			return []state{of(*s.link / 2), of(*s.link + 1)}
		},
		Goal: func(s state) bool { return *s.link == last },
		Key:  func(s state) string { return s.name },
	}
	reversed := search.OrderBy(func(s state) float64 { return -float64(*s.link) })
	for _, r := range []search.Result[state]{search.BFS(line), search.Backtrack(line, reversed)} {
		same(t, r.Steps, last)
		for n, s := range r.Path {
			if !reflect.DeepEqual(s, of(n)) {
				t.Fatalf("%s has %v for state %d", r.Algorithm, s, n)
			}
		}
	}
}

func TestPlayAndUndoAgreesWithStates(t *testing.T) {
	type token struct{ at int }
	type move struct{ from, to int }
	forRandomGraphs(t, func(t *testing.T, g smallGraph, _ *rand.Rand) {
		board := search.BoardProblem[*token, move]{
			Board: &token{},
			Moves: func(b *token) (moves []move) {
				for _, to := range g.next[b.at] {
					moves = append(moves, move{b.at, to})
				}
				return moves
			},
			Play: func(b *token, m move) { b.at = m.to },
			Undo: func(b *token, m move) { b.at = m.from },
			Goal: func(b *token) bool { return g.isGoal(b.at) },
			Cost: func(_ *token, m move) float64 { return g.cost[m.from][m.to] },
			Key:  func(b *token) string { return fmt.Sprint(b.at) },
		}
		onBoard := []search.Option{search.OrderBy(func(b *token) float64 { return float64(b.at % 3) }), search.Prune(func(b *token) bool { return b.at == 4 })}
		onStates := []search.Option{search.OrderBy(func(s int) float64 { return float64(s % 3) }), search.Prune(func(s int) bool { return s == 4 })}
		got, want := search.BranchAndBound(board, nil, onBoard...), search.BranchAndBound(g, nil, onStates...)
		same(t, got, want)
		for i, b := range got.Path {
			same(t, b.at, want.Path[i])
		}
		same(t, search.UniformCost(board, onBoard...), search.UniformCost(g, onStates...))
		same(t, board.Board.at, 0)
	})
}

func TestCheckHeuristicAgreesWithBruteForce(t *testing.T) {
	forRandomGraphs(t, func(t *testing.T, g smallGraph, random *rand.Rand) {
		admissible, raised := g.admissible(random), random.IntN(16)
		h := func(s int) float64 {
			if s == raised {
				return admissible(s) + 0.3
			}
			return admissible(s)
		}
		if len(g.paths(0)) == 0 {
			return
		}
		over, consistent := 0, true
		for _, s := range g.visit(0, nil) {
			if _, cost := g.best(s, 8); h(s) > cost+1e-9 {
				over++
			}
			for _, next := range g.next[s] {
				consistent = consistent && h(s) <= g.cost[s][next]+h(next)+1e-9
			}
		}
		check := search.CheckHeuristic(g, h)
		same(t, []any{check.Overestimates, check.Admissible, check.Consistent, check.Sampled}, []any{over, over == 0, over == 0 && consistent, false})
		if way := check.Overestimate; over > 0 && (h(way[0]) <= g.costOf(way) || !g.isGoal(way[len(way)-1])) {
			t.Errorf("%v proves nothing", way)
		}
	})
}

// same compares two values as they print.
func same(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
