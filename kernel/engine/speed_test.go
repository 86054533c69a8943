package engine_test

import (
	"testing"
	"time"

	"github.com/traefik/yaegi/interp"
)

// These programs keep to what plain yaegi runs rightly.
var plainPrograms = []struct{ name, definitions, call string }{
	{"queens", `
func place(col, n int, rows, up, down []bool) int {
	if col == n {
		return 1
	}
	count := 0
	for row := 0; row < n; row++ {
		if rows[row] || up[row+col] || down[row-col+n-1] {
			continue
		}
		rows[row] = true
		up[row+col] = true
		down[row-col+n-1] = true
		count += place(col+1, n, rows, up, down)
		rows[row] = false
		up[row+col] = false
		down[row-col+n-1] = false
	}
	return count
}

func queens(n int) int { return place(0, n, make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)) }
`, "if queens(9) != 352 { panic(0) }"},
	{"8-puzzle", `
type Board struct {
	tiles [9]byte
	blank int
}

var steps = [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func next(b Board) []Board {
	var out []Board
	for _, s := range steps {
		r, c := b.blank/3+s[0], b.blank%3+s[1]
		if r >= 0 && r < 3 && c >= 0 && c < 3 {
			n := b
			n.blank = r*3 + c
			n.tiles[b.blank] = b.tiles[n.blank]
			n.tiles[n.blank] = 0
			out = append(out, n)
		}
	}
	return out
}

func within(limit int) int {
	start := Board{[9]byte{0, 1, 2, 3, 4, 5, 6, 7, 8}, 0}
	depth := map[Board]int{start: 0}
	queue := []Board{start}
	for len(queue) > 0 && depth[queue[0]] < limit {
		b := queue[0]
		queue = queue[1:]
		for _, n := range next(b) {
			if _, seen := depth[n]; !seen {
				depth[n] = depth[b] + 1
				queue = append(queue, n)
			}
		}
	}
	return len(depth)
}
`, "if within(18) != 26931 { panic(0) }"},
}

// BenchmarkLowered runs each program in turns in a cell and in plain yaegi, and reports the ratio of the best times.
func BenchmarkLowered(b *testing.B) {
	for _, p := range plainPrograms {
		b.Run(p.name, func(b *testing.B) {
			n, plain := interpreted(b), interp.New(interp.Options{})
			n.mustRun(b, p.definitions)
			eval := func(source string) {
				if _, err := plain.Eval(source); err != nil {
					b.Fatal(err)
				}
			}
			eval(p.definitions)
			best := []time.Duration{time.Hour, time.Hour}
			for b.Loop() {
				for i, run := range []func(){func() { n.mustRun(b, p.call) }, func() { eval(p.call) }} {
					start := time.Now()
					run()
					best[i] = min(best[i], time.Since(start))
				}
			}
			b.ReportMetric(best[0].Seconds()*1e3, "lowered-ms")
			b.ReportMetric(best[1].Seconds()*1e3, "plain-ms")
			b.ReportMetric(best[0].Seconds()/best[1].Seconds(), "ratio")
		})
	}
}

func BenchmarkSmallCell(b *testing.B) {
	n := interpreted(b)
	n.mustRun(b, "func twice(n int) int { return 2 * n }")
	for b.Loop() {
		n.mustRun(b, "x := twice(21)\nx + 1")
	}
}

// BenchmarkFirstSearch loads the library's generic code for a new state type, as a first search does.
func BenchmarkFirstSearch(b *testing.B) {
	for b.Loop() {
		interpreted(b).mustRun(b, `search.BFS(search.Problem[int]{
			Next: func(n int) []int { return []int{n + 1, 2 * n} },
			Goal: func(n int) bool { return n == 10 },
		})`)
	}
}

// BenchmarkEditedSearch runs a cell with a state type and a small search again and again, as a student does.
func BenchmarkEditedSearch(b *testing.B) {
	n := interpreted(b)
	for b.Loop() {
		n.mustRun(b, `type Number int
			func (n Number) Next() []Number { return []Number{n + 1, 2 * n} }
			search.BFS(search.Problem[Number]{Next: Number.Next, Goal: func(n Number) bool { return n == 10 }});`)
	}
}
