package worker

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"searchlab/search/frontend"
)

const (
	// A cell's first writes leave at once, so that a crash right after them loses nothing.
	eagerWrites = 200
	holdTime    = 5 * time.Millisecond
	holdSize    = 32 << 10
)

// A remoteFrontend is one cell's front end, seen from inside the worker.
type remoteFrontend struct {
	*server
	call   int
	ctx    context.Context
	cancel context.CancelFunc
	writes atomic.Int64
}

type writerFunc func([]byte)

func (w writerFunc) Write(p []byte) (int, error) {
	w(p)
	return len(p), nil
}

func (f *remoteFrontend) Stdout() io.Writer { return writerFunc(func(p []byte) { f.print(stdout, p) }) }
func (f *remoteFrontend) Stderr() io.Writer { return writerFunc(func(p []byte) { f.print(stderr, p) }) }

func (f *remoteFrontend) print(stream kind, text []byte) {
	f.printer.print(stream, f.call, text, f.writes.Add(1) <= eagerWrites)
}

func (f *remoteFrontend) Display(b frontend.Bundle, id string) {
	f.printer.send(packet{Kind: display, Call: f.call, Bundle: b, Text: id})
}

func (f *remoteFrontend) Update(b frontend.Bundle, id string) {
	f.printer.send(packet{Kind: update, Call: f.call, Bundle: b, Text: id})
}

func (f *remoteFrontend) Input(prompt string) (string, error) {
	number, reply := int(f.questions.Add(1)), make(chan packet, 1)
	f.replies.Store(number, reply)
	f.printer.send(packet{Kind: inputRequest, Call: f.call, Number: number, Text: prompt})
	select {
	case p := <-reply:
		if p.Error == nil {
			return p.Text, nil
		}
	case <-f.ctx.Done():
	}
	if err := f.ctx.Err(); err != nil {
		return "", err
	}
	return "", io.EOF
}

// A printer sends packets in order, and joins the writes of a print loop into few.
type printer struct {
	sender *sender

	mu     sync.Mutex
	stream kind
	call   int
	held   []byte
}

func (p *printer) print(stream kind, call int, text []byte, eager bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if stream != p.stream || call != p.call {
		p.release()
		p.stream, p.call = stream, call
	}
	first := len(p.held) == 0
	for len(text) > 0 {
		n := min(len(text), holdSize-len(p.held))
		if p.held, text = append(p.held, text[:n]...), text[n:]; len(p.held) == holdSize {
			p.release()
			first = true
		}
	}
	if eager {
		p.release()
	} else if first {
		time.AfterFunc(holdTime, p.flush)
	}
}

func (p *printer) send(next packet) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.release()
	p.sender.send(next)
}

func (p *printer) flush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.release()
}

func (p *printer) release() {
	if len(p.held) > 0 {
		p.sender.send(packet{Kind: p.stream, Call: p.call, Text: string(p.held)})
		p.held = p.held[:0]
	}
}
