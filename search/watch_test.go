package search_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"searchlab/search"
	"searchlab/search/games"
	"searchlab/search/puzzles"
	"searchlab/search/show"
)

func frameText[S any](r search.Result[S], step int, options ...search.Option) string {
	return search.Watch(r, append(options, search.Span(step, step))...).Last().String()
}

func wantInFrame(t *testing.T, frame string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(frame, part) {
			t.Errorf("%q is missing from the frame\n%s", part, frame)
		}
	}
}

func TestWatchShowsTheStackAndTheQueue(t *testing.T) {
	children := map[string][]string{"A": {"B", "C"}, "B": {"D", "E"}, "C": {"F", "G"}}
	tree := search.Problem[string]{Start: "A", Next: func(s string) []string { return children[s] }, Goal: func(string) bool { return false }}
	dfs, bfs := search.DFS(tree, search.Record()), search.BFS(tree, search.Record())
	wantInFrame(t, frameText(dfs, 2), "from the top: D, E, C", "B (current)", "2 taken out, 3 waiting")
	wantInFrame(t, frameText(bfs, 2), "from the head: C, D, E", "A (searched)\n  B (current)\n    D (front)")
	wantInFrame(t, frameText(bfs, 7), "all visited", "from the head: empty")
}

func TestWatchShowsTheWaveByLayer(t *testing.T) {
	r := search.BFS(puzzles.Maze("S....\n.##..\n....G"), search.Record())
	wantInFrame(t, frameText(r, 3, search.ByLayer()), "S 1 2 3 .\n1 # # . .\n2 3 . . G", "the front is 3 steps away")
}

func TestWatchShowsBacktracking(t *testing.T) {
	r := search.DFS(puzzles.Queens(4), search.Record())
	for step, queens := range []int{0, 1, 2, 1, 2, 3, 2, 1, 0, 1, 2, 3, 4} {
		label := search.DrawnAs(func(p puzzles.Placement) show.Picture { return show.Row(fmt.Sprintf("<%d>", len(p.Rows))) })
		wantInFrame(t, frameText(r, step, label), fmt.Sprintf("<%d>", queens))
	}
	wantInFrame(t, frameText(r, 12), "8 placed, 4 taken back")
}

func TestWatchEndsWithThePathThatTheSearchFound(t *testing.T) {
	for seed := range 10 {
		maze, record := puzzles.RandomMaze(3, 4, seed), search.Record()
		blank := show.NewBoard(maze.Size())
		blank.At(0, 0).Text = "#" // a board with text of its own shows no distances
		for _, r := range []search.Result[puzzles.Square]{
			search.DFS(maze, record), search.BFS(maze, record), search.Bidirectional(maze, record), search.IterativeDeepening(maze, record),
			search.AStar(maze, maze.Manhattan, record), search.Greedy(maze, maze.Manhattan, record), search.IDAStar(maze, maze.Manhattan, record),
		} {
			var drawn []puzzles.Square
			for row, line := range strings.Split(search.Watch(r, search.OnBoard(blank, maze.Spot)).Last().String(), "\n")[1:][:blank.Rows] {
				for col, letter := range strings.Fields(line) {
					if letter == "*" {
						drawn = append(drawn, puzzles.Square{Row: row, Col: col})
					}
				}
			}
			if len(drawn) != len(r.Path) || slices.ContainsFunc(drawn, func(s puzzles.Square) bool { return !slices.Contains(r.Path, s) }) {
				t.Errorf("maze %d: %s found %v, but the film shows %v", seed, r.Algorithm, r.Path, drawn)
			}
		}
	}
}

func TestWatchPutsTheNextNodeAtTheHeadOfAPriorityQueue(t *testing.T) {
	roads, record := puzzles.Romania().Between("Timisoara", "Neamt"), search.Record()
	for _, r := range []search.Result[string]{
		search.UniformCost(roads, record), search.Greedy(roads, roads.StraightLine, record),
		search.AStar(roads, roads.StraightLine, record), search.WeightedAStar(roads, roads.StraightLine, 2.5, record),
	} {
		for step, city := range r.Trace.Visited() {
			if frame := frameText(r, step); !regexp.MustCompile(`from the head: [\d.]+: ` + city).MatchString(frame) {
				t.Errorf("%s takes %s next, after\n%s", r.Algorithm, city, frame)
			}
		}
	}
}

