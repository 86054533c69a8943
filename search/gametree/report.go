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
	o := w.conclude(unsifted(w.game), w.meter, line)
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
	if _, guided := b.(Guide); !guided && len(line) > 1 && !replays(b, line) {
		line = line[:1]
		r.Note = strings.TrimSpace(r.Note + " The game lists its moves in a changing order, so only the first of the line is known.")
	}
	o := Outcome{Report: r, Line: []any{b.State()}}
	moves := b.Moves(nil)
	for _, m := range line {
		if !slices.Contains(moves, m) {
			break
		}
		o.Names, o.Moves = append(o.Names, b.Name(m)), append(o.Moves, b.Choice(m))
		b.Play(m)
		o.Line, moves = append(o.Line, b.State()), b.Moves(moves[:0])
	}
	if len(moves) == 0 {
		o.Ending = ending(b, r.Value)
	}
	for _, m := range slices.Backward(line[:len(o.Moves)]) {
		b.Undo(m)
	}
	return o
}

// replays reports whether a line leads to the same position every time. In a
// user's game a move is an index, which means little if the moves are shuffled.
func replays(b Board, line []Move) bool {
	room := make([]Move, 0, 64)
	var end func(line []Move) uint64
	end = func(line []Move) uint64 {
		if len(line) == 0 || !slices.Contains(b.Moves(room), line[0]) {
			return b.Key()
		}
		b.Play(line[0])
		key := end(line[1:])
		b.Undo(line[0])
		return key
	}
	first := end(line)
	for range max(1, 12/len(line)) { // a short line agrees by chance more often
		if end(line) != first {
			return false
		}
	}
	return true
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

// Picture shows the report, given the pictures of the positions of its line.
func (r Report) Picture(positions int, draw func(i int) show.Picture) show.Picture {
	if positions == 0 {
		return show.Text("no search has been run")
	}
	picture := draw(positions - 1)
	if !r.lastTellsAll && positions > 1 {
		picture = r.drawLine(picture, draw)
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
