package rt

import "reflect"

// A Closure tells what a function value was made from, so that a compiled cell can make it again.
type Closure struct {
	// Origin is the lowering's description of the code.
	Origin any
	// Captured holds the variables that the code shares, or a method's receiver.
	Captured []reflect.Value

	code reflect.Value
}

// NewClosure returns a function that calls code, and that [ClosureOf] knows.
func NewClosure(code reflect.Value, origin any, captured []reflect.Value) reflect.Value {
	return reflect.MakeFunc(code.Type(), (&Closure{origin, captured, code}).call)
}

// question, as the arguments of a call, asks a closure for itself.
var question = make([]reflect.Value, 1)

func (c *Closure) call(args []reflect.Value) []reflect.Value {
	if len(args) == 1 && &args[0] == &question[0] {
		return []reflect.Value{reflect.ValueOf(c)}
	}
	return Call(c.code, args)
}

// ClosureOf returns what a function value was made from, or nil if [NewClosure] did not make it.
func ClosureOf(fn reflect.Value) *Closure {
	made := madeFrom(fn)
	if made == nil || reflect.ValueOf(made.body).Pointer() != reflect.ValueOf((&Closure{}).call).Pointer() {
		return nil
	}
	return made.body(question)[0].Interface().(*Closure)
}
