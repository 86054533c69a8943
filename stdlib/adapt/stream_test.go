package adapt

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"testing"

	"searchlab/search/frontend"
	"searchlab/search/mirror"
)

// A notebook is a front end with its typed lines ready.
type notebook struct {
	frontend.Frontend
	out, err strings.Builder
	lines    []string
}

func (n *notebook) Stdout() io.Writer { return &n.out }
func (n *notebook) Stderr() io.Writer { return &n.err }

func (n *notebook) Input(string) (line string, err error) {
	if len(n.lines) == 0 {
		return "", io.EOF
	}
	line, n.lines = n.lines[0], n.lines[1:]
	return line, nil
}

type host struct{ *notebook }

func (h host) Frontend() frontend.Frontend { return h.notebook }
func (host) Poll()                         {}

func openNotebook(lines ...string) *notebook {
	n := &notebook{lines: lines}
	frontend.SetHost(host{n})
	DiscardInput()
	return n
}

func TestOutputReachesTheNotebook(t *testing.T) {
	n := openNotebook()
	_, _ = adapterOf("fmt", "Println", fmt.Println)("a", disguise(colour(1)))
	_, _ = adapterOf("os", "File.WriteString", (*os.File).WriteString)(notebookErr, "b")
	s, _ := Stream(notebookOut)
	_, _ = io.Copy(s.(io.Writer), io.LimitReader(strings.NewReader("cd"), 1))
	if n.out.String() != "a colour1\nc" || n.err.String() != "b" {
		t.Errorf("stdout %q, stderr %q", n.out.String(), n.err.String())
	}
	if mirror.Of(s).Interface() != notebookOut {
		t.Error("the stream does not mirror its file")
	}
}

func TestInputComesFromTheNotebook(t *testing.T) {
	openNotebook("1 2", "3", "last line")
	var a, b, c int
	if _, err := adapterOf("fmt", "Scan", fmt.Scan)(&a, &b, &c); err != nil || a != 1 || b != 2 || c != 3 {
		t.Errorf("scanned %d %d %d, %v", a, b, c, err)
	}
	s, _ := Stream(notebookIn)
	lines := bufio.NewScanner(s.(io.Reader))
	if !lines.Scan() || lines.Text() != "last line" || lines.Scan() {
		t.Errorf("read %q", lines.Text())
	}
}

func TestLogFatal(t *testing.T) {
	n, code := openNotebook(), 0
	Exit = func(c int) { code = c }
	defer func() { Exit = os.Exit }()
	adapterOf("log", "SetFlags", log.SetFlags)(0)
	adapterOf("log", "Fatalf", log.Fatalf)("%T", disguise(colour(1)))
	if code != 1 || n.err.String() != "adapt.colour\n" {
		t.Errorf("exit %d after %q", code, n.err.String())
	}
}
