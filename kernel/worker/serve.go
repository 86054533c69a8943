package worker

import (
	"context"
	"errors"
	"io"
	"log"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"searchlab/kernel/cell"
)

// graceTime is how long a worker may take to tidy up before it is ended.
const graceTime = time.Second

// A server is the worker's side of the pipes.
type server struct {
	engine  cell.Engine
	broken  error // why there is no engine
	printer *printer
	running sync.WaitGroup
	latest  atomic.Pointer[remoteFrontend]

	questions atomic.Int64
	replies   sync.Map // question number → chan packet
}

// Serve makes this process a worker. It takes over the standard streams, and
// returns when the process that started it hangs up.
func Serve(start func() (cell.Engine, error)) error {
	// Interrupts come as packets, and a broken pipe must not skip the tidying up.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGPIPE)
	s := &server{printer: &printer{sender: newSender(os.Stdout)}}
	requests := os.Stdin
	defer runtime.KeepAlive(os.Stderr) // once collected, it would be closed
	if err := s.divertStandardStreams(); err != nil {
		return err
	}
	s.engine, s.broken = start()
	receive(requests, s.handle)

	tidied := make(chan error, 1)
	go func() { tidied <- s.close() }()
	select {
	case err := <-tidied:
		return err
	case <-time.After(graceTime):
		return errors.New("a cell did not stop")
	}
}

func (s *server) close() error {
	if f := s.latest.Load(); f != nil {
		f.cancel()
	}
	s.running.Wait()
	s.printer.flush()
	if s.broken != nil {
		return nil
	}
	return s.engine.Close()
}

// divertStandardStreams sends what compiled code prints by itself to the latest cell.
// That leaves the real streams to the packets and to the runtime's last words.
func (s *server) divertStandardStreams() (err error) {
	if os.Stdin, err = os.Open(os.DevNull); err != nil {
		return err
	}
	for kind, file := range map[kind]**os.File{stdout: &os.Stdout, stderr: &os.Stderr} {
		r, w, err := os.Pipe()
		if err != nil {
			return err
		}
		*file = w
		go func() {
			_, _ = io.Copy(writerFunc(func(text []byte) {
				if f := s.latest.Load(); f != nil {
					f.print(kind, text)
				}
			}), r)
		}()
	}
	log.SetOutput(os.Stderr)
	return nil
}

func (s *server) handle(p packet) {
	switch {
	case p.Kind == interrupt:
		if f := s.latest.Load(); f != nil && f.call == p.Call {
			f.cancel()
		}
	case p.Kind == inputReply:
		if reply, ok := s.replies.LoadAndDelete(p.Number); ok {
			reply.(chan packet) <- p
		}
	case s.broken != nil:
		s.answer(p, packet{Error: cell.AsError(s.broken)})
	case p.Kind == execute:
		f := &remoteFrontend{server: s, call: p.Call}
		f.ctx, f.cancel = context.WithCancel(context.Background())
		s.latest.Store(f)
		s.running.Go(func() {
			result, err := s.engine.Execute(f.ctx, cell.Cell{Source: p.Text, Number: p.Number}, f)
			s.answer(p, packet{Bundle: result, Error: cell.AsError(err)})
		})
	default:
		s.running.Go(func() { s.answer(p, s.assist(p)) })
	}
}

func (s *server) answer(request, p packet) {
	p.Kind, p.Call = answer, request.Call
	s.printer.send(p)
}

// assist answers an editor. If that fails, no help is better than losing the user's variables.
func (s *server) assist(p packet) (reply packet) {
	defer func() { _ = recover() }()
	switch p.Kind {
	case complete:
		reply.Matches, reply.Start, reply.End = s.engine.Complete(p.Text, p.Number)
	case inspect:
		reply.Bundle = s.engine.Inspect(p.Text, p.Number)
	case isComplete:
		reply.Text, reply.Indent = s.engine.IsComplete(p.Text)
	}
	return reply
}
