package worker

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"sync"

	"searchlab/kernel/cell"
	"searchlab/search/frontend"
)

// A Worker is a [cell.Engine] in another process, which calls [Serve].
// When that process dies, the cell that is running, or else the next one,
// fails with the reason, and the cell after it gets a new process.
type Worker struct {
	command func() *exec.Cmd

	mu      sync.Mutex
	current *process // nil once its death is reported
	closed  bool
}

// Start starts a worker, without waiting for it to be ready.
func Start(command func() *exec.Cmd) (*Worker, error) {
	w := &Worker{command: command}
	if _, err := w.process(); err != nil {
		return nil, err
	}
	return w, nil
}

func (w *Worker) process() (*process, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed {
		return nil, errors.New("the kernel is shutting down")
	}
	if w.current == nil {
		p, err := startProcess(w.command())
		if err != nil {
			return nil, fmt.Errorf("cannot start the process that runs cells: %w", err)
		}
		w.current = p
	}
	return w.current, nil
}

// Execute implements [cell.Runner].
func (w *Worker) Execute(ctx context.Context, c cell.Cell, out frontend.Frontend) (frontend.Bundle, error) {
	p, err := w.process()
	if err != nil {
		return nil, cell.AsError(err)
	}
	diedEarlier := p.hasEnded()
	reply := p.call(ctx, packet{Kind: execute, Text: c.Source, Number: c.Number}, out)
	if reply.Error == nil {
		return reply.Bundle, nil
	}
	if p.hasEnded() && reply.Error == p.cause {
		w.mu.Lock()
		w.current = nil
		w.mu.Unlock()
		if diedEarlier {
			reply.Error.Traceback = append(reply.Error.Traceback, "That happened before this cell, which did not run.")
		}
	}
	return nil, reply.Error
}

func (w *Worker) ask(question kind, source string, cursor int) packet {
	p, err := w.process()
	if err != nil {
		return packet{}
	}
	return p.call(context.Background(), packet{Kind: question, Text: source, Number: cursor}, nil)
}

// Complete implements [cell.Assistant].
func (w *Worker) Complete(source string, cursor int) (matches []cell.Match, start, end int) {
	reply := w.ask(complete, source, cursor)
	if len(reply.Matches) == 0 {
		return nil, cursor, cursor
	}
	return reply.Matches, reply.Start, reply.End
}

// Inspect implements [cell.Assistant].
func (w *Worker) Inspect(source string, cursor int) frontend.Bundle {
	return w.ask(inspect, source, cursor).Bundle
}

// IsComplete implements [cell.Assistant]. Without an answer, the status is "unknown".
func (w *Worker) IsComplete(source string) (status, indent string) {
	reply := w.ask(isComplete, source, 0)
	if reply.Text == "" {
		return "unknown", ""
	}
	return reply.Text, reply.Indent
}

// Close ends the process and all that it started, even while a cell runs.
func (w *Worker) Close() error {
	w.mu.Lock()
	p := w.current
	w.closed = true
	w.mu.Unlock()
	if p != nil {
		p.stop()
	}
	return nil
}
