package lower

import (
	"fmt"
	"go/token"
	"reflect"
	"strings"

	"searchlab/kernel/rt"
)

// An emitter writes the body of one function of the target.
type emitter struct {
	*unit
	frame *rt.Frame // nil in a library, whose frames no traceback shows

	code, cold []line // cold code, for failures and ticks, goes after the rest
	locals     []operand
	free       map[reflect.Type][]string // yaegi allocates every local on every call, so temporaries are reused
	taken      []operand
	notNil     map[string]bool // pointers checked since the last label
}

// A line is a statement or the place of a label.
type line struct {
	text  string
	label *label
}

// A label is a place in the code of its owner.
type label struct {
	name  string
	owner *function
	used  bool
}

func (l *label) String() string {
	l.used = true
	return l.name
}

func (e *emitter) emit(format string, args ...any) {
	e.code = append(e.code, line{text: fmt.Sprintf(format, args...)})
}

func (e *emitter) at(l *label) {
	e.code = append(e.code, line{label: l})
	clear(e.notNil)
}

// ret returns from the function.
func (e *emitter) ret(results ...operand) {
	if len(results) == 0 {
		e.emit("{}") // yaegi loops for ever if a bare return can be reached from two places
	}
	e.emit("return %s", join(results))
}

// aside returns the label of code that is kept out of the usual way. It must not run off its end.
func (e *emitter) aside(write func()) *label {
	l, code := &label{name: e.name("L")}, e.code
	e.code = []line{{label: l}}
	write()
	e.cold, e.code = append(e.cold, e.code...), code
	return l
}

// failure returns the label of a call that panics.
func (e *emitter) failure(pos token.Pos, report any, args ...operand) *label {
	return e.aside(func() {
		e.mark(pos)
		e.emit("%s(%s)", e.host(report), join(args))
	})
}

// mark records for tracebacks that the function has reached pos.
func (e *emitter) mark(pos token.Pos) {
	if e.frame != nil && pos.IsValid() {
		e.emit("%s = %d", e.variable(&e.frame.Pos), pos)
	}
}

// local declares a variable of the target. It is zero on entry.
func (e *emitter) local(t *rt.Type) operand {
	rt.CheckSize(t)
	x := operand{text: e.name("v"), typ: t, form: local}
	e.locals = append(e.locals, x)
	return x
}

// temp returns a variable that is free until the enclosing [emitter.scoped] returns.
func (e *emitter) temp(t *rt.Type) (x operand) {
	if free := e.free[t.Storage()]; len(free) > 0 {
		x, e.free[t.Storage()] = operand{text: free[len(free)-1], typ: t, form: local}, free[:len(free)-1]
		delete(e.notNil, x.text)
	} else {
		x = e.local(t)
	}
	e.taken = append(e.taken, x)
	return x
}

func (e *emitter) scoped(write func()) {
	before := len(e.taken)
	write()
	for _, x := range e.taken[before:] {
		e.free[x.typ.Storage()] = append(e.free[x.typ.Storage()], x.text)
	}
	e.taken = e.taken[:before]
}

// body returns the function's block. The declarations are jumped over, since
// yaegi makes the variables on entry and would make them again.
func (e *emitter) body() string {
	var b strings.Builder
	b.WriteString("{\n")
	labelled := len(e.locals) > 0
	if labelled {
		b.WriteString("goto start\n")
		for _, x := range e.locals {
			fmt.Fprintf(&b, "var %s %s\n", x.text, e.typeName(x.typ))
		}
		b.WriteString("start:\n")
	}
	for _, l := range append(e.code, e.cold...) {
		switch {
		case l.label == nil:
			b.WriteString(l.text + "\n")
			labelled = false
		case l.label.used:
			if labelled { // yaegi does not find a label that labels another
				b.WriteString("{}\n")
			}
			b.WriteString(l.label.name + ":\n")
			labelled = true
		}
	}
	return b.String() + "}"
}
