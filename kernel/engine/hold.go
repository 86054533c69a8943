package engine

import (
	"bytes"
	"io"
	"maps"
	"runtime"
	"sync"
	"time"

	"searchlab/search/frontend"
)

// holdLimit is how long output may wait for its cell's engine to be settled.
const holdLimit = 80 * time.Millisecond

// A holder keeps a cell's output back for a moment, so that the cell can start
// again unseen. Once the output is released, the cell is committed to its engine.
type holder struct {
	out frontend.Frontend
	// lastChance, if not nil, is called before the limit releases the output.
	lastChance func()

	mu      sync.Mutex
	waiting []func()
	timer   *time.Timer
	claimed bool
	reason  string // why the output was released
}

func newHolder(out frontend.Frontend, lastChance func()) *holder {
	return &holder{out: out, lastChance: lastChance}
}

func (h *holder) put(show func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.reason != "" {
		show()
		return
	}
	if h.waiting = append(h.waiting, show); h.timer == nil {
		h.timer = time.AfterFunc(holdLimit, func() {
			if h.lastChance != nil {
				h.lastChance()
			}
			h.release("it showed output before it proved heavy", false)
		})
	}
}

// claim keeps the output held for good, unless it has been released.
func (h *holder) claim() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.claimed = h.reason == ""
	return h.claimed
}

// release shows the output, unless it is claimed and force is false.
func (h *holder) release(reason string, force bool) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.reason == "" && (force || !h.claimed) {
		for _, show := range h.waiting {
			show()
		}
		if h.reason, h.waiting = reason, nil; h.timer != nil {
			h.timer.Stop()
		}
	}
	return h.reason != ""
}

// open shows the output of a cell that has ended, and lets later output through.
func (h *holder) open() { h.release("it has ended", true) }

// commit is called before something that cannot be done twice. If the cell is
// already starting again, it ends the calling goroutine.
func (h *holder) commit(reason string) {
	if !h.release(reason, false) {
		runtime.Goexit()
	}
}

// committed returns why the output was released, or "".
func (h *holder) committed() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.reason
}

// A writerFunc is a stream of a front end.
type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}

func (h *holder) stream(w io.Writer) io.Writer {
	return writerFunc(func(p []byte) {
		p = bytes.Clone(p)
		h.put(func() { _, _ = w.Write(p) })
	})
}

func (h *holder) Stdout() io.Writer { return h.stream(h.out.Stdout()) }
func (h *holder) Stderr() io.Writer { return h.stream(h.out.Stderr()) }

// draw lets a live count through at once: it erases itself, and so commits the cell to nothing.
func (h *holder) draw(id string, show func()) {
	if isProgress(id) {
		show()
	} else {
		h.put(show)
	}
}

func (h *holder) Display(b frontend.Bundle, id string) {
	b = maps.Clone(b)
	h.draw(id, func() { h.out.Display(b, id) })
}

func (h *holder) Update(b frontend.Bundle, id string) {
	b = maps.Clone(b)
	h.draw(id, func() { h.out.Update(b, id) })
}

func (h *holder) Input(prompt string) (string, error) {
	h.commit("it asks for input")
	return h.out.Input(prompt)
}
