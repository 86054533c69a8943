package adapt

import (
	"fmt"
	"io"
	"os"
	"reflect"
	"sync"

	"searchlab/search/frontend"
	"searchlab/search/mirror"
)

var (
	// The files that stand for the notebook's streams.
	notebookIn, notebookOut, notebookErr = os.Stdin, os.Stdout, os.Stderr
	// The variables of package os as cells see them, and may assign to.
	stdin, stdout, stderr = os.Stdin, os.Stdout, os.Stderr
	args                  = []string{"searchlab"}
)

func osAdapters() table {
	return table{
		"Stdin": &stdin, "Stdout": &stdout, "Stderr": &stderr, "Args": &args,

		"File.Read":        func(f *os.File, b []byte) (int, error) { return open(f).Read(b) },
		"File.Write":       func(f *os.File, b []byte) (int, error) { return open(f).Write(b) },
		"File.WriteString": func(f *os.File, s string) (int, error) { return open(f).WriteString(s) },
		"File.ReadFrom":    func(f *os.File, r io.Reader) (int64, error) { return open(f).ReadFrom(r) },
		"File.WriteTo":     func(f *os.File, w io.Writer) (int64, error) { return open(f).WriteTo(w) },
		"File.Close":       func(f *os.File) error { return open(f).Close() },
	}
}

// A file has the methods of *os.File that a stream overrides.
type file interface {
	io.ReadWriteCloser
	io.StringWriter
	io.ReaderFrom
	io.WriterTo
}

func open(f *os.File) file {
	if f == notebookIn || f == notebookOut || f == notebookErr {
		return stream{f}
	}
	return f
}

// Stream returns the object that stands for f, if f is a standard stream.
func Stream(f *os.File) (any, bool) {
	if s, ok := open(f).(stream); ok {
		return s, true
	}
	return nil, false
}

// A stream is a standard file that leads to the front end.
type stream struct{ *os.File }

func (s stream) Write(b []byte) (int, error) {
	switch s.File {
	case notebookOut:
		return frontend.Current().Stdout().Write(b)
	case notebookErr:
		return frontend.Current().Stderr().Write(b)
	}
	return 0, &os.PathError{Op: "write", Path: s.Name(), Err: os.ErrInvalid}
}

// typed is what the user has entered and no one has read yet.
var typed struct {
	sync.Mutex
	text string
}

func (s stream) Read(b []byte) (int, error) {
	if s.File != notebookIn {
		return 0, &os.PathError{Op: "read", Path: s.Name(), Err: os.ErrInvalid}
	}
	if n := takeTyped(b, ""); n > 0 || len(b) == 0 {
		return n, nil
	}
	line, err := frontend.Current().Input("")
	if err != nil {
		return 0, err
	}
	return takeTyped(b, line+"\n"), nil
}

// takeTyped adds more to the typed text, and then fills b from it.
func takeTyped(b []byte, more string) int {
	typed.Lock()
	defer typed.Unlock()
	typed.text += more
	n := copy(b, typed.text)
	typed.text = typed.text[n:]
	return n
}

// DiscardInput drops the unread rest of the last line typed, so that a later
// cell asks afresh.
func DiscardInput() {
	typed.Lock()
	defer typed.Unlock()
	typed.text = ""
}

func (s stream) WriteString(text string) (int, error) { return s.Write([]byte(text)) }
func (s stream) ReadFrom(r io.Reader) (int64, error)  { return io.Copy(struct{ io.Writer }{s}, r) }
func (s stream) WriteTo(w io.Writer) (int64, error)   { return io.Copy(w, struct{ io.Reader }{s}) }

// Close leaves the stream open for later cells.
func (s stream) Close() error { return nil }

func (s stream) MirrorObject() mirror.Object   { return s }
func (s stream) Mirror() mirror.Value          { return mirror.Of(s.File) }
func (s stream) Format(f fmt.State, verb rune) { Format(f, verb, s.Mirror()) }

func (s stream) As(iface reflect.Type) (any, bool) {
	if reflect.TypeOf(s.File).Implements(iface) {
		return s, true
	}
	return nil, false
}

func (s stream) Method(name string, _ reflect.Type) any {
	return reflect.ValueOf(s).MethodByName(name).Interface()
}
