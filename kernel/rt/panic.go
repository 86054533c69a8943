package rt

import (
	"fmt"
	"runtime"
	"slices"

	"searchlab/stdlib/adapt"
)

// A runtimeError is a [runtime.Error] with the text that compiled code gives.
type runtimeError string

func (e runtimeError) Error() string { return string(e) }
func (runtimeError) RuntimeError()   {}

// Panic is the builtin panic.
func Panic(value any) {
	current().takeTrace()
	panic(value)
}

func panicf(format string, args ...any) {
	Panic(runtimeError("runtime error: " + fmt.Sprintf(format, args...)))
}

// PanicNil reports a nil pointer, function or interface that was used.
func PanicNil() { panicf("invalid memory address or nil pointer dereference") }

// PanicShift reports a negative shift count.
func PanicShift() { panicf("negative shift amount") }

// PanicRange reports an iterator that went on after its loop had ended.
func PanicRange() {
	panicf("range function continued iteration after function for loop body returned false")
}

// PanicIndex reports an index out of range.
func PanicIndex(index, length int) {
	if index < 0 {
		panicf("index out of range [%d]", index)
	}
	panicf("index out of range [%d] with length %d", index, length)
}

// PanicUnsignedIndex is PanicIndex for an int that was made unsigned.
func PanicUnsignedIndex(index uint, length int) { PanicIndex(int(index), length) }

// PanicSlice reports bounds that do not rise from zero to limit, which is a
// "length" or a "capacity". There are two bounds or three.
func PanicSlice(what string, limit int, bounds ...int) {
	for i, bound := range slices.Backward(bounds) {
		shown, suffix := make([]any, len(bounds)), ""
		for j := range shown {
			shown[j] = ""
		}
		shown[i] = bound
		switch last := i == len(bounds)-1; {
		case bound < 0:
		case last && bound > limit:
			suffix = fmt.Sprintf(" with %s %d", what, limit)
		case !last && bound > bounds[i+1]:
			shown[i+1] = bounds[i+1]
		default:
			continue
		}
		panicf("slice bounds out of range [%s]%s", fmt.Sprintf("%v:%v:%v"[:3*len(bounds)-1], shown...), suffix)
	}
}

// Unwound notes that a panic has left a function. A library's function has no frame.
func Unwound(f *Frame) {
	g := current()
	if g.run.Failure() != nil {
		runtime.Goexit()
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if f != nil && !slices.Contains(g.trace, *f) {
		g.trace = append(g.trace, *f)
	}
}

func (g *goroutine) takeTrace() []Frame {
	g.mu.Lock()
	defer g.mu.Unlock()
	trace := g.trace
	g.trace = nil
	return trace
}

func panicFailure(value any, trace []Frame) (f *Failure) {
	f = &Failure{Name: "panic", Frames: trace}
	defer func() {
		if unprintable := recover(); unprintable != nil {
			f.Message = fmt.Sprint(unprintable)
		}
	}()
	f.Message = adapt.Sprintf("%v", renamed(value))
	return f
}
