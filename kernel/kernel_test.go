package kernel_test

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-zeromq/zmq4"
	"github.com/go-zeromq/zmq4/security/null"

	"searchlab/internal/enginetest"
	"searchlab/kernel"
	"searchlab/kernel/wire"
)

func TestMain(m *testing.M) {
	enginetest.ServeIfWorker()
	os.Exit(m.Run())
}

type object = map[string]any

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// A client talks to a kernel whose scripted engine is in a real worker.
type client struct {
	testing.TB
	codec                        *wire.Codec
	shell, control, stdin, iopub *zmq4.Conn
	served                       chan struct{}
}

func start(t testing.TB) *client {
	dir := must(os.MkdirTemp("", "kernel"))
	c := wire.Connection{
		Transport: "ipc", IP: filepath.Join(dir, "k"), Scheme: "hmac-sha256", Key: "secret",
		ShellPort: 1, ControlPort: 2, StdinPort: 3, IOPubPort: 4, BeatPort: 5,
	}
	k := must(kernel.Listen(c, must(enginetest.Start("")), "test"))
	dial := func(port int, kind zmq4.SocketType) *zmq4.Conn {
		conn := must(net.Dial(c.Endpoint(port)))
		check(conn.SetDeadline(time.Now().Add(time.Minute)))
		return must(zmq4.Open(conn, null.Security(), kind, zmq4.SocketIdentity("client"), false, nil))
	}
	cl := &client{t, must(wire.NewCodec(c)), dial(1, zmq4.Dealer), dial(2, zmq4.Dealer), dial(3, zmq4.Dealer), dial(4, zmq4.Sub), make(chan struct{})}
	go func() {
		defer close(cl.served)
		check(k.Serve(t.Context()))
	}()
	t.Cleanup(func() {
		<-cl.served
		check(os.RemoveAll(dir))
	})
	cl.expect(cl.iopub, "status", "starting")
	return cl
}

func (c *client) send(to *zmq4.Conn, msgType string, content object) {
	check(to.SendMsg(zmq4.NewMsgFrom(c.codec.Encode(msgType, nil, content)...)))
}

func (c *client) receive(from *zmq4.Conn) *wire.Message {
	return must(c.codec.Decode(must(from.RecvMsg()).Frames))
}

// expect receives a message, which must have the type and contain each part.
func (c *client) expect(from *zmq4.Conn, msgType string, parts ...string) *wire.Message {
	c.Helper()
	m := c.receive(from)
	if m.Type != msgType || slices.ContainsFunc(parts, func(p string) bool { return !strings.Contains(string(m.Content), p) }) {
		c.Fatalf("got %s %s, want %s with %q", m.Type, m.Content, msgType, parts)
	}
	return m
}

// untilIdle returns the output of the current request.
func (c *client) untilIdle() (outputs []string) {
	for {
		m := c.receive(c.iopub)
		var content struct {
			Text, Evalue string
			Data         map[string]any
		}
		check(json.Unmarshal(m.Content, &content))
		switch {
		case m.Type == "status" && strings.Contains(string(m.Content), "idle"):
			return outputs
		case content.Data != nil:
			outputs = append(outputs, fmt.Sprint(m.Type, " ", content.Data["text/plain"]))
		case m.Type != "status" && m.Type != "execute_input":
			outputs = append(outputs, m.Type+" "+content.Text+content.Evalue)
		}
	}
}

func (c *client) execute(code string) { c.send(c.shell, "execute_request", object{"code": code}) }

// run executes a cell, and checks its reply and its output.
func (c *client) run(code, reply string, want ...string) {
	c.Helper()
	c.execute(code)
	c.expect(c.shell, "execute_reply", reply)
	if got := c.untilIdle(); !slices.Equal(got, want) {
		c.Fatalf("%q gave %q, want %q", code, got, want)
	}
}

// ask sends a shell request, and checks its reply.
func (c *client) ask(kind string, content object, parts ...string) {
	c.Helper()
	c.send(c.shell, kind+"_request", content)
	c.expect(c.shell, kind+"_reply", parts...)
	if got := c.untilIdle(); got != nil {
		c.Fatalf("%s published %q", kind, got)
	}
}

const ok, failed = `"status":"ok"`, `"status":"error"`

func TestOutputComesInOrderBeforeIdle(t *testing.T) {
	c := start(t)
	c.run("print a\ndisplay b\nwarn c\nupdate d\nvalue e", ok, "stream a\n", "display_data b", "stream c\n", "update_display_data d", "execute_result e")
	c.run("print a\nfail b", `"execution_count":2`, "stream a\n", "error b")

	var want, got strings.Builder
	for i := range 10_000 {
		fmt.Fprintln(&want, i)
	}
	c.execute("count")
	for _, output := range c.untilIdle() {
		got.WriteString(strings.TrimPrefix(output, "stream "))
	}
	if got.String() != want.String() {
		t.Errorf("a print loop gave %d bytes, want %d", got.Len(), want.Len())
	}
}

func TestSilentAndUnstoredCells(t *testing.T) {
	c := start(t)
	c.ask("execute", object{"code": "print a\nvalue b", "silent": true}, ok, `"execution_count":0`)
	c.ask("execute", object{"code": "", "store_history": false, "user_expressions": object{"a": "value 1", "b": "fail no"}},
		`"execution_count":0`, `"a":{"data":{"text/plain":"1"}`, `"evalue":"no"`)
	c.ask("execute", object{"code": 7}, failed)
	c.ask("execute", object{}, failed, "no code")
	c.ask("history", object{"hist_access_type": "tail", "n": 5}, `"history":[]`)
}

