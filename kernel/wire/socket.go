package wire

import (
	"context"
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
)

// lingerTime is how long closing waits for a peer to take its last messages.
const lingerTime = time.Second

// A socket accepts any number of peers, and serves each on goroutines of its own.
type socket struct {
	listener net.Listener
	kind     zmq4.SocketType
	receive  func(from *peer, frames [][]byte)
	open     context.Context
	stop     context.CancelFunc
	serving  sync.WaitGroup

	mu    sync.Mutex
	peers []*peer // oldest first
	// early holds what was published before the first subscriber came. Clients
	// connect their sockets in any order, and would miss their first output.
	early     [][][]byte
	earlySize int
	everMet   bool
}

func newSocket(listener net.Listener, kind zmq4.SocketType, receive func(*peer, [][]byte)) *socket {
	s := &socket{listener: listener, kind: kind, receive: receive}
	s.open, s.stop = context.WithCancel(context.Background())
	s.serving.Go(s.accept)
	return s
}

func (s *socket) accept() {
	for {
		conn, err := s.listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // out of file descriptors, for now
			time.Sleep(50 * time.Millisecond)
		default:
			s.serving.Go(func() { s.serve(conn) })
		}
	}
}

func (s *socket) serve(conn net.Conn) {
	hangUp := func() { _ = conn.Close() }
	defer hangUp()
	greeted := context.AfterFunc(s.open, hangUp)
	p, err := greet(conn, s.kind)
	if !greeted() || err != nil {
		return
	}
	defer context.AfterFunc(s.open, func() {
		_ = conn.SetWriteDeadline(time.Now().Add(lingerTime))
		p.finish()
	})()
	s.join(p)
	defer s.leave(p)
	s.serving.Go(func() {
		defer p.finish()
		for {
			m, err := p.zmtp.RecvMsg()
			if err != nil {
				_ = conn.SetWriteDeadline(time.Now().Add(lingerTime))
				return
			}
			s.receive(p, m.Frames)
		}
	})
	_ = p.write() // a peer that fails is simply gone
	p.finish()
}

func (s *socket) join(p *peer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p.socket = s
	s.peers = append(s.peers, p)
	for _, frames := range s.early {
		p.send(frames)
	}
	s.early, s.everMet = nil, true
}

func (s *socket) leave(p *peer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.peers = slices.DeleteFunc(s.peers, func(q *peer) bool { return q == p })
}

// broadcast sends to every peer. A SUB socket filters topics on its own side too.
func (s *socket) broadcast(frames [][]byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.everMet && s.earlySize < maxBacklog/8 {
		s.early = append(s.early, frames)
		s.earlySize += weight(frames)
	}
	for _, p := range s.peers {
		p.send(frames)
	}
}

// sendTo sends to the newest peer of that identity, and reports whether there is one.
func (s *socket) sendTo(identity string, frames [][]byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range slices.Backward(s.peers) {
		if p.identity == identity && p.send(frames) {
			return true
		}
	}
	return false
}

// close frees the port, and returns once the queued messages are sent.
func (s *socket) close() error {
	err := s.listener.Close()
	s.stop()
	s.serving.Wait()
	return err
}
