package engine

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"searchlab/search/frontend"
)

// A meter tells the time that a cell spends in interpreted code from the time that
// it spends in compiled libraries or waiting, which the compiler would not shorten.
type meter struct {
	out frontend.Frontend

	mu          sync.Mutex
	start, last time.Time
	charged     time.Duration
	quiet       bool
}

const (
	// longestTick is the most that the steps between two ticks are taken to cost.
	longestTick = 400 * time.Microsecond
	// slowCell is when the user is told why a cell is not compiled.
	slowCell = 2 * time.Second
)

func newMeter(out frontend.Frontend) *meter {
	return &meter{out: out, start: time.Now(), last: time.Now()}
}

// tick returns the interpreted time so far, and whether that is enough of the whole to
// make starting again worthwhile. A slow cell is told why, if not nil, once.
func (m *meter) tick(why error) (charged time.Duration, worthwhile bool) {
	const loading = 100 * time.Millisecond // allowed for lowering the library's generic code
	m.mu.Lock()
	now := time.Now()
	m.charged += min(now.Sub(m.last), longestTick)
	m.last, charged = now, m.charged
	m.mu.Unlock()
	elapsed := now.Sub(m.start)
	worthwhile = elapsed < loading+4*charged
	if why != nil && worthwhile && elapsed > slowCell {
		m.explain(why)
	}
	return charged, worthwhile
}

func (m *meter) explain(why error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.quiet {
		m.quiet = true
		reason, _, _ := strings.Cut(why.Error(), "\n")
		_, _ = fmt.Fprintf(m.out.Stderr(), "This cell stays in the slower interpreter, because %s.\n", reason)
	}
}

func (m *meter) stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.quiet = true
}
