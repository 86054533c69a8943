package core

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A Stop tells why a search ended before it had its answer.
type Stop string

// The reasons to stop.
const (
	NotStopped  Stop = ""
	NodeLimit   Stop = "node limit"
	DepthLimit  Stop = "depth limit"
	TimeLimit   Stop = "time limit"
	MemoryLimit Stop = "memory limit"
	Cancelled   Stop = "cancelled"
)

// A Summary tells how a search ended and what it took. When Found is false and
// Stopped is NotStopped, there is no solution.
type Summary struct {
	Algorithm string
	Priority  Priority // of a best-first search
	Found     bool
	Stopped   Stop
	Note      string // explains a stop, or why there is no solution

	Steps     int     // moves from the start to the solution
	Cost      float64 // their total cost
	Solutions int     // how many solutions were met
	Tree      bool    // whether the problem was a tree
	NoGoal    bool    // whether it had an empty list of goals, and was only to be explored
	Counted   bool    // whether the search looked for all of them

	Expanded     int // nodes whose children were asked for
	Generated    int // children produced, repeats included, and the start
	PeakFrontier int // most nodes waiting at once; for one-path searches, the longest path
	Memory       int // most bytes held at once, by the search's own reckoning
	Time         time.Duration
	Interpreted  bool // whether a notebook's interpreter ran the problem, which is far slower
}

// Verdict says in a few words how the search ended.
func (s Summary) Verdict() string {
	var found string
	switch {
	case s.Counted && s.Found:
		found = Plural(s.Solutions, "solution")
	case s.Found && s.Cost != float64(s.Steps):
		found = fmt.Sprintf("found in %s, cost %s", Plural(s.Steps, "step"), Number(s.Cost))
	case s.Found:
		found = "found in " + Plural(s.Steps, "step")
	}
	switch {
	case s.Stopped != NotStopped && s.Found:
		return fmt.Sprintf("stopped (%s); so far: %s", s.Stopped, found)
	case s.Stopped != NotStopped:
		return fmt.Sprintf("stopped (%s)", s.Stopped)
	case s.Found:
		return found
	case s.NoGoal:
		return "explored to the end, with no goal to look for"
	}
	return "no solution"
}

func effort(s Summary) string {
	return fmt.Sprintf("%s expanded, %s generated, peak frontier %s",
		Grouped(s.Expanded), Grouped(s.Generated), Grouped(s.PeakFrontier))
}

// timing gives the time, and the engine if it was the slow one.
func timing(d time.Duration, interpreted bool) string {
	if interpreted {
		return Duration(d) + " interpreted"
	}
	return Duration(d)
}

// String reports all that is the same on every run: it leaves out the time.
func (s Summary) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s: %s (%s)\n%s", s.Algorithm, s.Verdict(), effort(s), s.Note))
}

// Branching returns the effective branching factor: the number of children per
// node in a uniform tree as deep as the solution and as large as the search.
// It is 0 without a solution of at least one step.
func (s Summary) Branching() float64 {
	if !s.Found || s.Steps == 0 {
		return 0
	}
	low, high := 1.0, float64(s.Generated)
	for range 100 {
		b, nodes := (low+high)/2, 1.0
		for depth := 0; depth < s.Steps && nodes <= float64(s.Generated); depth++ {
			nodes = nodes*b + 1
		}
		if nodes > float64(s.Generated) {
			high = b
		} else {
			low = b
		}
	}
	return low
}

// Grouped writes a count with commas between the thousands.
func Grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), n%1000)
}

// Plural writes a count and its noun.
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Grouped(n) + " " + noun
}

// Number writes a cost without the noise in its last digits.
func Number(x float64) string {
	if x >= 1e6 && x < 1e15 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', 6, 64)
}

// Bytes writes an amount of memory.
func Bytes(n int) string {
	size, unit := float64(n), 0
	for ; size >= 999.5 && unit < 4; unit++ {
		size /= 1000
	}
	return fmt.Sprintf("%.3g %s", size, [...]string{"B", "kB", "MB", "GB", "TB"}[unit])
}

// Duration writes a time to three digits.
func Duration(d time.Duration) string {
	unit := time.Nanosecond
	for d >= 1000*unit && unit < time.Second {
		unit *= 10
	}
	return d.Round(unit).String()
}
