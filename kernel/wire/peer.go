package wire

import (
	"bytes"
	"fmt"
	"log"
	"net"
	"sync"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"
)

const (
	handshakeTime = 30 * time.Second
	// maxBacklog is how many unsent bytes a peer may fall behind before it is cut off.
	// ZeroMQ reconnects by itself when it wakes up.
	maxBacklog = 64 << 20
)

// A peer is one client's connection to one socket. It has its own queue and
// writer, so that sending never waits.
type peer struct {
	socket   *socket
	guard    *guard
	zmtp     *zmq4.Conn
	identity string

	mu      sync.Mutex
	wake    sync.Cond
	queue   []zmq4.Msg
	backlog int
	closed  bool
}

// greet performs the ZMTP handshake.
func greet(conn net.Conn, kind zmq4.SocketType) (p *peer, err error) {
	defer func() {
		// zmq4 panics on truncated metadata and on an unknown socket type.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("bad handshake: %v", cause)
		}
	}()
	p = &peer{guard: newGuard(conn)}
	p.wake.L = &p.mu
	if err := conn.SetReadDeadline(time.Now().Add(handshakeTime)); err != nil {
		return nil, err
	}
	if p.zmtp, err = zmq4.Open(p.guard, null.Security(), kind, nil, true, nil); err != nil {
		return nil, err
	}
	p.identity = p.zmtp.Peer.Meta["Identity"]
	p.guard.command = p.answerPing
	return p, conn.SetReadDeadline(time.Time{})
}

// answerPing echoes a PING's context, which follows its two-byte time to live.
func (p *peer) answerPing(command []byte) {
	if body, ok := bytes.CutPrefix(command, []byte("\x04PING")); ok && len(body) >= 2 {
		p.enqueue(zmq4.Msg{Type: zmq4.CmdMsg, Frames: [][]byte{body[2:]}})
	}
}

// send queues a message, and reports whether the peer is still there.
func (p *peer) send(frames [][]byte) bool { return p.enqueue(zmq4.NewMsgFrom(frames...)) }

func (p *peer) enqueue(m zmq4.Msg) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return false
	}
	defer p.wake.Signal()
	if p.backlog > maxBacklog {
		log.Print("cut off a client that stopped reading")
		p.closed, p.queue = true, nil
		_ = p.guard.Close()
		return false
	}
	p.queue = append(p.queue, m)
	p.backlog += weight(m.Frames)
	return true
}

// weight is roughly the memory that queued frames hold.
func weight(frames [][]byte) int {
	n := 64
	for _, frame := range frames {
		n += 24 + len(frame)
	}
	return n
}

// finish refuses further messages. The writer ends after those already queued.
func (p *peer) finish() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	p.wake.Signal()
}

// write sends queued messages until the peer is finished or fails.
func (p *peer) write() error {
	for {
		batch := p.take()
		if len(batch) == 0 {
			return nil
		}
		for _, m := range batch {
			var err error
			if m.Type == zmq4.CmdMsg {
				err = p.zmtp.SendCmd(zmq4.CmdPong, m.Frames[0])
			} else {
				err = p.zmtp.SendMsg(m)
			}
			if err != nil {
				return err
			}
		}
		if err := p.guard.out.Flush(); err != nil {
			return err
		}
	}
}

func (p *peer) take() (batch []zmq4.Msg) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for len(p.queue) == 0 && !p.closed {
		p.wake.Wait()
	}
	batch, p.queue, p.backlog = p.queue, nil, 0
	return batch
}
