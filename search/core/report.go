package core

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"searchlab/search/show"
)

// Report puts a title over a picture, which may be the zero one, and under it
// the captions that are not empty.
func Report(title string, picture show.Picture, captions ...string) show.Picture {
	if picture.IsZero() {
		picture = show.Column()
	}
	for _, caption := range captions {
		if caption != "" {
			picture = picture.Caption("%s", caption)
		}
	}
	return picture.Title("%s", title)
}

// DrawResult puts the verdict over a picture, and the counts under it.
//
//go:noinline
func DrawResult(s *Summary, picture show.Picture) show.Picture {
	return Report(s.Algorithm+": "+s.Verdict(), picture, s.Note, effort(*s)+", "+timing(s.Time, s.Interpreted))
}

// StateSaysAll tells whether to draw a result's state in place of its path: it
// is where a search of a tree was stopped, or was built up and shows the way to it.
func StateSaysAll(s *Summary, state any, pathHasDrawer bool) bool {
	if !s.Found {
		return s.Tree && s.Stopped != NotStopped
	}
	return s.Tree && !pathHasDrawer && Pictorial(state)
}

// A Spread is the sizes of a wave's layers.
type Spread struct {
	Sizes   []int // by distance
	States  int   // in all
	Stopped Stop
	Note    string // explains a stop
	Memory  int
	Time    time.Duration
}

// newSpread sums up a wave that has ended.
func newSpread(m *Meter, sizes []int) Spread {
	summary := m.Finish()
	s := Spread{Sizes: sizes, Stopped: summary.Stopped, Note: summary.Note, Memory: summary.Memory, Time: summary.Time}
	for _, size := range sizes {
		s.States += size
	}
	return s
}

// Verdict says how far the wave got.
func (s Spread) Verdict() string {
	states, steps := Plural(s.States, "state"), Plural(len(s.Sizes)-1, "step")
	if s.Stopped != NotStopped {
		return fmt.Sprintf("Layers: stopped (%s); %s within %s", s.Stopped, states, steps)
	}
	return fmt.Sprintf("Layers: %s, the farthest %s away", states, steps)
}

func (s Spread) String() string { return s.Verdict() + "\n" + show.Sprint(s.Sizes) }

// Draw plots the sizes.
func (s Spread) Draw() show.Picture {
	plot := show.Plot{X: "steps from the start", Y: "states"}
	for distance, size := range s.Sizes {
		plot.Add("states", float64(distance), float64(size))
	}
	return Report(s.Verdict(), plot.Draw().WithText(show.Sprint(s.Sizes)), s.Note)
}

func (t TreeSize) String() string {
	if t.Probes == 0 {
		return fmt.Sprintf("no estimate: stopped (%s) during the first probe", t.Stopped)
	}
	if t.Solutions == 0 {
		return fmt.Sprintf("about %s nodes (± %s), from %s that met no solution", rough(t.Nodes), rough(t.Error), Plural(t.Probes, "probe"))
	}
	return fmt.Sprintf("about %s nodes (± %s) and %s solutions, from %s", rough(t.Nodes), rough(t.Error), rough(t.Solutions), Plural(t.Probes, "probe"))
}

// rough writes an estimate to three digits.
func rough(x float64) string {
	text := strconv.FormatFloat(x, 'g', 3, 64)
	if rounded, _ := strconv.ParseFloat(text, 64); 1000 <= rounded && rounded < 1e9 {
		return Grouped(int(rounded))
	}
	return strings.Replace(strings.Replace(text, "e+0", "e", 1), "e+", "e", 1)
}

// Draw plots the nodes at each depth.
func (t TreeSize) Draw() show.Picture {
	plot := show.Plot{X: "depth", Y: "nodes", LogY: true}
	for depth, nodes := range t.ByDepth {
		plot.Add("nodes", float64(depth), nodes)
	}
	return Report("The tree has "+t.String(), plot.Draw(), t.Note).WithText(t.String())
}
