package gametree

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"searchlab/search/core"
	"searchlab/search/show"
)

// A Report tells what a search of a game found, and what it took.
type Report struct {
	Algorithm string
	Value     int      // high is good for Max; after a stop, what the player to move is sure of
	Names     []string // the moves of the principal line, as a person would type them
	Ending    string   // how the game ends on that line, or "" if it goes on
	Depth     int      // in plies; for Think, that of the last round it finished
	Stopped   core.Stop
	Note      string // explains a stop, or an oddity of the game

	Nodes    int // positions visited, the root included
	Leaves   int // positions evaluated
	Cutoffs  int // times that moves were skipped
	TieNodes int // further positions that AlphaBeta visited to find the fastest of equal wins
	Time     time.Duration

	Trace *Trace // nil unless the search was recorded

	turn         Player     // at the root
	values       gameValues // at the leaves
	lastTellsAll bool       // whether the last picture of the line shows all of it
}

func (r *Report) addNote(note string) { r.Note = strings.TrimSpace(r.Note + " " + note) }

// Verdict says in a few words what the search found.
func (r Report) Verdict() string {
	if r.Stopped != core.NotStopped {
		stop := fmt.Sprintf("stopped (%s)", r.Stopped)
		if len(r.Names) == 0 {
			return stop
		}
		bound := map[Player]string{Max: "at least", Min: "at most"}[r.turn]
		return fmt.Sprintf("%s, value %s %s, best move so far %s", stop, bound, FormatValue(r.Value), r.Names[0])
	}
	var parts []string
	if r.Ending == "" || r.Value != Win && r.Value != -Win {
		parts = append(parts, "value "+FormatValue(r.Value))
	}
	if len(r.Names) > 0 {
		parts = append(parts, "best move "+r.Names[0])
	}
	switch {
	case r.Ending == "":
	case len(r.Names) == 0:
		parts = append(parts, r.Ending)
	default:
		parts = append(parts, r.Ending+" after "+plies(len(r.Names)))
	}
	return strings.Join(parts, ", ")
}

func (r Report) effort() string {
	effort := fmt.Sprintf("%s, %s evaluated, %s", core.Plural(r.Nodes, "node"), core.Grouped(r.Leaves), core.Plural(r.Cutoffs, "cut-off"))
	if r.TieNodes > 0 {
		effort += fmt.Sprintf(", %s more to find the fastest win", core.Plural(r.TieNodes, "node"))
	}
	if r.Depth < ToTheEnd {
		effort = fmt.Sprintf("depth %d, %s", r.Depth, effort)
	}
	return effort
}

// String reports all that is the same on every run: it leaves out the time.
func (r Report) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s: %s (%s)\n%s", r.Algorithm, r.Verdict(), r.effort(), r.Note))
}

// DrawReport shows a report, given the pictures of the positions of its line.
func DrawReport(r Report, positions int, draw func(i int) show.Picture) show.Picture {
	if positions == 0 {
		return show.Text("no search has been run")
	}
	picture := draw(positions - 1)
	if !r.lastTellsAll && positions > 1 {
		picture = r.drawLine(picture, draw)
	}
	return picture.Title("%s: %s", r.Algorithm, r.Verdict()).
		Caption("%s", strings.TrimSpace(fmt.Sprintf("%s, %s. %s", r.effort(), core.Duration(r.Time), r.Note)))
}

func plies(n int) string {
	if n == 1 {
		return "1 ply"
	}
	return core.Grouped(n) + " plies"
}

// drawLine shows the start and every move of a line, or of a long one the first and the last.
func (r Report) drawLine(end show.Picture, draw func(i int) show.Picture) show.Picture {
	named := !strings.HasPrefix(r.Names[0], "#") && draw(1).String() != r.Names[0]
	step := func(i int) show.Picture {
		if !named {
			return draw(i)
		} else if i == 0 {
			return draw(i).Caption("start")
		}
		return draw(i).Caption("%s", r.Names[i-1])
	}
	if small := len(end.String()) <= 80; len(r.Names) <= 3 || small && len(r.Names) <= 10 {
		steps := make([]show.Picture, len(r.Names)+1)
		for i := range steps {
			steps[i] = step(i)
		}
		return show.Sequence(steps)
	}
	picture := show.Sequence(step(0), step(1), end.Caption("after %s", plies(len(r.Names))))
	if named {
		picture = picture.Caption("The line: %s.", abridged(r.Names))
	}
	return picture
}

// prose is text that wraps.
func prose(text string) show.Picture { return show.Picture{}.Caption("%s", text) }

// abridged lists moves, without the middle of a long game.
func abridged(names []string) string {
	if len(names) > 50 {
		names = slices.Concat(names[:30], []string{"…"}, names[len(names)-10:])
	}
	return strings.Join(names, ", ")
}
