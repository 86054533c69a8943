// Package worker runs a notebook's cells in a process of their own.
//
// The Go runtime ends a process for some faults that no code can catch, such
// as concurrent map writes. The process that started the worker survives
// them, says what happened, and starts another.
package worker

import (
	"bufio"
	"encoding/gob"
	"io"
	"sync"

	"searchlab/kernel/cell"
	"searchlab/search/frontend"
)

type kind uint8

const (
	// To the worker.
	execute kind = iota + 1
	interrupt
	complete
	inspect
	isComplete
	inputReply
	// From the worker.
	answer
	stdout
	stderr
	display
	update
	inputRequest
)

// A packet is one message on the worker's standard input or output.
type packet struct {
	Kind kind
	// Call numbers a request. Its answer, output and input repeat the number.
	Call int
	// Text is a source, printed text, a display's ID, a prompt, a typed line or a status.
	Text       string
	Number     int // of a cell or an input request, or a cursor
	Bundle     frontend.Bundle
	Error      *cell.Error
	Matches    []cell.Match
	Start, End int
	Indent     string
}

// A sender writes packets. It is safe for concurrent use.
type sender struct {
	mu      sync.Mutex
	out     *bufio.Writer
	encoder *gob.Encoder
}

func newSender(w io.Writer) *sender {
	out := bufio.NewWriter(w)
	return &sender{out: out, encoder: gob.NewEncoder(out)}
}

// send ignores failure: the other process is gone then, which the reader of its pipe handles.
func (s *sender) send(p packet) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.encoder.Encode(&p) == nil {
		_ = s.out.Flush()
	}
}

// receive handles packets until the pipe ends.
func receive(r io.Reader, handle func(packet)) {
	decoder := gob.NewDecoder(r)
	for {
		var p packet
		if decoder.Decode(&p) != nil {
			return
		}
		handle(p)
	}
}
