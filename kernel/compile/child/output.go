package child

import (
	"fmt"
	"io"
	"os"
	"sync"

	"searchlab/search/frontend"
)

// A Stream stands in for os.Stdout or os.Stderr. Nothing is buffered, so nothing
// is lost if the process dies.
type Stream Kind

// The standard streams.
const (
	Stdout = Stream(Out)
	Stderr = Stream(Err)
)

var pipe struct {
	sync.Mutex
	spare []byte
}

func (s Stream) Write(p []byte) (int, error) {
	pipe.Lock()
	defer pipe.Unlock()
	pipe.spare = append(NewFrame(Kind(s), pipe.spare), p...)
	return len(p), WriteFrame(os.Stdout, pipe.spare)
}

// WriteString is like Write.
func (s Stream) WriteString(text string) (int, error) { return s.Write([]byte(text)) }

// Print stands in for fmt.Print.
func Print(a ...any) (int, error) { return fmt.Fprint(Stdout, a...) }

// Printf stands in for fmt.Printf.
func Printf(format string, a ...any) (int, error) { return fmt.Fprintf(Stdout, format, a...) }

// Println stands in for fmt.Println.
func Println(a ...any) (int, error) { return fmt.Fprintln(Stdout, a...) }

func send(frame []byte, rest ...[]byte) {
	pipe.Lock()
	defer pipe.Unlock()
	_ = WriteFrame(os.Stdout, frame, rest...) // if the kernel is gone, listen ends the process
}

// kernel is the library's host and front end.
type kernel struct{}

func (k kernel) Frontend() frontend.Frontend { return k }
func (kernel) Stdout() io.Writer             { return Stdout }
func (kernel) Stderr() io.Writer             { return Stderr }

func (kernel) Display(b frontend.Bundle, id string) { send(bundleFrame(Display, b, id)) }
func (kernel) Update(b frontend.Bundle, id string)  { send(bundleFrame(Update, b, id)) }

func (kernel) Poll() {
	if Alarm.Load() {
		Poll()
	}
}

// Input gives the cell back to the interpreter, which can ask.
func (kernel) Input(string) (string, error) {
	GiveBack("it asks for input")
	return "", io.EOF
}
