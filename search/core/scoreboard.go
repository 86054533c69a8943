package core

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"searchlab/search/show"
)

// A Scoreboard holds the runs of several methods on the same problems.
type Scoreboard struct{ Rows []Row }

// A Row is one method's runs, and their means.
type Row struct {
	Name   string
	Runs   []Summary // by problem
	Solved int

	Cost, Branching                           float64 // over the problems solved
	Expanded, Generated, PeakFrontier, Memory float64
	Time                                      time.Duration
}

// Add returns the scoreboard with one more row. Without a name, it takes the algorithm's.
func (b Scoreboard) Add(name string, runs []Summary) Scoreboard {
	row, n, branched := Row{Name: cmp.Or(name, runs[0].Algorithm), Runs: runs}, float64(len(runs)), 0
	for _, run := range runs {
		row.Expanded += float64(run.Expanded) / n
		row.Generated += float64(run.Generated) / n
		row.PeakFrontier += float64(run.PeakFrontier) / n
		row.Memory += float64(run.Memory) / n
		row.Time += run.Time / time.Duration(len(runs))
		if run.Found {
			row.Solved++
			row.Cost += (run.Cost - row.Cost) / float64(row.Solved)
		}
		if factor := run.Branching(); factor > 0 {
			branched++
			row.Branching += (factor - row.Branching) / float64(branched)
		}
	}
	return Scoreboard{append(slices.Clip(b.Rows), row)}
}

// outcome counts the runs that ended in each way.
func (r Row) outcome() string {
	counts := map[string]int{}
	for _, run := range r.Runs {
		switch {
		case run.Stopped != NotStopped:
			counts[string(run.Stopped)]++
		case run.Found:
			counts["found"]++
		default:
			counts["no solution"]++
		}
	}
	outcomes := slices.Sorted(maps.Keys(counts))
	for i := 0; i < len(outcomes) && len(r.Runs) > 1; i++ {
		outcomes[i] = fmt.Sprintf("%d %s", counts[outcomes[i]], outcomes[i])
	}
	return strings.Join(outcomes, ", ")
}

func (b Scoreboard) table() show.Picture {
	table := show.NewTable("search", "outcome", "cost", "expanded", "generated", "peak frontier", "branching", "memory", "time")
	count := func(mean float64) string { return Grouped(int(mean + 0.5)) }
	for _, r := range b.Rows {
		cost, branching := "", ""
		if r.Solved > 0 {
			cost = Number(r.Cost)
		}
		if r.Branching > 0 {
			branching = strconv.FormatFloat(r.Branching, 'f', 2, 64)
		}
		table.Add(r.Name, r.outcome(), cost, count(r.Expanded), count(r.Generated), count(r.PeakFrontier), branching, Bytes(int(r.Memory)), timing(r.Time, r.Runs[0].Interpreted))
	}
	if problems := len(b.Rows[0].Runs); problems > 1 {
		return table.Draw().Caption("Means over %d problems; cost and branching over those solved.", problems)
	}
	return table.Draw()
}

// chart plots the work against the length of each problem's shortest known
// solution, or has a bar for each method if the lengths do not vary.
func (b Scoreboard) chart() show.Picture {
	problems := map[int][]int{} // by length
	for p := range b.Rows[0].Runs {
		steps := Unlimited
		for _, r := range b.Rows {
			if r.Runs[p].Found {
				steps = min(steps, r.Runs[p].Steps)
			}
		}
		if steps != Unlimited {
			problems[steps] = append(problems[steps], p)
		}
	}
	var names []string
	var means []int
	plot := show.Plot{X: "steps in the shortest solution found", Y: "nodes generated", LogY: true}
	for _, r := range b.Rows {
		names, means = append(names, r.Name), append(means, int(r.Generated+0.5))
		for _, steps := range slices.Sorted(maps.Keys(problems)) {
			sum := 0
			for _, p := range problems[steps] {
				sum += r.Runs[p].Generated
			}
			plot.Add(r.Name, float64(steps), float64(sum)/float64(len(problems[steps])))
		}
	}
	if len(problems) > 1 {
		return plot.Draw()
	}
	return show.Bars(names, means).Title("Nodes generated")
}

// Draw shows the table and the chart.
func (b Scoreboard) Draw() show.Picture {
	if len(b.Rows) == 0 {
		return show.Text("Nothing has been compared yet: call Run or Heuristic.")
	}
	table := b.table()
	return show.Column(table, b.chart()).WithText(table.String())
}

func (b Scoreboard) String() string { return b.Draw().String() }
