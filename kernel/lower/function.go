package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"searchlab/kernel/rt"
)

// A scope is what a declared function shares with the closures inside it.
type scope struct {
	*Source
	env       env
	described map[types.Type]*rt.Type
	facts     map[*types.Var]*facts
	variables map[*types.Var]*variable
	labels    map[types.Object]*targets
	unkept    map[ast.Expr]bool // what is called at once, and so is never stored
	hasGoto   bool
}

// A function is one function of the target: a declared one, a literal, or a
// closure made here for the body of a range loop or of a function that defers.
type function struct {
	*emitter
	*scope
	parent   *function
	symbol   string
	params   []operand
	captures []*variable
	hoisted  map[ast.Expr]operand
	routine  *routine
	loops    int      // the loops around the code being written
	branches *targets // where a plain break or continue goes
	// leave goes to a label of an enclosing function.
	leave func(*label)
	// callsOut tells that the function may call interpreted code, and so recurse.
	callsOut bool
}

// A routine is a function of the source.
type routine struct {
	out       []*rt.Type
	results   []*variable // nil while a return statement can simply return
	exit      *label      // returns the results
	defers    *variable
	recoverer *variable
}

func (u *unit) newScope(src *Source) *scope {
	s := &scope{Source: src, described: map[types.Type]*rt.Type{}, facts: map[*types.Var]*facts{},
		variables: map[*types.Var]*variable{}, labels: map[types.Object]*targets{}, unkept: map[ast.Expr]bool{}}
	if src.Signature != nil {
		s.env = bindSignature(src.Signature, src.Args)
	}
	return s
}

func (u *unit) newFunction(s *scope, symbol, name string) *function {
	e := &emitter{unit: u, free: map[reflect.Type][]string{}, notNil: map[string]bool{}}
	if s.Within != nil {
		e.frame = &rt.Frame{Function: name}
		u.Frames[symbol] = e.frame
	}
	return &function{emitter: e, scope: s, symbol: symbol, hoisted: map[ast.Expr]operand{}}
}

func (f *function) newLabel() *label { return &label{name: f.name("L"), owner: f} }

// declare writes a declared function, or a literal that captures nothing.
func (u *unit) declare(symbol string, src *Source) {
	f := u.newFunction(u.newScope(src), symbol, src.Name)
	f.analyse(src.Body)
	f.implement(src.Signature, src.Body)
	f.countCall(u.Functions[symbol].Type, symbol, src.Name)
	fmt.Fprintf(&u.text, "func %s%s %s\n", symbol, f.header(f.routine.out), f.body())
}

func (f *function) header(out []*rt.Type) string {
	return fmt.Sprintf("(%s) (%s)", f.parameters(f.params), f.typeNames(out))
}

func (u *unit) parameters(list []operand) string {
	declared := make([]string, len(list))
	for i, p := range list {
		declared[i] = p.text + " " + u.typeName(p.typ)
	}
	return strings.Join(declared, ", ")
}

func (u *unit) typeNames(list []*rt.Type) string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = u.typeName(t)
	}
	return strings.Join(names, ", ")
}

func (f *function) param(t *rt.Type) operand {
	p := operand{text: f.name("v"), typ: t, form: local}
	f.params = append(f.params, p)
	return p
}

// implement writes the parameters and the body of a function of the source.
func (f *function) implement(sig *types.Signature, body *ast.BlockStmt) {
	params := slices.Collect(sig.Params().Variables())
	if sig.Recv() != nil {
		params = slices.Insert(params, 0, sig.Recv())
	}
	for _, p := range params {
		f.bind(p, f.adopt(f.param(f.describe(p.Type())), f.factsOf(p)))
		f.keepLength(p)
	}
	f.routine = &routine{out: f.types.tuple(sig.Results(), f.env)}
	traits := f.traitsOf(body)
	if traits.defers || traits.rangesOverFunc || sig.Results().Len() > 0 && sig.Results().At(0).Name() != "" {
		f.routine.results = []*variable{}
		for r := range sig.Results().Variables() {
			f.bind(r, f.adopt(f.local(f.describe(r.Type())), &facts{assignments: 1}))
			f.routine.results = append(f.routine.results, f.variables[r])
		}
	}
	f.run(traits, func(f *function) { f.block(body.List) })
}

// run writes a routine's statements, its deferred calls and its return.
func (f *function) run(traits traits, statements func(*function)) {
	r := f.routine
	write := func(f *function) {
		r.exit = f.newLabel()
		statements(f)
		f.at(r.exit)
	}
	if traits.recovers {
		recoverer := rt.NativeOf[func() any](f.types.Universe)
		r.recoverer = f.adopt(f.local(recoverer), &facts{})
		f.store(f.access(r.recoverer), f.invoke(f.host(rt.Recoverer), []*rt.Type{recoverer}))
	}
	if traits.defers {
		f.callsOut = true
		body := f.part(rt.NativeOf[func(*rt.Defers)](f.types.Universe), func(inner *function) {
			r.defers = inner.adopt(inner.params[0], &facts{})
			write(inner)
			inner.ret()
		})
		f.invoke(f.host(rt.Protect), nil, body)
	} else {
		write(f)
	}
	if r.results == nil && len(r.out) > 0 {
		return // the checker has made sure that the end is not reached
	}
	results := make([]operand, len(r.results))
	for i, v := range r.results {
		results[i] = f.access(v)
	}
	f.ret(results...)
}

// countCall puts the step counter at the entry of a function that may recurse.
// When it runs out, the function calls itself again through a checkpoint.
func (f *function) countCall(t *rt.Type, self, name string) {
	if !f.callsOut {
		return
	}
	if f.Within == nil {
		name = ""
	}
	checkpoint := rt.Func(f.types.Func(append([]*rt.Type{t}, t.In()...), t.Out(), false).Storage(), func(in values) values {
		return rt.Checkpoint(name, in[0], in[1:])
	})
	rest := f.code
	f.code = nil
	f.countDown(&rt.Calls, f.aside(func() {
		again := fmt.Sprintf("%s(%s)", f.value(checkpoint), join(append([]operand{{text: self}}, f.params...)))
		if len(t.Out()) == 0 {
			f.emit("%s; return", again)
		} else {
			f.emit("return %s", again)
		}
	}))
	f.code = append(f.code, rest...)
}

func (f *function) countDown(counter *int, exhausted *label) {
	zero := f.native(0)
	f.emit("%s--", f.variable(counter))
	f.emit("if %s < %s { goto %s }", f.global(reflect.ValueOf(counter).Elem(), zero.typ), zero, exhausted)
}

// describe returns the descriptor of a type in this instance of the function.
func (f *function) describe(t types.Type) *rt.Type {
	described := f.described[t]
	if described == nil {
		described = f.types.of(t, f.env)
		f.described[t] = described
	}
	return described
}

func (f *function) typeOf(e ast.Expr) *rt.Type { return f.describe(f.Info.TypeOf(e)) }

// requireNotNil panics as Go does if x, an atom, is nil.
func (f *function) requireNotNil(x operand, pos token.Pos) {
	if !f.notNil[x.text] {
		f.emit("if %s == nil { goto %s }", x, f.failure(pos, rt.PanicNil))
		f.notNil[x.text] = true
	}
}