func TestWatchGameMarksTheCutsOfTheLectureTree(t *testing.T) {
	r := search.AlphaBeta(games.Tree("[[[4,2],[6,3]],[[1],[9,2]]]"), 3, search.Record())
	wantInFrame(t, search.WatchGame(r).Last().String(), `
4 (α=4 β=∞ path)
  4 (α=-∞ β=4 path)
    4 (α=4 β=∞ path)
      4 (path)
      2 (searched)
    ≥6 (α=6 β=4 searched)
      6 (searched)
      3 (faded)
  ≤1 (α=4 β=1 searched)
    1 (α=4 β=∞ searched)
      1 (searched)
    · (faded)
      9 (faded)
      2 (faded)
`, "4 leaves evaluated")
}

func TestWatchGameNeverWritesAFalseValue(t *testing.T) {
	var preorder func(n games.TreeNode) []int
	preorder = func(n games.TreeNode) []int {
		values := []int{search.Minimax(n, 9).Value}
		for _, child := range n.Next() {
			values = append(values, preorder(child)...)
		}
		return values
	}
	for seed := range 12 {
		tree := games.RandomTree(2+seed%2, 4-seed%2, seed)
		truth, r := preorder(tree), search.AlphaBeta(tree, 9, search.Record())
		for step := range search.WatchGame(r).Len() {
			frame := search.WatchGame(r, search.Span(step, step)).Last().String()
			for i, line := range strings.Split(frame, "\n")[1:][:len(truth)] {
				label := strings.Fields(line)[0]
				value, err := strconv.Atoi(strings.TrimLeft(label, "≥≤"))
				if err == nil && (truth[i] > value && !strings.HasPrefix(label, "≥") || truth[i] < value && !strings.HasPrefix(label, "≤")) {
					t.Fatalf("node %d is worth %d, in\n%s", i, truth[i], frame)
				}
			}
		}
	}
}

func TestWatchingAWholeLargeMapStaysSmall(t *testing.T) {
	film := search.Watch(search.BFS(puzzles.RandomMaze(255, 255, 1), search.Record()))
	if html := film.Draw().HTML(); len(html) > 500_000 || !strings.Contains(html, "sampled") {
		t.Errorf("a film of %d frames takes %d bytes", film.Len(), len(html))
	}
}

func TestWatchNamesItsMisuse(t *testing.T) {
	recorded := search.DFS(puzzles.Queens(4), search.Record())
	for want, f := range map[string]func(){
		"search.Record()":      func() { search.Watch(search.DFS(puzzles.Queens(4))) },
		"option search.Record": func() { search.WatchGame(search.Minimax(games.TicTacToe(), 1)) },
		"the last step is 12":  func() { search.Watch(recorded, search.Span(13, 20)) },
		"DFS has no layers":    func() { search.Watch(recorded, search.ByLayer()) },
		"another type of state": func() {
			search.Watch(recorded, search.OnBoard(show.Chessboard(4), func(int) show.Spot { return show.Spot{} }))
		},
		"but the graph has 0 nod": func() { search.Watch(recorded, search.OnGraph(show.Graph{}, func(puzzles.Placement) int { return 0 })) },
	} {
		func() {
			defer func() { wantInFrame(t, fmt.Sprint(recover()), want) }()
			f()
		}()
	}
}

// BenchmarkWatch makes and renders films, and reports the size of each.
func BenchmarkWatch(b *testing.B) {
	record := search.RecordUpTo(4_000_000)
	wave := search.BFS(puzzles.EmptyGrid(512, 512), record)
	maze := search.DFS(puzzles.RandomMaze(255, 255, 1), record)
	small := search.BFS(puzzles.RandomMaze(15, 15, 1), record)
	tour := search.DFS(puzzles.KnightsTour(8), record, search.MaxNodes(500_000), search.Quiet())
	still := search.BFS(puzzles.RandomMaze(901, 901, 1))
	queens := search.DFS(puzzles.Queens(8), record)
	game := search.AlphaBeta(games.TicTacToe(), 3, record)
	for _, c := range []struct {
		name string
		draw func() show.Picture
	}{
		{"maze31", func() show.Picture { return search.Watch(small).Draw() }},
		{"map512", func() show.Picture { return search.Watch(wave).Draw() }},
		{"maze511", func() show.Picture { return search.Watch(maze).Draw() }},
		{"stillMaze1803", func() show.Picture { return still.Draw() }},
		{"millionSteps", func() show.Picture { return search.Watch(tour).Draw() }},
		{"queens8", func() show.Picture { return search.Watch(queens).Draw() }},
		{"queens8Steps", func() show.Picture { return search.Watch(queens).Steps() }},
		{"gameTree", func() show.Picture { return search.WatchGame(game).Draw() }},
	} {
		b.Run(c.name, func(b *testing.B) {
			var size int
			for b.Loop() {
				size = len(c.draw().HTML())
			}
			b.ReportMetric(float64(size)/1000, "kB")
		})
	}
}

