package interpret

import (
	"fmt"
	"go/ast"
	"go/types"
	"reflect"
	"weak"

	"searchlab/kernel/check"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
)

// A linker is the machine as the lowering sees it.
type linker struct{ m *Machine }

func (l linker) Function(ref lower.Ref) reflect.Value { return l.m.Function(ref).variable }
func (l linker) Value(ref lower.Ref) reflect.Value    { return l.m.Function(ref).value }
func (l linker) Variable(v *types.Var) reflect.Value  { return l.m.Variable(v).Data }

func (l linker) Claim(ref lower.Ref) *lower.Source {
	f := l.m.Function(ref)
	if f.linked {
		return nil
	}
	src, _ := f.source() // a fault shows if the call is ever made
	return src
}

func (l linker) Literal(lit *ast.FuncLit, src *lower.Source) reflect.Value {
	l.m.mu.Lock()
	defer l.m.mu.Unlock()
	key := literalKey{lit, src.Type}
	f := l.m.literals[key].Value()
	if f == nil {
		f = l.m.newFunction(src.Ref)
		f.Literal, f.Within, f.first, f.mentions = lit, src.Within.Def, src, check.Mentions(lit)
		l.m.literals[key] = weak.Make(f)
	}
	return f.value
}

func (l linker) Declaration(name string) *types.Named {
	if c := l.m.session.Lookup(name); c != nil && c.Kind == check.Type {
		named, _ := c.Object().Type().(*types.Named)
		return named
	}
	return nil
}

// A watch guards closures that were built on constants' values and variables' storage.
type watch struct {
	raised   [1]bool
	expected map[string]string // fingerprints by name
}

func (l linker) Watch(objects []types.Object, within *session.Checked) (*[1]bool, func()) {
	m, expected := l.m, map[string]string{}
	for _, obj := range objects {
		expected[obj.Name()] = m.fingerprint(obj)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	key := fmt.Sprint(expected)
	if m.watches[key] == nil {
		m.watches[key] = &watch{expected: expected}
	}
	w, origin := m.watches[key], check.Anonymous(within.Cell, &ast.BlockStmt{})
	return &w.raised, func() {
		for name, fingerprint := range w.expected {
			if now := m.session.Lookup(name); now == nil || m.fingerprint(now.Object()) != fingerprint {
				rt.End(Failure(session.Stale(origin, fmt.Sprintf("was made before %s changed", name))))
			}
		}
		w.raised[0] = false
	}
}

// fingerprint also tells the storage of a variable from that of an earlier one of its type.
func (m *Machine) fingerprint(obj types.Object) string {
	if v, ok := obj.(*types.Var); ok {
		return fmt.Sprint(check.Fingerprint(v), m.Variable(v).Data.Addr().UnsafePointer())
	}
	return check.Fingerprint(obj)
}
