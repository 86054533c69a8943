package child

import (
	"path"
	"reflect"
	"runtime"

	"searchlab/search/mirror"
)

// Go cannot look into a closure, so generated code makes one that a variable may
// keep say what it is: it starts in the file [ClosureFile], and while [Asking] is
// set it calls [Answer] instead of running.

// ClosureFile is the file that a line directive gives to a closure that answers.
const ClosureFile = "closure"

// Asking is set once the cell has ended.
var Asking bool

type answer struct {
	origin   int
	captured []any
}

// Answer ends a closure's call with the number of its origin, and a pointer to each of its variables.
func Answer(origin int, captured ...any) { panic(answer{origin, captured}) }

// Ask returns what a closure answers, or false if it is none that does.
func Ask(f reflect.Value) (origin int, captured []mirror.Value, ok bool) {
	code := runtime.FuncForPC(f.Pointer())
	if file, _ := code.FileLine(code.Entry()); path.Base(file) != ClosureFile {
		return 0, nil, false
	}
	defer func() {
		a := recover().(answer)
		for _, pointer := range a.captured {
			captured = append(captured, mirror.Of(pointer).Elem())
		}
		origin, ok = a.origin, true
	}()
	Asking = true
	var args []reflect.Value
	for t := range f.Type().Ins() {
		args = append(args, reflect.Zero(t))
	}
	if f.Type().IsVariadic() {
		args = args[:len(args)-1]
	}
	f.Call(args)
	return 0, nil, false
}