func TestWatchShowsTheWayWhereThereIsNoTree(t *testing.T) {
	next := func(n int) []int { return []int{n - 1, n + 1} }
	line := search.Problem[int]{Next: next, Previous: next, Goals: []int{4}}
	wantInFrame(t, search.Watch(search.Bidirectional(line, search.Record())).Last().String(), "0 → 1 → 2 → 3 → 4")
	line.Goals = []int{100}
	wantInFrame(t, search.Watch(search.BFS(line, search.Record())).Last().String(), "… → 94 → 95 → 96 → 97 → 98 → 99 → 100")
}

func TestWatchNamesLargeStatesByWhatDecidesTheirTurn(t *testing.T) {
	type state = [6][6]int
	counter := search.Problem[state]{
		Next: func(s state) []state { s[0][0]++; return []state{s} },
		Goal: func(s state) bool { return s[0][0] == 5 },
	}
	h := func(s state) float64 { return float64(5 - s[0][0]) }
	wantInFrame(t, frameText(search.BFS(counter, search.Record()), 2), "from the head: depth 2\n")
	wantInFrame(t, frameText(search.AStar(counter, h, search.Record()), 2), "from the head: 5: g 2, h 3\n")
	wantInFrame(t, frameText(search.Greedy(counter, h, search.Record()), 2), "from the head: 3\n")
}

func TestProblemsAndGamesShowTheirStart(t *testing.T) {
	grid := [2][2]int{{1, 2}, {3, 4}}
	for _, x := range []any{
		search.Problem[[2][2]int]{Start: grid}, search.BoardProblem[*[2][2]int, int]{Board: &grid},
		search.Game[[2][2]int]{Start: grid}, search.BoardGame[*[2][2]int, int]{Board: &grid},
	} {
		wantInFrame(t, show.Draw(x).String(), "that starts at\n1 2\n3 4")
	}
}

func TestADeepTreeHoldsNoPictures(t *testing.T) {
	for goal, pictures := range map[int]int{3: 5, 14: 1} {
		line := search.Problem[int]{Next: func(n int) []int { return []int{n + 1} }, Goal: func(n int) bool { return n == goal }, Tree: true}
		board := search.DrawnAs(func(int) show.Picture { return show.Grid("@").Draw() })
		svg := search.Watch(search.DFS(line, search.Record()), board).Last().SVG()
		if got := strings.Count(svg, ">@<"); got != pictures {
			t.Errorf("a search %d deep is drawn with %d pictures, not %d", goal, got, pictures)
		}
	}
}

func TestWatchCountsNamelessStatesAndNeedsNoLegendWithoutATree(t *testing.T) {
	type state = [6][6]int
	fan := search.Problem[state]{Goal: func(s state) bool { return s[5][5] == 4 }, Next: func(s state) (next []state) {
		for i := range 36 {
			t := s
			t[i/6][i%6]++
			next = append(next, t)
		}
		return next
	}}
	frame := frameText(search.BFS(fan, search.Record(), search.MaxNodes(10)), 2)
	if wantInFrame(t, frame, "from the head: depth 1 ×35, depth 2 ×36\n"); !strings.Contains(frame, "71 waiting") {
		t.Error(frame)
	}
	r := search.BFS(fan, search.Record(), search.MaxNodes(10))
	if frame := search.Watch(r).Last().String(); strings.Contains(frame, "searched") {
		t.Errorf("a legend in\n%s", frame)
	}
}

type stars int

func (s stars) Draw() show.Picture { return show.Text(strings.Repeat("*", int(s))) }

func TestWatchNamesAStateByItsOwnText(t *testing.T) {
	r := search.DFS(search.Problem[stars]{Start: 1, Next: func(s stars) []stars { return []stars{2 * s, 2*s + 1} }, Goals: []stars{4}}, search.Record())
	wantInFrame(t, frameText(r, 1), "from the top: **, ***", "* (current)", "take out *,")
}

func TestAStateWithAHistoryIsDrawnByItsBoard(t *testing.T) {
	type state struct {
		history [][]int
		board   [][]int
		turn    int
	}
	for _, history := range [][][]int{nil, {{7}}, {{7, 7}}, {{7}, {7, 7}}, {{}, {7}}} {
		if got := show.Draw(search.Problem[state]{Start: state{history, [][]int{{1, 2}, {3, 4}}, 1}}).String(); !strings.HasSuffix(got, "at\n1 2\n3 4\nturn 1") {
			t.Errorf("with the history %v:\n%s", history, got)
		}
	}
	wantInFrame(t, show.Draw(search.Problem[struct{ a, b [1][2]int }]{}).String(), "0 0   0 0\na     b")
}
