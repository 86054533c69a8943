package core

import (
	"fmt"
	"math/rand/v2"
	"time"

	"searchlab/search/frontend"
)

// Progress is the line that shows a long search at work.
type Progress struct {
	quiet   bool
	started time.Time
	next    time.Duration
	id      string // empty until shown
}

// NewProgress starts the clock.
func NewProgress(options []Option) *Progress {
	return &Progress{quiet: setting(options, "Quiet", false), started: time.Now(), next: time.Second}
}

// Due tells whether it is time to Show: after a second, then four times a second.
func (p *Progress) Due() bool { return !p.quiet && time.Since(p.started) >= p.next }

// Show replaces the line.
func (p *Progress) Show(text string) {
	elapsed := time.Since(p.started)
	p.next = elapsed + time.Second/4
	line := frontend.Bundle{"text/plain": fmt.Sprintf("%s, %.0f s …", text, elapsed.Seconds())}
	switch out := frontend.Current(); {
	case out == frontend.Terminal: // it cannot take the line back, which would spoil a program's output
	case p.id == "":
		p.id = fmt.Sprintf("progress-%x", rand.Uint64())
		out.Display(line, p.id)
	default:
		out.Update(line, p.id)
	}
}

// Close takes the line away. The receiver may be nil.
func (p *Progress) Close() {
	if p != nil && p.id != "" {
		frontend.Current().Update(frontend.Bundle{"text/plain": ""}, p.id)
		p.id = ""
	}
}
