package core

import (
	"fmt"
	"math/rand/v2"
	"time"

	"searchlab/search/frontend"
)

// progress is the line that shows a long search at work.
type progress struct {
	quiet bool
	id    string // empty until shown
	shown time.Duration
}

func (p *progress) report(s *Summary, now time.Duration) {
	if p.quiet || now < time.Second || now < p.shown+time.Second/4 {
		return
	}
	p.shown = now
	out := frontend.Current()
	if out == frontend.Terminal {
		return // a terminal cannot take the line back, and it would spoil a program's output
	}
	text := fmt.Sprintf("%s: %.0f s, %s nodes", s.Algorithm, now.Seconds(), Grouped(s.Expanded))
	if s.Memory > 0 {
		text += fmt.Sprintf(", peak frontier %s, %s", Grouped(s.PeakFrontier), Bytes(s.Memory))
	}
	if s.Solutions > 0 {
		text += ", " + Plural(s.Solutions, "solution")
	}
	line := frontend.Bundle{"text/plain": text + " …"}
	if p.id == "" {
		p.id = fmt.Sprintf("progress-%x", rand.Uint64())
		out.Display(line, p.id)
	} else {
		out.Update(line, p.id)
	}
}

func (p *progress) clear() {
	if p.id != "" {
		frontend.Current().Update(frontend.Bundle{"text/plain": ""}, p.id)
		p.id = ""
	}
}
