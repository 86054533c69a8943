package engine

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"searchlab/kernel/check"
	"searchlab/search/frontend"
)

// A meter tells the time that a cell spends in interpreted code from the time that
// it spends in compiled libraries or waiting, which the compiler would not shorten.
type meter struct {
	out     frontend.Frontend
	subject string // what a notice calls the code

	mu            sync.Mutex
	start, last   time.Time
	charged, away time.Duration
	quiet         bool
}

const (
	// longestTick is the most that the steps between two ticks are taken to cost.
	longestTick = 400 * time.Microsecond
	// A gap between ticks longer than longGap is not a busy machine's doing.
	longGap = 200 * time.Millisecond
	// slowCell is when the user is told why a cell is not compiled.
	slowCell = 2 * time.Second
)

func newMeter(j *job) *meter {
	m := &meter{out: j.out, subject: "This cell", start: time.Now(), last: time.Now()}
	if place, ok := check.PlaceOf(j.plan.Steps[0].Pos()); ok && j.defers != nil {
		m.subject = fmt.Sprint("The code from line ", place.Line)
	}
	return m
}

// tick returns the interpreted time so far, and whether that is enough of the whole to
// make starting again worthwhile. A slow cell is told why, if not nil, once.
func (m *meter) tick(why error) (charged time.Duration, worthwhile bool) {
	m.mu.Lock()
	now := time.Now()
	gap := now.Sub(m.last)
	if m.last, m.charged = now, m.charged+min(gap, longestTick); gap > longGap {
		m.away += gap
	}
	charged, away := m.charged, m.away
	m.mu.Unlock()
	elapsed := now.Sub(m.start)
	worthwhile = away < 4*(elapsed-away)
	if why != nil && worthwhile && elapsed > slowCell && charged > slowCell/10 {
		m.explain(why)
	}
	return charged, worthwhile
}

func (m *meter) total() time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.charged
}

func (m *meter) explain(why error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.quiet {
		m.quiet = true
		reason, _, _ := strings.Cut(why.Error(), "\n")
		_, _ = fmt.Fprintf(m.out.Stderr(), "%s stays in the slower interpreter, because %s.\n", m.subject, reason)
		if strings.HasPrefix(reason, "the variable ") {
			_, _ = fmt.Fprintln(m.out.Stderr(), "A variable that is declared inside a function or a block { … } is no obstacle.")
		}
	}
}

func (m *meter) stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.quiet = true
}