func TestAnErrorAbortsTheCellsBehindIt(t *testing.T) {
	for _, stop := range []bool{true, false} {
		c := start(t)
		c.send(c.shell, "execute_request", object{"code": "ask", "stop_on_error": stop})
		c.execute("value 1")
		c.send(c.shell, "kernel_info_request", object{})
		c.expect(c.stdin, "input_request")
		c.send(c.stdin, "input_reply", object{"value": "\x04"})
		c.expect(c.shell, "execute_reply", failed, "EOF")
		c.expect(c.shell, "execute_reply", map[bool]string{true: `"aborted"`, false: ok}[stop])
		c.expect(c.shell, "kernel_info_reply", ok)
		c.execute("value 2")
		c.expect(c.shell, "execute_reply", ok)
	}
}

func TestInputAndInterrupt(t *testing.T) {
	c := start(t)
	c.execute("ask name?")
	c.expect(c.stdin, "input_request", "name?")
	c.send(c.control, "interrupt_request", object{})
	c.expect(c.control, "interrupt_reply", ok)
	c.expect(c.shell, "execute_reply", failed, "canceled")
	c.untilIdle()
	c.untilIdle()

	c.execute("ask again?")
	c.expect(c.stdin, "input_request", "again?")
	c.send(c.stdin, "input_reply", object{"value": "Žofie"})
	if got := c.untilIdle(); !slices.Equal(got, []string{"execute_result Žofie"}) {
		t.Errorf("got %q", got)
	}
	c.expect(c.shell, "execute_reply", ok)
	c.send(c.shell, "execute_request", object{"code": "ask", "allow_stdin": false})
	c.expect(c.shell, "execute_reply", "EOF")
}

func TestLateOutputStaysWithItsCell(t *testing.T) {
	c := start(t)
	c.execute("later a")
	c.execute("wait")
	first := c.expect(c.shell, "execute_reply", ok).Parent
	m := c.receive(c.iopub)
	for m.Type != "stream" {
		m = c.receive(c.iopub)
	}
	if m.Parent != first {
		t.Errorf("its parent is %s, want %s", m.Parent, first)
	}
}

func TestStrayOutputReachesTheCell(t *testing.T) {
	c := start(t)
	c.execute("stray a\nwait")
	c.expect(c.iopub, "status")
	c.expect(c.iopub, "execute_input")
	c.expect(c.iopub, "stream", `"a\n"`)
}

func TestACrashIsExplainedAndSurvived(t *testing.T) {
	c := start(t)
	c.run("print a\ncrash", "variables and definitions are lost", "stream a\n", "error fatal error: sync: unlock of unlocked mutex")
	c.run("crash-later", ok)
	for answered := true; answered; c.untilIdle() {
		c.send(c.shell, "is_complete_request", object{"code": ""})
		answered = !strings.Contains(string(c.receive(c.shell).Content), "unknown")
	}
	c.run("value 1", "before this cell", "error fatal error: sync: unlock of unlocked mutex")
	c.run("value 1", ok, "execute_result 1")
}

func TestEditorRequestsCountCodePoints(t *testing.T) {
	c := start(t)
	c.ask("complete", object{"code": "🐎 kůň x", "cursor_pos": 5}, `"matches":["ůňůň"]`, `"cursor_start":3`, `"cursor_end":5`)
	c.ask("complete", object{"code": "", "cursor_pos": -9}, `"matches":[]`) // the engine panics
	c.ask("inspect", object{"code": "known", "cursor_pos": 99}, `"found":true`, "var known")
	c.ask("inspect", object{"code": "x"}, `"found":false`, `"data":{}`)
	c.ask("is_complete", object{"code": "{"}, `"incomplete"`, `"indent":"\t"`)
	c.ask("execute", object{"code": "known?"}, `"source":"page"`, "var known")
	c.ask("comm_info", object{}, `"comms":{}`)
}

func TestHistory(t *testing.T) {
	c := start(t)
	for _, text := range []string{"a", "[b]", "a"} {
		c.run("value "+text, ok, "execute_result "+text)
	}
	for want, request := range map[string]object{
		`[[1,3,["value a","a"]]]`:             {"hist_access_type": "tail", "n": 1, "output": true},
		`[[1,2,"value [b]"]]`:                 {"hist_access_type": "range", "start": 2, "stop": 3},
		`[]`:                                  {"hist_access_type": "range", "session": -1},
		`[[1,1,"value a"],[1,3,"value a"]]`:   {"hist_access_type": "search", "pattern": "v* ?"},
		`[[1,2,"value [b]"],[1,3,"value a"]]`: {"hist_access_type": "search", "pattern": "*", "unique": true},
	} {
		c.ask("history", request, `"history":`+want)
	}
}

func TestShutdownEndsEvenACellThatHangs(t *testing.T) {
	c := start(t)
	c.execute("hang")
	c.expect(c.iopub, "status", "busy")
	c.send(c.control, "shutdown_request", object{"restart": true})
	c.expect(c.control, "shutdown_reply", ok, `"restart":true`)
	<-c.served
}

// BenchmarkEmptyCell times the way of a cell through the sockets and the worker, with no engine.
func BenchmarkEmptyCell(b *testing.B) {
	c := start(b)
	for b.Loop() {
		c.run("value 1", ok, "execute_result 1")
	}
}
