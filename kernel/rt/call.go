package rt

import (
	"reflect"
	"unsafe"

	"searchlab/search/mirror"
)

type body = func(args []reflect.Value) []reflect.Value

// Func returns a function of type t. Its results may be of any type with the right layout.
func Func(t reflect.Type, run body) reflect.Value {
	out := make([]reflect.Type, t.NumOut())
	for i := range out {
		out[i] = t.Out(i)
	}
	return reflect.MakeFunc(t, func(args []reflect.Value) []reflect.Value {
		results := run(args)
		for i, r := range results {
			results[i] = Reinterpret(r, out[i])
		}
		return results
	})
}

// Call calls fn, whose last argument is a slice if it is variadic. It may keep or change args.
func Call(fn reflect.Value, args []reflect.Value) []reflect.Value {
	if fn.IsNil() {
		PanicNil()
	}
	if made := madeFrom(fn); made != nil && made.typ == typePointer(fn.Type()) {
		return made.body(args)
	}
	if fn.Type().IsVariadic() {
		return fn.CallSlice(args)
	}
	return fn.Call(args)
}

// madeFunc mirrors what a function from reflect.MakeFunc points to. Calling its
// body directly takes half the time and half the stack of reflect's Call.
type madeFunc struct {
	code uintptr
	_    [3]uintptr
	typ  unsafe.Pointer
	body body
}

// madeCode is the code of all such functions, or zero if madeFunc does not match this Go version.
var madeCode = func() uintptr {
	probe := reflect.MakeFunc(reflect.TypeFor[func()](), func([]reflect.Value) []reflect.Value { return nil })
	if made := (*madeFunc)(mirror.FuncID(probe)); made.typ == typePointer(probe.Type()) {
		return made.code
	}
	return 0
}()

func madeFrom(fn reflect.Value) *madeFunc {
	if p := mirror.FuncID(fn); *(*uintptr)(p) == madeCode {
		return (*madeFunc)(p)
	}
	return nil
}
