package child

import (
	"io"

	"searchlab/kernel/carry"
	"searchlab/search/frontend"
)

// The kernel writes one [Start] frame to the child's standard input, and later
// perhaps an [Interrupt]. The child writes output frames to its standard output,
// and last an [End]. Its standard error is left to the Go runtime.

// A Kind says what a frame holds.
type Kind byte

// The kinds of frame.
const (
	Start     Kind = iota // Limits, then the variables
	Interrupt             // nothing
	Out                   // bytes for standard output
	Err                   // bytes for standard error
	Display               // an id and a bundle
	Update                // an id and a bundle
	End                   // an Ending
)

const headerSize = 9 // the kind, and the length in eight bytes

// NewFrame returns an empty frame to append to, in the memory of reuse.
func NewFrame(kind Kind, reuse []byte) carry.Buffer {
	return append(reuse[:0], byte(kind), 0, 0, 0, 0, 0, 0, 0, 0)
}

// WriteFrame sends a frame that [NewFrame] began, and that the other pieces continue.
func WriteFrame(w io.Writer, frame []byte, rest ...[]byte) error {
	length := len(frame) - headerSize
	for _, piece := range rest {
		length += len(piece)
	}
	for i := range headerSize - 1 {
		frame[1+i] = byte(uint64(length) >> (8 * i))
	}
	_, err := w.Write(frame)
	for i := 0; i < len(rest) && err == nil; i++ {
		_, err = w.Write(rest[i])
	}
	return err
}

// ReadFrame receives a frame.
func ReadFrame(r io.Reader) (Kind, carry.Buffer, error) {
	var header [headerSize]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return 0, nil, err
	}
	var length uint64
	for i, b := range header[1:] {
		length |= uint64(b) << (8 * i)
	}
	body := make([]byte, length)
	_, err := io.ReadFull(r, body)
	return Kind(header[0]), body, err
}

// Limits end a cell that runs away.
type Limits struct {
	Depth      int // nested calls
	Memory     int // bytes of heap
	Goroutines int
}

// Append writes the limits to b.
func (l Limits) Append(b *carry.Buffer) { b.Ints([]int{l.Depth, l.Memory, l.Goroutines}) }

func readLimits(b *carry.Buffer) Limits {
	n := b.ReadInts()
	return Limits{Depth: n[0], Memory: n[1], Goroutines: n[2]}
}

// A Cause is why a cell ended.
type Cause int

// The causes.
const (
	Finished Cause = iota
	Panicked
	Interrupted
	Exited // the message is the status
	TooDeep
	TooLarge // the message is the megabytes that one make asked for
	OutOfMemory
	Crowded // too many goroutines
	Crashed // the Go runtime or the system ended the process
)

// losesVariables reports whether the child is in no state to send its variables back.
func (c Cause) losesVariables() bool { return c == OutOfMemory || c == Crowded }

// An Ending is the child's last word.
type Ending struct {
	Cause   Cause
	Message string
	// Stack holds the innermost calls of the goroutine at fault, innermost first.
	Stack []Call
	// Progress counts the steps that were done.
	Progress int
	// Stranded, if not empty, is a clause that says why the variables cannot come back.
	Stranded string
	// Variables is the message that brings them back, or empty. The child sends it after the frame's other fields.
	Variables []byte
}

// Keeps returns why a cell is stranded when its variables hold what cannot be carried.
func Keeps(what error) string { return "it keeps " + what.Error() + " in a variable" }

// A Call is one line of a traceback.
type Call struct {
	Function, File string
	Line           int
	Count          int // how often it is on the stack
}

func (e Ending) frame() []byte {
	b := NewFrame(End, nil)
	b.Int(int(e.Cause))
	b.Text(e.Message)
	b.Int(len(e.Stack))
	for _, call := range e.Stack {
		b.Text(call.Function)
		b.Text(call.File)
		b.Int(call.Line)
		b.Int(call.Count)
	}
	b.Int(e.Progress)
	b.Text(e.Stranded)
	return b
}

// ReadEnding decodes the body of an [End] frame.
func ReadEnding(b carry.Buffer) Ending {
	e := Ending{Cause: Cause(b.ReadInt()), Message: b.ReadText()}
	for range b.ReadInt() {
		e.Stack = append(e.Stack, Call{b.ReadText(), b.ReadText(), b.ReadInt(), b.ReadInt()})
	}
	e.Progress = b.ReadInt()
	e.Stranded = b.ReadText()
	e.Variables = b
	return e
}

func bundleFrame(kind Kind, bundle frontend.Bundle, id string) []byte {
	b := NewFrame(kind, nil)
	b.Text(id)
	for mime, data := range bundle {
		b.Text(mime)
		b.Text(data)
	}
	return b
}

// ReadBundle decodes the body of a [Display] or [Update] frame.
func ReadBundle(b carry.Buffer) (bundle frontend.Bundle, id string) {
	bundle, id = frontend.Bundle{}, b.ReadText()
	for len(b) > 0 {
		mime := b.ReadText()
		bundle[mime] = b.ReadText()
	}
	return bundle, id
}
