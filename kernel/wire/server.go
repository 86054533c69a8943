package wire

import (
	"errors"
	"log"
	"slices"
	"sync"

	"github.com/go-zeromq/zmq4"
)

// A Server is the kernel's end of a connection. It answers heartbeats by
// itself, and none of its methods waits for a client.
type Server struct {
	// Shell, Control and Stdin deliver the messages of those sockets in order.
	Shell, Control, Stdin <-chan *Message

	codec                              *Codec
	shell, control, stdin, iopub, beat *socket
	closing                            chan struct{}
}

// Listen opens the five sockets.
func Listen(c Connection) (*Server, error) {
	codec, err := NewCodec(c)
	if err != nil {
		return nil, err
	}
	s := &Server{codec: codec, closing: make(chan struct{})}
	for _, want := range []struct {
		socket  **socket
		name    string
		port    int
		kind    zmq4.SocketType
		receive func(*peer, [][]byte)
	}{
		{&s.iopub, "iopub", c.IOPubPort, zmq4.Pub, func(*peer, [][]byte) {}},
		{&s.stdin, "stdin", c.StdinPort, zmq4.Router, s.inbox(&s.Stdin)},
		{&s.shell, "shell", c.ShellPort, zmq4.Router, s.inbox(&s.Shell)},
		{&s.control, "control", c.ControlPort, zmq4.Router, s.inbox(&s.Control)},
		{&s.beat, "hb", c.BeatPort, zmq4.Rep, func(p *peer, frames [][]byte) { p.send(frames) }},
	} {
		listener, err := c.listen(want.name, want.port)
		if err != nil {
			return nil, errors.Join(err, s.Close())
		}
		*want.socket = newSocket(listener, want.kind, want.receive)
	}
	return s, nil
}

// inbox makes a channel, and returns the function that fills it with valid messages.
func (s *Server) inbox(channel *<-chan *Message) func(*peer, [][]byte) {
	messages := make(chan *Message, 256)
	*channel = messages
	return func(from *peer, frames [][]byte) {
		m, err := s.codec.Decode(frames)
		if err != nil {
			log.Printf("dropped a message: %v", err)
			return
		}
		m.from = from
		select {
		case messages <- m:
		case <-s.closing:
		}
	}
}

// Reply answers a shell or control request. If its client has reconnected
// since, the reply goes to the new connection.
func (s *Server) Reply(request *Message, msgType string, content any) {
	frames := slices.Concat(request.route, s.codec.Encode(msgType, request, content))
	if from := request.from; !from.send(frames) && from.identity != "" {
		from.socket.sendTo(from.identity, frames)
	}
}

// Publish broadcasts on iopub. The parent may be nil.
func (s *Server) Publish(parent *Message, msgType string, content any) {
	topic := [][]byte{[]byte(msgType)}
	s.iopub.broadcast(append(topic, s.codec.Encode(msgType, parent, content)...))
}

// Ask sends on stdin to the client of a shell request, and reports whether it is connected there.
func (s *Server) Ask(request *Message, msgType string, content any) bool {
	return s.stdin.sendTo(request.from.identity, slices.Concat(request.route, s.codec.Encode(msgType, request, content)))
}

// Close sends what is queued and frees the ports.
func (s *Server) Close() error {
	close(s.closing)
	sockets := []*socket{s.shell, s.control, s.stdin, s.iopub, s.beat}
	errs := make([]error, len(sockets))
	var closers sync.WaitGroup
	for i, socket := range sockets {
		if socket != nil {
			closers.Go(func() { errs[i] = socket.close() })
		}
	}
	closers.Wait()
	return errors.Join(errs...)
}
