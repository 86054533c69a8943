package interpret

import (
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"iter"
	"reflect"
	"time"
	"unsafe"
	"weak"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
	"searchlab/search/frontend"
	"searchlab/search/mirror"
	"searchlab/stdlib"
)

// A Function is an instance of a named function or method, or a literal that
// captures nothing. Its code follows the session's changes.
type Function struct {
	lower.Ref
	// Literal is the source of a literal, and Within the definition that holds it.
	Literal *ast.FuncLit
	Within  *check.Def

	machine  *Machine
	variable reflect.Value // holds the code, or stub while there is none
	stub     reflect.Value // links the function and calls it
	value    reflect.Value // stands for the function wherever a cell uses it as a value
	linked   bool
	first    *lower.Source // a literal as its cell saw it, until that is out of date
	mentions check.Names   // of a literal
	// callsArguments tells that the code depends on the methods of its type arguments.
	callsArguments bool
}

func (m *Machine) newFunction(ref lower.Ref) *Function {
	t := ref.Type.Storage()
	f := &Function{Ref: ref, machine: m, variable: reflect.New(t).Elem()}
	f.stub = rt.Func(t, func(args []reflect.Value) []reflect.Value {
		if err := f.ensureLinked(); err != nil {
			rt.End(Failure(err))
		}
		return rt.Call(f.variable, args)
	})
	f.value = rt.Func(t, func(args []reflect.Value) []reflect.Value {
		rt.CountCallback()
		return rt.Call(f.variable, args)
	})
	f.unlink()
	return f
}

func (f *Function) unlink() {
	f.variable.Set(f.stub)
	f.linked = false
}

func (f *Function) link(code reflect.Value) {
	f.variable.Set(rt.Reinterpret(code, f.variable.Type()))
	f.linked = true
}

func (f *Function) ensureLinked() error {
	m := f.machine
	m.linking.Lock()
	defer m.linking.Unlock()
	if f.linked {
		return nil
	}
	defer func(start time.Time) { frontend.Discount(time.Since(start)) }(time.Now())
	code, err := m.install(func() (*lower.Unit, error) {
		src, err := f.source()
		if err != nil {
			return nil, err
		}
		f.callsArguments = callsArguments(src)
		return lower.Function(src, m.Types)
	})
	if err == nil {
		f.link(code)
	}
	return err
}

// Failure returns the failure for an error of lowering or linking.
func Failure(err error) *rt.Failure {
	if stale, ok := errors.AsType[*cell.Error](err); ok {
		return &rt.Failure{Name: stale.Name, Message: stale.Message, Details: stale.Traceback[1:]}
	}
	if _, ok := errors.AsType[rt.TooLarge](err); ok {
		return &rt.Failure{Name: "out of memory", Message: err.Error()}
	}
	f := &rt.Failure{Name: "not supported", Message: err.Error()}
	if unsupported, ok := errors.AsType[*lower.Unsupported](err); ok {
		f.Frames = []rt.Frame{{Pos: unsupported.Pos}}
	}
	return f
}

// source returns the function's present source, or an error if it is no longer what its callers expect.
func (f *Function) source() (*lower.Source, error) {
	m := f.machine
	if f.first != nil {
		return f.first, nil
	}
	if f.Path != check.MainPath {
		decl, info, ok := stdlib.Source(f.Path, f.Name)
		if !ok {
			return nil, fmt.Errorf("the interpreter cannot run %s.%s", f.Path, f.Name)
		}
		return &lower.Source{Ref: f.Ref, Signature: info.Defs[decl.Name].(*types.Func).Signature(), Body: decl.Body, Info: info}, nil
	}
	c := m.definition(f)
	if c == nil || c.Kind != check.Func && c.Kind != check.Method {
		return nil, changed(f.Name, "is no longer a function")
	}
	if err := m.session.Verify(c); err != nil {
		return nil, err
	}
	src := &lower.Source{Ref: f.Ref, Info: c.Program.Info, Within: c}
	if f.Literal != nil {
		src.Signature, src.Body = src.Info.TypeOf(f.Literal).(*types.Signature), f.Literal.Body
	} else {
		src.Signature, src.Body = c.Object().(*types.Func).Signature(), c.Decl.(*ast.FuncDecl).Body
	}
	switch {
	case m.Types.Signature(src.Signature, f.Args) == f.Type:
		return src, nil
	case f.Literal != nil:
		return nil, session.Stale(c.Def, "was made before the type of a parameter changed")
	}
	return nil, changed(f.Name, fmt.Sprintf("has another type since cell %d", c.Cell))
}

// Source returns the function's present source, or an error if that is stale.
func (f *Function) Source() (*lower.Source, error) {
	f.machine.linking.Lock()
	defer f.machine.linking.Unlock()
	return f.source()
}

// Literal returns the value of a function literal that captures nothing.
func (m *Machine) Literal(lit *ast.FuncLit, within *session.Checked) reflect.Value {
	info := within.Program.Info
	sig := info.TypeOf(lit).(*types.Signature)
	ref := lower.Ref{Path: check.MainPath, Name: lower.LiteralName, Type: m.Types.Signature(sig, nil)}
	return linker{m}.Literal(lit, &lower.Source{Ref: ref, Signature: sig, Body: lit.Body, Info: info, Within: within})
}

func changed(name, how string) *cell.Error {
	return session.Stalef("%s %s, but a variable still holds the old one: run the cell that stored it again", name, how)
}

func (m *Machine) definition(f *Function) *session.Checked {
	if f.Literal != nil {
		return m.session.Recheck(f.Literal, f.Within)
	}
	m.mu.Lock()
	old := m.replaced[f.Name]
	m.mu.Unlock()
	if old != nil {
		return old
	}
	return m.session.Lookup(f.Name)
}

// Function returns the function that ref names.
func (m *Machine) Function(ref lower.Ref) *Function {
	m.mu.Lock()
	defer m.mu.Unlock()
	key := ref.Key()
	if m.functions[key] == nil {
		m.functions[key] = m.newFunction(ref)
	}
	return m.functions[key]
}

// Functions returns the named functions and live literals by the [mirror.FuncID] of their values.
func (m *Machine) Functions() map[unsafe.Pointer]*Function {
	m.mu.Lock()
	defer m.mu.Unlock()
	all := map[unsafe.Pointer]*Function{}
	for f := range m.all() {
		all[mirror.FuncID(f.value)] = f
	}
	return all
}

// literals holds each literal's function for as long as a value or some code refers to it.
type literals map[literalKey]weak.Pointer[Function]

type literalKey struct {
	source *ast.FuncLit
	typ    *rt.Type
}

// all yields the named functions and the live literals. The caller holds m.mu.
func (m *Machine) all() iter.Seq[*Function] {
	return func(yield func(*Function) bool) {
		for _, f := range m.functions {
			if !yield(f) {
				return
			}
		}
		for key, p := range m.literals {
			if f := p.Value(); f == nil {
				delete(m.literals, key)
			} else if !yield(f) {
				return
			}
		}
	}
}
