package core

import (
	"context"
	"fmt"
	"math"
	"time"

	"searchlab/search/frontend"
)

// A Meter counts a search's work and holds it to its limits.
type Meter struct {
	Summary
	MaxDepth int
	// Held reports the bytes that the search holds. It may be nil.
	Held func() int
	// CostTo gives the cost of the best way to a state so far. It may be nil.
	CostTo func(ID) float64
	// Log is nil unless the search is being recorded.
	Log *Log
	// Overestimate is zero unless the path that was found disproves the heuristic.
	Overestimate Overestimate

	maxNodes, maxMemory int
	maxTime             time.Duration
	ctx                 context.Context
	onePath             bool
	cutOff              bool // MaxDepth hid a node

	started                         time.Time
	lastCheck                       time.Duration
	nextCheck, nextWeighing, stride int // in nodes
	progress                        *Progress
}

// An Overestimate is a step of a path where the estimate is above the cost that is left.
type Overestimate struct {
	Step           int
	Estimate, Left float64
}

// Unlimited is the value of a limit that was not set.
const Unlimited = math.MaxInt

const longestStride = 256

// NewMeter starts measuring a search. Close it when the search ends.
func NewMeter(algorithm string, options []Option) *Meter {
	m := &Meter{
		Summary:   Summary{Algorithm: algorithm},
		MaxDepth:  setting(options, "MaxDepth", Unlimited),
		maxNodes:  setting(options, "MaxNodes", Unlimited),
		maxMemory: setting(options, "MaxMemory", 0),
		maxTime:   setting(options, "MaxTime", time.Duration(math.MaxInt64)),
		ctx:       setting(options, "Context", context.Background()),
		progress:  NewProgress(options),
		started:   frontend.Now(),
		stride:    1,
	}
	if limit := setting(options, "Record", 0); limit > 0 {
		m.Log = &Log{Limit: limit}
	}
	return m
}

// Expand counts one expansion. It returns false if the search must stop instead.
func (m *Meter) Expand() bool {
	if m.Expanded >= m.nextCheck && !m.check() {
		return false
	}
	m.Expanded++
	return true
}

// Frontier notes how many nodes are waiting.
func (m *Meter) Frontier(size int) { m.PeakFrontier = max(m.PeakFrontier, size) }

// judge is given each step of a path that should be the cheapest.
func (m *Meter) judge(step int, estimate, cost, total float64) {
	if exceeds(cost+estimate, total) {
		m.Overestimate = Overestimate{step, estimate, total - cost}
	}
}

// CutOff notes that MaxDepth kept the search from a node.
func (m *Meter) CutOff() { m.cutOff = true }

// Exhausted notes that the search has run out of nodes. That proves nothing if
// some were cut off.
func (m *Meter) Exhausted() {
	if m.cutOff && m.Stopped == NotStopped {
		m.stop(DepthLimit, "Paths longer than %s were not followed.", Plural(m.MaxDepth, "step"))
	}
}

// check applies the limits, and sets the next check about a millisecond ahead.
func (m *Meter) check() bool {
	frontend.Poll()
	now := frontend.Now().Sub(m.started)
	if m.Expanded >= m.nextWeighing { // by count and not by time, so that every run stops alike
		m.weigh()
		m.nextWeighing = m.Expanded + min(8+m.Expanded/4, longestStride)
	}
	switch {
	case m.Stopped != NotStopped:
	case m.Expanded >= m.maxNodes:
		m.stop(NodeLimit, "MaxNodes allows %s.", Plural(m.maxNodes, "expansion"))
	case now >= m.maxTime:
		m.stop(TimeLimit, "MaxTime allows %v.", m.maxTime)
	case m.ctx.Err() != nil:
		m.stop(Cancelled, "The context ended: %v.", context.Cause(m.ctx))
	case m.onePath && m.outOfMemory():
		m.stop(MemoryLimit, "The search reached a depth of %s and filled the %s allowed. If its moves can go on for ever, or round in "+
			"circles, leave Tree unset, or use MaxDepth or IterativeDeepening. MaxMemory sets the limit.", Grouped(m.PeakFrontier), Bytes(m.maxMemory))
	case m.outOfMemory():
		m.stop(MemoryLimit, "The states held for later filled the %s allowed. Backtrack, IterativeDeepening and IDAStar "+
			"hold only one path, and suit a space that is wide but not endless. MaxMemory sets the limit.", Bytes(m.maxMemory))
	}
	if m.Stopped != NotStopped {
		return false
	}
	if now-m.lastCheck < time.Millisecond/2 {
		m.stride = min(2*m.stride, longestStride)
	} else {
		m.stride = max(m.stride/2, 1)
	}
	m.lastCheck, m.nextCheck = now, min(m.Expanded+m.stride, m.nextWeighing, m.maxNodes)
	if now >= time.Second && m.progress.Due() {
		m.progress.Show(m.status())
	}
	return true
}

func (m *Meter) status() string {
	text := m.Algorithm + ": " + Plural(m.Expanded, "node")
	if m.Memory > 0 {
		text += fmt.Sprintf(", peak frontier %s, %s", Grouped(m.PeakFrontier), Bytes(m.Memory))
	}
	if m.Solutions > 0 {
		text += ", " + Plural(m.Solutions, "solution")
	}
	return text
}

func (m *Meter) weigh() {
	if m.Held != nil {
		m.Memory = max(m.Memory, m.Held())
	}
}

func (m *Meter) outOfMemory() bool {
	if m.maxMemory == 0 && m.Memory > leastMemoryLimit {
		m.maxMemory = defaultMemoryLimit() // small searches never pay for asking the system
	}
	return m.maxMemory > 0 && m.Memory > m.maxMemory
}

func (m *Meter) stop(why Stop, format string, args ...any) {
	m.Stopped, m.Note, m.nextCheck = why, fmt.Sprintf(format, args...), 0
}

// Finish returns the summary of the search so far.
func (m *Meter) Finish() Summary {
	m.weigh()
	m.Time = frontend.Now().Sub(m.started)
	return m.Summary
}

// Close takes away the live progress line.
func (m *Meter) Close() { m.progress.Close() }

// WarnIfStopped tells the user that a list of solutions was cut short, which an
// iterator has no other way to say.
func (m *Meter) WarnIfStopped() {
	if m.Stopped != NotStopped && !m.progress.quiet {
		_, _ = fmt.Fprintf(frontend.Current().Stderr(), "%s stopped (%s) after %s; there may be more. %s\n",
			m.Algorithm, m.Stopped, Plural(m.Solutions, "solution"), m.Note)
	}
}
