package worker

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"sync"
	"time"

	"searchlab/kernel/cell"
	"searchlab/search/frontend"
)

// A process is one worker, seen from outside.
type process struct {
	cmd       *exec.Cmd
	requests  io.WriteCloser
	sender    *sender
	lastWords lastWords
	ended     chan struct{}
	cause     *cell.Error // set before ended is closed

	mu        sync.Mutex
	calls     int
	waiting   map[int]chan packet
	frontends map[int]frontend.Frontend // kept, since a cell's goroutines may print later
}

func startProcess(cmd *exec.Cmd) (*process, error) {
	p := &process{cmd: cmd, ended: make(chan struct{}), waiting: map[int]chan packet{}, frontends: map[int]frontend.Frontend{}}
	cmd.Stderr, cmd.WaitDelay = &p.lastWords, graceTime
	isolate(cmd)
	var err error
	if p.requests, err = cmd.StdinPipe(); err != nil {
		return nil, err
	}
	answers, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p.sender = newSender(p.requests)
	go func() {
		receive(answers, p.handle)
		p.bury()
	}()
	return p, nil
}

// call sends a request and waits for its answer. Cancelling ctx interrupts it.
func (p *process) call(ctx context.Context, request packet, out frontend.Frontend) packet {
	reply := make(chan packet, 1)
	p.mu.Lock()
	p.calls++
	request.Call = p.calls
	p.waiting[request.Call] = reply
	if out != nil {
		p.frontends[request.Call] = out
	}
	p.mu.Unlock()

	p.sender.send(request)
	defer context.AfterFunc(ctx, func() { p.sender.send(packet{Kind: interrupt, Call: request.Call}) })()
	select {
	case answer := <-reply:
		return answer
	case <-p.ended:
		if len(reply) > 0 {
			return <-reply
		}
		return packet{Error: p.cause}
	}
}

func (p *process) handle(in packet) {
	p.mu.Lock()
	out, reply := p.frontends[in.Call], p.waiting[in.Call]
	if in.Kind == answer {
		delete(p.waiting, in.Call)
	}
	p.mu.Unlock()
	switch {
	case in.Kind == answer && reply != nil:
		reply <- in
	case out == nil:
	case in.Kind == stdout:
		_, _ = io.WriteString(out.Stdout(), in.Text)
	case in.Kind == stderr:
		_, _ = io.WriteString(out.Stderr(), in.Text)
	case in.Kind == display:
		out.Display(in.Bundle, in.Text)
	case in.Kind == update:
		out.Update(in.Bundle, in.Text)
	case in.Kind == inputRequest:
		go func() {
			line, err := out.Input(in.Text)
			if errors.Is(err, context.Canceled) { // the cell must not take an interrupt for the end of input
				p.sender.send(packet{Kind: interrupt, Call: in.Call})
			}
			p.sender.send(packet{Kind: inputReply, Number: in.Number, Text: line, Error: cell.AsError(err)})
		}()
	}
}

// bury ends whatever the worker left running, and works out why it stopped.
func (p *process) bury() {
	kill(p.cmd.Process)
	_ = p.cmd.Wait()
	p.cause = explain(p.lastWords.String(), p.cmd.ProcessState)
	close(p.ended)
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// stop hangs up, which asks the worker to tidy up and exit, and ends it if it does not.
func (p *process) stop() {
	_ = p.requests.Close()
	select {
	case <-p.ended:
	case <-time.After(2 * graceTime):
		kill(p.cmd.Process)
		<-p.ended
	}
}
