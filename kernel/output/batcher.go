package output

import (
	"io"
	"slices"
	"sync"
	"time"
	"unicode/utf8"

	"searchlab/search/frontend"
)

// The Jupyter server drops output beyond 1,000 messages or 1 MB of text a
// second, averaged over three seconds. Batches are spaced to stay under half of that.
const (
	batchTime        = 30 * time.Millisecond
	timePerMessage   = 2 * time.Millisecond
	timePerTextByte  = 2 * time.Microsecond
	timePerOtherByte = 50 * time.Nanosecond
	// A batch with more pieces than this keeps only the last update of each display.
	smallBatch = 16
)

// A Batcher collects the output of one cell and passes it on in order, in few
// pieces. It is safe for concurrent use, also after the cell has ended.
type Batcher struct {
	send func(Piece)

	mu       sync.Mutex
	pending  []Piece
	timer    *time.Timer // non-nil while a batch is due
	restTill time.Time
	quota    quota
	partial  map[string][]byte // by stream, a character whose last bytes are still to come
}

// NewBatcher returns a Batcher that calls send, one call at a time. send must not block.
func NewBatcher(send func(Piece)) *Batcher { return &Batcher{send: send} }

// Stdout returns the cell's standard output.
func (b *Batcher) Stdout() io.Writer { return stream{b, "stdout"} }

// Stderr returns the cell's standard error.
func (b *Batcher) Stderr() io.Writer { return stream{b, "stderr"} }

type stream struct {
	*Batcher
	name string
}

func (s stream) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.print(s.name, s.wholeCharacters(p))
	return len(p), nil
}

// wholeCharacters holds back a character that is split between writes, since each message must be valid UTF-8.
func (s stream) wholeCharacters(p []byte) []byte {
	if held := s.partial[s.name]; held != nil {
		p = append(held, p...)
		delete(s.partial, s.name)
	}
	for i := len(p) - 1; i >= max(0, len(p)-utf8.UTFMax+1) && p[i] >= utf8.RuneSelf; i-- {
		if utf8.RuneStart(p[i]) && !utf8.FullRune(p[i:]) {
			if s.partial == nil {
				s.partial = map[string][]byte{}
			}
			s.partial[s.name] = slices.Clone(p[i:])
			return p[:i]
		}
	}
	return p
}

func (b *Batcher) print(name string, text []byte) {
	shown, notice := b.quota.admitText(name, text)
	b.addText(name, shown)
	b.addText("stderr", []byte(notice))
}

// Display adds an output, or erases the cell's output if the bundle has [ClearType].
func (b *Batcher) Display(bundle frontend.Bundle, id string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if _, clears := bundle[ClearType]; clears {
		b.pending = slices.DeleteFunc(b.pending, func(p Piece) bool { return p.Kind != Update })
		b.quota = quota{}
		b.add(Piece{Kind: Clear})
		return
	}
	shown, notice := b.quota.admitDisplay(bundle)
	if shown {
		b.add(Piece{Kind: Display, Name: id, Bundle: bundle})
	}
	b.addText("stderr", []byte(notice))
}

// Update replaces the outputs that have the given id.
func (b *Batcher) Update(bundle frontend.Bundle, id string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.pending) >= smallBatch {
		b.pending = slices.DeleteFunc(b.pending, func(p Piece) bool { return p.Kind == Update && p.Name == id })
	}
	b.add(Piece{Kind: Update, Name: id, Bundle: bundle})
}

func (b *Batcher) addText(name string, text []byte) {
	if len(text) == 0 {
		return
	}
	// Updates take no place in the cell, so text joins the text before them.
	for i, p := range slices.Backward(b.pending) {
		if p.Kind == Stream && p.Name == name {
			b.pending[i].Text = append(p.Text, text...)
			return
		}
		if p.Kind != Update {
			break
		}
	}
	b.add(Piece{Kind: Stream, Name: name, Text: slices.Clone(text)})
}

func (b *Batcher) add(p Piece) {
	b.pending = append(b.pending, p)
	if b.timer == nil {
		b.timer = time.AfterFunc(max(batchTime, time.Until(b.restTill)), func() {
			b.mu.Lock()
			defer b.mu.Unlock()
			b.sendPending()
		})
	}
}

// Flush sends everything now, and the last lines of any text that was cut off.
// Call it when the cell ends, and before it asks for input.
func (b *Batcher) Flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for name, held := range b.partial {
		b.print(name, held)
	}
	b.partial = nil
	notice, name, ending := b.quota.takeEnding()
	b.addText("stderr", []byte(notice))
	b.addText(name, ending)
	b.sendPending()
}

func (b *Batcher) sendPending() {
	if b.timer == nil {
		return
	}
	b.timer.Stop()
	var rest time.Duration
	for _, p := range b.pending {
		b.send(p)
		rest += timePerMessage + time.Duration(encodedSize(p.Text))*timePerTextByte + time.Duration(size(p.Bundle))*timePerOtherByte
	}
	b.pending, b.timer, b.restTill = nil, nil, time.Now().Add(rest)
}
