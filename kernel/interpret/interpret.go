// Package interpret runs lowered code in yaegi, and links it to the session.
//
// A function is lowered when it is first called, and again after a change that
// it depends on. Every unit has an interpreter of its own, so replaced code is
// garbage, and nothing is ever compiled into an interpreter that is running.
package interpret

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"sync"

	"searchlab/kernel/check"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
	"searchlab/search/mirror"
)

// A Machine holds the values and the code of one session.
type Machine struct {
	Types *lower.Types

	session *session.Session
	linking sync.Mutex // held while code is lowered and loaded

	mu        sync.Mutex
	variables map[string]map[string]mirror.Value // by name, then by shape
	functions map[string]*Function               // by Ref.Key
	literals  literals
	watches   map[string]*watch
	shapes    map[string]string           // of the types, when they last changed
	replaced  map[string]*session.Checked // of the cell that is running
}

// New returns a machine with no values yet.
func New(s *session.Session) *Machine {
	m := &Machine{session: s, variables: map[string]map[string]mirror.Value{},
		functions: map[string]*Function{}, literals: literals{}, watches: map[string]*watch{}, shapes: map[string]string{}}
	m.Types = lower.NewTypes(linker{m})
	return m
}

// Begin readies the machine for a cell that the session has prepared.
func (m *Machine) Begin(plan *session.Plan) {
	m.forget(m.session.TakeChanged())
	if !m.Types.Concurrent && startsGoroutines(plan) {
		m.Types.Concurrent = true
		m.unlink(func(*Function) bool { return true })
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.replaced = plan.Replaced
}

// startsGoroutines reports whether a cell has code that may start one.
func startsGoroutines(plan *session.Plan) bool {
	for _, def := range append(slices.Clip(plan.Defs), plan.Body.Def) {
		for node := range ast.Preorder(def.Decl) {
			selector, _ := node.(*ast.SelectorExpr)
			if _, isGo := node.(*ast.GoStmt); isGo || selector != nil && slices.Contains([]string{"Go", "AfterFunc", "AllCores"}, selector.Sel.Name) {
				return true
			}
		}
	}
	return false
}

// End drops what a finished cell has made unreachable.
func (m *Machine) End(plan *session.Plan) {
	changed := m.session.TakeChanged()
	for name, old := range plan.Replaced {
		changed[name] = changed[name] || old.Kind == check.Func
	}
	m.forget(changed)
	var names []string
	for _, v := range plan.Declared {
		names = append(names, v.Name)
	}
	for _, def := range plan.Defs {
		names = append(names, def.Name)
	}
	m.Release(names)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.replaced = nil
}

// Release drops the values that the names had as variables of a type that they no longer have.
func (m *Machine) Release(names []string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, name := range names {
		def := m.session.Def(name)
		maps.DeleteFunc(m.variables[name], func(shape string, _ mirror.Value) bool { return def == nil || def.Shape != shape })
	}
}

// Load returns the function that [lower.Cell] describes.
func (m *Machine) Load(plan *session.Plan, defers *rt.Defers, outcome *lower.Outcome) (func(), error) {
	if len(plan.Steps) == 0 {
		return func() {}, nil
	}
	m.linking.Lock()
	defer m.linking.Unlock()
	entry, err := m.install(func() (*lower.Unit, error) { return lower.Cell(plan, m.Types, defers, outcome) })
	if err != nil {
		return nil, err
	}
	return entry.Interface().(func()), nil
}

// Maker returns the function that [lower.Maker] describes.
func (m *Machine) Maker(origin *lower.Origin) (reflect.Value, error) {
	m.linking.Lock()
	defer m.linking.Unlock()
	return m.install(func() (*lower.Unit, error) { return lower.Maker(origin, m.Types) })
}

// IsLoading reports whether code is being lowered or loaded just now.
func (m *Machine) IsLoading() bool {
	idle := m.linking.TryLock()
	if idle {
		m.linking.Unlock()
	}
	return !idle
}

// Variable returns a variable of the notebook, from any check that saw it with its present type.
func (m *Machine) Variable(v *types.Var) mirror.Value {
	t, shape := m.Types.Of(v.Type()), check.Shape(v.Type())
	rt.CheckSize(t)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.variables[v.Name()] == nil {
		m.variables[v.Name()] = map[string]mirror.Value{}
	}
	value, ok := m.variables[v.Name()][shape]
	if !ok {
		value = mirror.Value{Type: t.Mirror(), Data: reflect.New(t.Storage()).Elem()}
		m.variables[v.Name()][shape] = value
	}
	return value
}

// Variables returns the notebook's variables by name.
func (m *Machine) Variables() map[string]mirror.Value {
	m.mu.Lock()
	defer m.mu.Unlock()
	all := map[string]mirror.Value{}
	for name, shapes := range m.variables {
		if def := m.session.Def(name); def != nil && shapes[def.Shape].Type != nil {
			all[name] = shapes[def.Shape]
		}
	}
	return all
}

// internalError reports a fault of the kernel's own without ending it.
func internalError(cause any) error {
	return fmt.Errorf("the interpreter failed on this code, which is a fault in searchlab: %v", cause)
}
