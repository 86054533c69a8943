// Package replay turns the trace of a search into a film. It is the part of
// search.Watch and search.WatchGame that does not depend on the type of state.
package replay

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"searchlab/search/core"
	"searchlab/search/frontend"
	"searchlab/search/show"
)

// A View says how the states of a trace look. Its functions take an index into them.
type View struct {
	Label func(id int) string
	State func(id int) show.Picture

	// With Spot, the search is drawn on Board.
	Board show.Board
	Spot  func(id int) show.Spot

	// With Node, it is drawn on Graph.
	Graph show.Graph
	Node  func(id int) int
}

// name returns a state's label, or the text of its picture if that is shorter.
func (v View) name(s core.ID) string {
	label := v.Label(int(s))
	if brief(label) == "" {
		var rows []string
		for row := range strings.Lines(v.State(int(s)).String()) {
			if cells := strings.Fields(row); utf8.RuneCountInString(strings.Join(cells, "")) == len(cells) {
				rows = append(rows, strings.Join(cells, ""))
			} else {
				rows = append(rows, strings.Join(cells, " "))
			}
		}
		if text := strings.Join(rows, "/"); text != "" && utf8.RuneCountInString(text) < utf8.RuneCountInString(label) {
			return text
		}
	}
	return label
}

// labelledByText returns a Label that gives way to a state's picture, if that is plain text.
func (v View) labelledByText() func(id int) string {
	return func(id int) string {
		if p := v.State(id); p.IsText() && !p.IsZero() {
			return p.String()
		}
		return v.Label(id)
	}
}

// NoTrace returns the error for watching a search that was not recorded.
func NoTrace() error {
	return core.Misuse("there is nothing to watch: run the search with the option search.Record()")
}

// Search returns a film with a frame for each step of a search.
func Search(summary core.Summary, log core.Log, view View, options []core.Option) show.Film {
	if len(log.Events) == 0 {
		return show.Animate(show.Text(summary.String()))
	}
	byLayer := core.Lookup(options, "ByLayer") != nil
	if byLayer && log.Container != core.Queue {
		panic(core.Misuse("ByLayer needs a search with a queue, such as BFS; %s has no layers", summary.Algorithm))
	}
	ends := stepEnds(log, byLayer)
	first, last := span(options, len(ends))
	p := newPlayer(summary.Priority, log, byLayer)

	var scene func() show.Picture
	switch {
	case view.Spot != nil:
		scene = newWave(p, view).draw
	case view.Node != nil:
		scene = func() show.Picture { return drawRoads(p, view) }
	default:
		view.Label = view.labelledByText()
		scene = newGrowth(p, view, log.Events[:ends[last]]).draw
	}
	return show.Sampled(last-first+1, func(i int) show.Picture {
		frontend.Poll()
		step := first + i
		p.playTo(ends[step])
		status := p.action(view)
		title := summary.Algorithm + ", " + p.stepName(step)
		switch {
		case step < len(ends)-1:
		case log.Dropped > 0:
			status = fmt.Sprintf("the record ends here, %s early", core.Plural(log.Dropped, "event"))
		case summary.NoGoal && summary.Stopped == core.NotStopped:
			title, status = summary.Algorithm, "all visited"
		case !summary.Found && summary.Stopped == core.NotStopped:
			title, status = summary.Algorithm, "all visited, and none is a goal"
		default:
			title, status = summary.Algorithm, summary.Verdict()
		}
		return scene().Title("%s", title).Caption("%s\n%s", status, p.counts())
	})
}

// stepEnds returns, for each step, how many events have happened when it is over.
func stepEnds(log core.Log, byLayer bool) (ends []int) {
	var layer core.Event
	for i, e := range log.Events {
		begins := e.Kind == core.Expanded || e.Kind == core.Placed || e.Kind == core.TakenBack && e.Parent != core.None
		if byLayer && begins {
			begins = layer.Kind != core.Expanded || e.Depth != layer.Depth || e.Backward != layer.Backward
			layer = e
		}
		if begins && i > 0 {
			ends = append(ends, i)
		}
	}
	return append(ends, len(log.Events))
}

// span returns the first and the last of n steps to show.
func span(options []core.Option, n int) (first, last int) {
	s, ok := core.Lookup(options, "Span").([2]int)
	if !ok {
		return 0, n - 1
	}
	if s[0] >= n {
		panic(core.Misuse("Span begins at step %d, but the last step is %d", s[0], n-1))
	}
	return s[0], min(s[1], n-1)
}
