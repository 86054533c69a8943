package child

import (
	"path"
	"reflect"
	"runtime"
	"strconv"
	"strings"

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
	name     string
	captured []any
}

// Answer ends a closure's call. It is given a nil pointer to each type argument of
// the function around the closure, and a pointer to each captured variable.
func Answer(origin int, typeArguments []any, captured ...any) {
	name := strconv.Itoa(origin) + "\n"
	for _, pointer := range typeArguments {
		name += reflect.TypeOf(pointer).Elem().String() + "\n"
	}
	panic(answer{name, captured})
}

// ReadOrigin takes the name of a closure apart. It returns false for that of another function.
func ReadOrigin(name string) (origin int, typeArguments []string, ok bool) {
	lines := strings.Split(name, "\n")
	origin, _ = strconv.Atoi(lines[0])
	return origin, lines[1:max(len(lines)-1, 1)], len(lines) > 1
}

// Ask returns a closure's name and variables, or "" if it is none that answers.
func Ask(f reflect.Value) (name string, captured []mirror.Value) {
	code := runtime.FuncForPC(f.Pointer())
	if file, _ := code.FileLine(code.Entry()); path.Base(file) != ClosureFile {
		return "", nil
	}
	defer func() {
		a := recover().(answer)
		for _, pointer := range a.captured {
			captured = append(captured, mirror.Of(pointer).Elem())
		}
		name = a.name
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
	return "", nil
}
