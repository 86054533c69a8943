package search_test

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"searchlab/search"
	"searchlab/search/frontend"
	"searchlab/search/puzzles"
)

// endless never reaches its goal.
var endless = search.Problem[int]{
	Next:     func(s int) []int { return []int{s + 2, s + 4} },
	Previous: func(s int) []int { return []int{s - 2, s - 4} },
	Goals:    []int{1},
}

func zero(int) float64 { return 0 }

func everySearch(space search.Space[int], options ...search.Option) []search.Result[int] {
	return []search.Result[int]{
		search.BFS(space, options...), search.DFS(space, options...), search.Bidirectional(space, options...),
		search.UniformCost(space, options...), search.Greedy(space, zero, options...), search.AStar(space, zero, options...),
		search.Backtrack(space, options...), search.BranchAndBound(space, zero, options...), search.Count(space, options...),
		search.IterativeDeepening(space, options...), search.IDAStar(space, zero, options...),
	}
}

func TestEverySearchObeysEveryLimit(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for stop, option := range map[search.Stop]search.Option{
		search.NodeLimit:   search.MaxNodes(1000),
		search.DepthLimit:  search.MaxDepth(6),
		search.TimeLimit:   search.MaxTime(2 * time.Millisecond),
		search.MemoryLimit: search.MaxMemory(500),
		search.Cancelled:   search.Context(cancelled),
	} {
		for _, r := range everySearch(endless, option) {
			if r.Found || r.Stopped != stop || r.Note == "" || stop == search.NodeLimit && r.Expanded != 1000 {
				t.Errorf("want %s, got %v", stop, r)
			}
		}
		same(t, search.Layers(endless, option).Stopped, stop)
	}
}

func TestALimitThatIsNotReachedLeavesTheAnswerCertain(t *testing.T) {
	same(t, search.Count(puzzles.Queens(6), search.MaxDepth(6)).Verdict(), "4 solutions")
	same(t, search.DepthLimited(puzzles.Tree("A(B(C))"), 2).Stopped, search.NotStopped)
	same(t, search.DepthLimited(puzzles.Tree("A(B(C))"), 1).Verdict(), "stopped (depth limit)")
	same(t, search.Count(puzzles.Queens(8), search.MaxNodes(1000)).Verdict(), "stopped (node limit); so far: 44 solutions")
}

func TestBFSOnTheKnightsTourRunsOutOfMemory(t *testing.T) {
	const limit = 32 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	r := search.BFS(puzzles.KnightsTour(8), search.MaxMemory(limit))
	runtime.ReadMemStats(&after)
	same(t, r.Stopped, search.MemoryLimit)
	same(t, search.BFS(puzzles.KnightsTour(8), search.MaxMemory(limit)), r)
	if !strings.Contains(r.String(), "Backtrack") {
		t.Errorf("no advice in %q", r)
	}
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 2*limit || allocated < limit/2 {
		t.Errorf("the search reckoned %d bytes and allocated %d", r.Memory, allocated)
	}
}

func TestMemoryCountsWhatStatesPointTo(t *testing.T) {
	shared := make([]int, 1<<16)
	type state struct{ shared, own []int }
	r := search.BFS(search.Problem[state]{
		Start: state{shared, make([]int, 1000)},
		Next:  func(s state) []state { return []state{{shared, slices.Clone(s.own)}} },
		Goal:  func(state) bool { return false },
		Tree:  true,
	}, search.MaxMemory(8_000_000))
	if r.Stopped != search.MemoryLimit || r.Expanded < 900 || r.Expanded > 1300 {
		t.Errorf("about 1000 states of 8 kB should fit: %v", r)
	}
}

func TestADeepPathNeedsNoCallStack(t *testing.T) {
	line := endless
	line.Goals = []int{400_000}
	same(t, search.Backtrack(line).Steps, 200_000)
	holds(t, search.Backtrack(endless, search.MaxMemory(1<<20)).Note, "use MaxDepth")
}

// watcher is a host that keeps what it is shown.
type watcher struct {
	frontend.Frontend
	stderr bytes.Buffer
	shown  []string
}

type watchingHost struct {
	out  frontend.Frontend
	poll func()
}

func (h watchingHost) Frontend() frontend.Frontend { return h.out }
func (h watchingHost) Poll()                       { h.poll() }

func (w *watcher) Stderr() io.Writer                    { return &w.stderr }
func (w *watcher) Display(b frontend.Bundle, id string) { w.Update(b, id) }
func (w *watcher) Update(b frontend.Bundle, _ string)   { w.shown = append(w.shown, b["text/plain"]) }

func watchSearch(t *testing.T, poll func(*watcher)) *watcher {
	w := &watcher{}
	frontend.SetHost(watchingHost{w, func() { poll(w) }})
	t.Cleanup(func() { frontend.SetHost(watchingHost{frontend.Terminal, func() {}}) })
	return w
}

func TestALongSearchShowsProgressAndCanBeInterrupted(t *testing.T) {
	w := watchSearch(t, func(w *watcher) {
		if time.Sleep(time.Millisecond); len(w.shown) > 0 {
			runtime.Goexit()
		}
	})
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		search.BFS(endless)
	}()
	<-ended
	if len(w.shown) != 2 || !strings.HasPrefix(w.shown[0], "BFS: ") || w.shown[1] != "" {
		t.Errorf("want a progress line and then none, got %q", w.shown)
	}
}

func TestThePuzzlesOwnSolversCanBeInterrupted(t *testing.T) {
	var polls atomic.Int32
	watchSearch(t, func(*watcher) {
		if polls.Add(1) > 3 {
			runtime.Goexit()
		}
	})
	for _, count := range []func() int{
		puzzles.Queens(20).Count,
		puzzles.Sudoku(strings.Repeat(".", 81)).Count,
		puzzles.Sudoku(strings.Repeat(".", 256)).Count,
	} {
		polls.Store(0)
		ended := make(chan struct{})
		go func() {
			defer close(ended)
			t.Errorf("an endless count gave %d", count())
		}()
		<-ended
	}
}

func TestAListOfSolutionsThatIsCutShortSaysSo(t *testing.T) {
	w := watchSearch(t, func(*watcher) {})
	for range search.Solutions(puzzles.Queens(8)) {
		break
	}
	same(t, w.stderr.String(), "")
	same(t, len(slices.Collect(search.Solutions(puzzles.Queens(8), search.MaxNodes(200)))), 4)
	same(t, w.stderr.String(), "Solutions stopped (node limit) after 4 solutions; there may be more. MaxNodes allows 200 expansions.\n")
}
