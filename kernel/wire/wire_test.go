package wire

import (
	"bytes"
	"encoding/binary"
	"io"
	"log"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"
)

func TestMain(m *testing.M) {
	log.SetOutput(io.Discard)
	os.Exit(m.Run())
}

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func connection(t *testing.T) Connection {
	dir := must(os.MkdirTemp("", "wire")) // t.TempDir is too long for a socket's name
	t.Cleanup(func() { check(os.RemoveAll(dir)) })
	return Connection{
		Transport: "ipc", IP: filepath.Join(dir, "k"), Scheme: "hmac-sha256", Key: "secret",
		ShellPort: 1, ControlPort: 2, StdinPort: 3, IOPubPort: 4, BeatPort: 5,
	}
}

func listen(t *testing.T) (*Server, Connection) {
	c := connection(t)
	s := must(Listen(c))
	t.Cleanup(func() { check(s.Close()) })
	return s, c
}

func dialRaw(t *testing.T, c Connection, port int) net.Conn {
	conn := must(net.Dial(c.Endpoint(port)))
	check(conn.SetDeadline(time.Now().Add(20 * time.Second)))
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func dial(t *testing.T, c Connection, port int, kind zmq4.SocketType, identity string) *zmq4.Conn {
	return must(zmq4.Open(dialRaw(t, c, port), null.Security(), kind, zmq4.SocketIdentity(identity), false, nil))
}

func send(conn *zmq4.Conn, frames [][]byte) { check(conn.SendMsg(zmq4.NewMsgFrom(frames...))) }

func content(conn *zmq4.Conn) string {
	frames := must(conn.RecvMsg()).Frames
	return string(frames[len(frames)-1])
}

func (s *socket) awaitPeers(n int) {
	for got := -1; got != n; time.Sleep(time.Millisecond) {
		s.mu.Lock()
		got = len(s.peers)
		s.mu.Unlock()
	}
}

func TestSignatureIsHMACOfTheFourParts(t *testing.T) {
	// printf '{"msg_type":"a"}{}{}{}' | openssl dgst -sha256 -hmac secret
	frames := bytes.Split([]byte(`<IDS|MSG> 3d15fd4baf734fa7abe6105a22c6f17e33632753bb681cd5295c28292850b878 {"msg_type":"a"} {} {} {}`), []byte(" "))
	if m, err := must(NewCodec(connection(t))).Decode(frames); err != nil || m.Type != "a" {
		t.Fatalf("got %v, %v", m, err)
	}
}

func TestBadMessagesAreDroppedAndTheNextIsServed(t *testing.T) {
	s, c := listen(t)
	shell, codec := dial(t, c, c.ShellPort, zmq4.Dealer, "a"), must(NewCodec(c))
	good := func() [][]byte { return codec.Encode("good", nil, struct{}{}) }
	bad := func() [][]byte { return codec.Encode("bad", nil, struct{}{}) }
	replace := func(i int, frame string) [][]byte { return slices.Replace(bad(), i, i+1, []byte(frame)) }
	played := good()
	send(shell, played)
	<-s.Shell
	otherKey := c
	otherKey.Key = "other"
	for name, frames := range map[string][][]byte{
		"unsigned":     replace(1, ""),
		"wrong key":    must(NewCodec(otherKey)).Encode("bad", nil, struct{}{}),
		"altered":      replace(5, `{"a":1}`),
		"replayed":     played,
		"no delimiter": bad()[1:],
		"short":        bad()[:5],
		"no object":    codec.Encode("bad", nil, []int{1}),
		"no type":      codec.Encode("", nil, struct{}{}),
		"oversized":    codec.Encode("bad", nil, map[string]string{"code": strings.Repeat("x", maxMessageSize)}),
		"many frames":  append(bad(), make([][]byte, maxFrames)...),
	} {
		send(shell, frames)
		next := good()
		send(shell, next)
		if m := <-s.Shell; !bytes.Equal(m.header, next[2]) {
			t.Fatalf("%s: it was delivered", name)
		}
	}
}

func TestBrokenPeersHarmNoOne(t *testing.T) {
	s, c := listen(t)
	dialRaw(t, c, c.ShellPort) // stays silent
	greeting := append([]byte("\xff\x00\x00\x00\x00\x00\x00\x00\x00\x7f\x03\x00NULL"), make([]byte, 48)...)
	for _, opening := range [][]byte{
		bytes.Repeat([]byte("GET / HTTP/1.1\r\n"), 8),
		slices.Concat(greeting, []byte("\x04\x08\x05READY\x01a")),
		slices.Concat(greeting, []byte("\x04\x06\x05READY")),
		binary.BigEndian.AppendUint64(slices.Concat(greeting, []byte{flagLong}), 1<<62),
	} {
		conn := dialRaw(t, c, c.ShellPort)
		must(conn.Write(opening))
		if _, err := io.Copy(io.Discard, conn); os.IsTimeout(err) {
			t.Errorf("the kernel did not hang up on %q", opening)
		}
	}
	shell := dial(t, c, c.ShellPort, zmq4.Dealer, "")
	send(shell, must(NewCodec(c)).Encode("request", nil, struct{}{}))
	s.Reply(<-s.Shell, "reply", 1)
	if got := content(shell); got != "1" {
		t.Errorf("reply = %s", got)
	}
}

func TestPingIsAnsweredAndHeartbeatEchoed(t *testing.T) {
	_, c := listen(t)
	beat := dial(t, c, c.BeatPort, zmq4.Req, "")
	check(beat.SendCmd(zmq4.CmdPing, []byte("\x00\x00context")))
	send(beat, [][]byte{nil, []byte("beat")})
	if pong := must(beat.RecvCmd()); pong.Name != zmq4.CmdPong || string(pong.Body) != "context" {
		t.Errorf("got %q", pong)
	}
	if got := content(beat); got != "beat" {
		t.Errorf("echo = %q", got)
	}
}

func TestStalledSubscriberDelaysNoOneAndIsCutOff(t *testing.T) {
	s, c := listen(t)
	dial(t, c, c.IOPubPort, zmq4.Sub, "")
	live := dial(t, c, c.IOPubPort, zmq4.Sub, "")
	s.iopub.awaitPeers(2)
	frame := make([]byte, 1<<20)
	for range 2*maxBacklog/len(frame) + 10 {
		s.iopub.broadcast([][]byte{frame})
		if got := len(content(live)); got != len(frame) {
			t.Fatalf("got %d bytes", got)
		}
	}
	s.iopub.awaitPeers(1)
}

func TestFirstAndLastMessagesArriveAndThePortIsFreed(t *testing.T) {
	c := connection(t)
	s := must(Listen(c))
	s.Publish(nil, "stream", "early")
	sub := dial(t, c, c.IOPubPort, zmq4.Sub, "")
	if got := content(sub); got != `"early"` {
		t.Errorf("first message = %s", got)
	}
	for i := range 20 {
		s.Publish(nil, "stream", i)
	}
	check(s.Close())
	for i := range 20 {
		if got, want := content(sub), string(marshal(i)); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
	check(must(Listen(c)).Close())
}

func TestReplyFollowsAClientThatReconnects(t *testing.T) {
	s, c := listen(t)
	first, twin := dial(t, c, c.ShellPort, zmq4.Dealer, "page"), dial(t, c, c.ShellPort, zmq4.Dealer, "page")
	send(first, must(NewCodec(c)).Encode("request", nil, struct{}{}))
	request := <-s.Shell
	s.shell.awaitPeers(2)
	s.Reply(request, "reply", 1)
	if got := content(first); got != "1" {
		t.Errorf("the sender got %s", got)
	}
	check(first.Close())
	s.shell.awaitPeers(1)
	s.Reply(request, "reply", 2)
	if got := content(twin); got != "2" {
		t.Errorf("the new connection got %s", got)
	}
}

func TestOnlyAStaleSocketFileIsReplaced(t *testing.T) {
	c := connection(t)
	stale := must(net.Listen(c.Endpoint(c.ShellPort))).(*net.UnixListener)
	if _, err := Listen(c); err == nil || !strings.Contains(err.Error(), "another kernel") {
		t.Fatalf("with a live socket: %v", err)
	}
	stale.SetUnlinkOnClose(false)
	check(stale.Close())
	check(must(Listen(c)).Close())
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`id|<IDS/MSG>||{"msg_type":"a","msg_id":"1"}|{}|{}|{"code":"x"}|buffer`))
	f.Add([]byte(`<IDS/MSG>||null|null|null|null`))
	codec := must(NewCodec(Connection{}))
	f.Fuzz(func(t *testing.T, data []byte) {
		frames := bytes.Split(data, []byte("|"))
		for i, frame := range frames {
			frames[i] = bytes.ReplaceAll(frame, []byte("/"), []byte("|"))
		}
		if m, err := codec.Decode(frames); err == nil {
			reply, err := codec.Decode(codec.Encode("reply", m, m.Content))
			if err != nil || reply.Parent != m.ID {
				t.Fatalf("the reply to %q: %v, %v", frames, reply, err)
			}
		}
	})
}

// recording is a connection that has received some bytes, and ignores what is sent.
type recording struct {
	net.Conn
	io.Reader
}

func (r recording) Read(p []byte) (int, error)    { return r.Reader.Read(p) }
func (recording) Write(p []byte) (int, error)     { return len(p), nil }
func (recording) SetReadDeadline(time.Time) error { return nil }

func FuzzFrames(f *testing.F) {
	opening := "\xff\x00\x00\x00\x00\x00\x00\x00\x00\x7f\x03\x00NULL" + string(make([]byte, 48)) +
		"\x04\x1c\x05READY\x0bSocket-Type\x00\x00\x00\x06DEALER"
	f.Add([]byte(opening + "\x01\x01a\x00\x00\x04\x07\x04PING\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00\x01b"))
	f.Add([]byte(opening + "\x02\x00\x00\x00\x00\x3f\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := greet(recording{Reader: bytes.NewReader(data)}, zmq4.Router)
		for err == nil {
			var m zmq4.Msg
			if m, err = p.zmtp.RecvMsg(); m.Type == zmq4.CmdMsg || len(m.Bytes()) > len(data) {
				t.Fatalf("got %v", m)
			}
		}
	})
}
