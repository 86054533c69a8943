package engine

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"
	"sync"

	"searchlab/search/frontend"
)

// A transcript remembers what a compiled cell has shown, in case the interpreter
// has to run the cell again.
type transcript struct {
	frontend.Frontend
	stdout, stderr record
	displays       []string // their ids
}

// A record is the text of a stream, as far as it is worth keeping, and its length.
type record struct {
	start  []byte
	length int
}

func (r *record) stream(w io.Writer) io.Writer {
	const kept = 1 << 20
	return writerFunc(func(p []byte) {
		r.start = append(r.start, p[:min(len(p), kept-len(r.start))]...)
		r.length += len(p)
		_, _ = w.Write(p)
	})
}

func (t *transcript) Stdout() io.Writer { return t.stdout.stream(t.Frontend.Stdout()) }
func (t *transcript) Stderr() io.Writer { return t.stderr.stream(t.Frontend.Stderr()) }

func (t *transcript) Display(b frontend.Bundle, id string) {
	if !isProgress(id) {
		t.displays = append(t.displays, id)
	}
	t.Frontend.Display(b, id)
}

// isProgress reports whether a display is a search's live count, which comes with time and not with the work.
func isProgress(id string) bool { return strings.HasPrefix(id, "progress-") }

// replay returns a front end that passes over what the transcript has seen.
func (t *transcript) replay() frontend.Frontend {
	return &replay{Frontend: t.Frontend, seen: t, ids: map[string]string{}}
}

type replay struct {
	frontend.Frontend
	mu   sync.Mutex
	seen *transcript       // what is left of it
	ids  map[string]string // the first run's id for each of this one's
}

func (r *replay) stream(seen *record, w io.Writer) io.Writer {
	return writerFunc(func(p []byte) {
		r.mu.Lock()
		defer r.mu.Unlock()
		if known := min(len(p), len(seen.start)); bytes.Equal(p[:known], seen.start[:known]) {
			repeated := min(len(p), seen.length)
			p, seen.start, seen.length = p[repeated:], seen.start[known:], seen.length-repeated
		} else {
			*r.seen = transcript{}
			_, _ = fmt.Fprintln(r.Frontend.Stderr(), "The cell had to start again in the interpreter. From here on, its output is that of the second run.")
		}
		if len(p) > 0 {
			_, _ = w.Write(p)
		}
	})
}

func (r *replay) Stdout() io.Writer { return r.stream(&r.seen.stdout, r.Frontend.Stdout()) }
func (r *replay) Stderr() io.Writer { return r.stream(&r.seen.stderr, r.Frontend.Stderr()) }

func (r *replay) Display(b frontend.Bundle, id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.seen.displays) == 0 || isProgress(id) {
		r.Frontend.Display(b, id)
		return
	}
	first := r.seen.displays[0]
	if r.seen.displays = r.seen.displays[1:]; first != "" && id != "" {
		r.ids[id] = first
		r.Frontend.Update(b, first)
	}
}

func (r *replay) Update(b frontend.Bundle, id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Frontend.Update(b, cmp.Or(r.ids[id], id))
}
