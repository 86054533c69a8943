package wire

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"log"
	"net"
)

// maxMessageSize is the size in bytes above which an incoming message is dropped.
const maxMessageSize = 32 << 20

const (
	maxFrames    = 1024
	maxSkipped   = 1 << 30 // a longer frame is not worth waiting out: the peer is cut off
	greetingSize = 64

	// The flags of a ZMTP frame.
	flagMore    = 1
	flagLong    = 2
	flagCommand = 4
)

// A guard stands between zmq4 and a peer. Reading from it gives only whole
// messages of a bounded size. Once the handshake is over, it takes commands
// out of the stream, and holds writes until flush.
type guard struct {
	net.Conn
	in      *bufio.Reader
	out     *bufio.Writer
	greeted bool
	checked bytes.Buffer
	command func(frame []byte) // nil during the handshake
}

func newGuard(conn net.Conn) *guard {
	return &guard{Conn: conn, in: bufio.NewReader(conn), out: bufio.NewWriterSize(conn, 16<<10)}
}

func (g *guard) Write(p []byte) (int, error) {
	n, err := g.out.Write(p)
	if err == nil && g.command == nil {
		err = g.out.Flush()
	}
	return n, err
}

func (g *guard) Read(p []byte) (int, error) {
	for g.checked.Len() == 0 {
		if g.checked.Cap() > 1<<20 {
			g.checked = bytes.Buffer{}
		}
		if err := g.fill(); err != nil {
			g.checked.Reset()
			return 0, err
		}
	}
	return g.checked.Read(p)
}

// fill reads the greeting or one message. It leaves nothing to read if that is a command or too large.
func (g *guard) fill() error {
	if !g.greeted {
		g.greeted = true
		_, err := io.CopyN(&g.checked, g.in, greetingSize)
		return err
	}
	var total uint64
	for frames := 1; ; frames++ {
		head, size, err := g.frameHead()
		if err != nil {
			return err
		}
		total += size
		tooLarge := total > maxMessageSize || frames > maxFrames
		var to io.Writer = &g.checked
		if tooLarge {
			g.checked.Reset()
			to = io.Discard
		}
		flags := head[0]
		if flags&flagCommand != 0 && (frames > 1 || flags&flagMore != 0) {
			return errors.New("a command inside a message")
		}
		if _, err := io.CopyN(to, g.in, int64(len(head))+int64(size)); err != nil {
			return err
		}
		switch {
		case flags&flagMore != 0:
			continue
		case tooLarge:
			log.Printf("dropped a message: it has over %d bytes or %d frames", maxMessageSize, maxFrames)
		case flags&flagCommand != 0 && g.command != nil:
			g.command(bytes.Clone(g.checked.Bytes()[len(head):]))
			g.checked.Reset()
		}
		return nil
	}
}

// frameHead peeks at the next frame's flags and length.
func (g *guard) frameHead() (head []byte, size uint64, err error) {
	if head, err = g.in.Peek(2); err != nil {
		return nil, 0, err
	}
	if head[0]&flagLong == 0 {
		return head, uint64(head[1]), nil
	}
	if head, err = g.in.Peek(9); err != nil {
		return nil, 0, err
	}
	if size = binary.BigEndian.Uint64(head[1:]); size > maxSkipped {
		return nil, 0, errors.New("a frame of absurd length")
	}
	return head, size, nil
}
