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
	Value     int      // high is good for Max
	Names     []string // the moves of the principal line, as a person would type them
	Ending    string   // how the game ends on that line, or "" if it goes on
	Depth     int      // in plies; for Think, that of the last round it finished
	Stopped   core.Stop
	Note      string // explains a stop

	Nodes    int // positions visited, the root included
	Leaves   int // positions evaluated
	Cutoffs  int // times that moves were skipped
	TieNodes int // further positions that AlphaBeta visited to find the fastest of equal wins
	Time     time.Duration

	Trace *Trace // nil unless the search was recorded

	lastTellsAll bool // whether the last picture of the line shows all of it
}

// An Outcome is a Report with the game's own values for its moves and positions.
type Outcome struct {
	Report
	Moves  []any // the principal line
	Line   []any // the start, and the position after each of those moves
	States []any // the position at each node of the trace
}

func (w *walk) outcome(value int) Outcome {
	line := slices.Clone(w.levels[0].line)
	slices.Reverse(line)
	w.Value = value
	o := w.conclude(w.board, w.meter, line)
	if w.recorder != nil {
		o.Trace, o.States = w.recorder.trace(line)
	}
	return o
}

// conclude completes a report by playing through its line.
func (r Report) conclude(b Board, meter *core.Meter, line []Move) Outcome {
	summary := meter.Finish()
	r.Algorithm, r.Stopped, r.Note, r.Time = summary.Algorithm, summary.Stopped, summary.Note, summary.Time
	_, r.lastTellsAll = b.(LineDrawer)
	o := Outcome{Report: r, Line: []any{b.State()}}
	played := 0
	moves := b.Moves(nil)
	for ; played < len(line) && slices.Contains(moves, line[played]); played++ {
		m := line[played]
		o.Names, o.Moves = append(o.Names, b.Name(m)), append(o.Moves, b.Choice(m))
		b.Play(m)
		o.Line, moves = append(o.Line, b.State()), b.Moves(moves[:0])
	}
	if len(moves) == 0 {
		o.Ending = ending(b, r.Value)
	}
	for _, m := range slices.Backward(line[:played]) {
		b.Undo(m)
	}
	return o
}

// ending says how a finished game of the given value has ended.
func ending(b Board, value int) string {
	switch value {
	case 0:
		return "a draw"
	case 1, -1, Win, -Win:
		return b.Side(favoured(value)) + " wins"
	}
	return "the game ends"
}

// Verdict says in a few words what the search found.
func (r Report) Verdict() string {
	var parts []string
	if r.Stopped != core.NotStopped {
		parts = append(parts, fmt.Sprintf("stopped (%s)", r.Stopped))
		if len(r.Names) == 0 {
			return parts[0]
		}
	}
	if r.Ending == "" || r.Value != Win && r.Value != -Win {
		parts = append(parts, "value "+FormatValue(r.Value))
	}
	if len(r.Names) > 0 {
		parts = append(parts, "best move "+r.Names[0])
	}
	switch {
	case r.Ending == "" || r.Stopped != core.NotStopped:
	case len(r.Names) == 0:
		parts = append(parts, r.Ending)
	default:
		parts = append(parts, r.Ending+" after "+plies(len(r.Names)))
	}
	return strings.Join(parts, ", ")
}

// Effort lists the counts.
func (r Report) Effort() string {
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
	return strings.TrimSpace(fmt.Sprintf("%s: %s (%s)\n%s", r.Algorithm, r.Verdict(), r.Effort(), r.Note))
}

// Picture shows the report with the pictures of its line.
func (r Report) Picture(line []show.Picture) show.Picture {
	if len(line) == 0 {
		return show.Text("no search has been run")
	}
	picture := line[len(line)-1]
	if !r.lastTellsAll {
		picture = show.Sequence(line)
	}
	return picture.Title("%s: %s", r.Algorithm, r.Verdict()).
		Caption("%s", strings.TrimSpace(fmt.Sprintf("%s, %s. %s", r.Effort(), core.Duration(r.Time), r.Note)))
}

func plies(n int) string {
	if n == 1 {
		return "1 ply"
	}
	return core.Grouped(n) + " plies"
}
