package interpret

import (
	"go/ast"
	"go/types"

	"searchlab/kernel/check"
	"searchlab/kernel/lower"
)

// forget drops the code that depends on the changed names.
func (m *Machine) forget(changed map[string]bool) {
	if len(changed) == 0 {
		return
	}
	methods, reshaped := m.typeChanges(changed)
	if methods {
		m.Types.MethodsChanged()
	}
	m.unlink(func(f *Function) bool {
		switch {
		case f.Path != check.MainPath:
			// Loading a search takes far longer than running a small one, so its code
			// outlasts an edit. A type that is gone leaves instances that nothing will call.
			return methods && f.callsArguments || reshaped && len(f.Args) > 0
		case f.Literal == nil: // generic code calls methods that it does not name
			return methods || changed[f.Name]
		}
		outdated := methods || mentionsAny(f.mentions, changed)
		if outdated {
			f.first = nil
		}
		return outdated
	})
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, w := range m.watches {
		w.raised[0] = w.raised[0] || mentionsAny(w.expected, changed)
	}
}

// typeChanges reports whether any type may have other methods now, and whether one has another structure.
func (m *Machine) typeChanges(changed map[string]bool) (methods, reshaped bool) {
	for name := range changed {
		def, old, shape := m.session.Def(name), m.shapes[name], ""
		if def != nil && def.Kind == check.Type && !def.IsBlank() {
			shape = check.Shape(m.session.Lookup(name).Object().Type())
		}
		methods = methods || def == nil || def.Kind == check.Type
		reshaped = reshaped || old != "" && old != shape
		if m.shapes[name] = shape; shape == "" {
			delete(m.shapes, name)
		}
	}
	return methods, reshaped
}

// callsArguments reports whether generic code uses a method of a type argument.
func callsArguments(src *lower.Source) bool {
	for node := range ast.Preorder(src.Body) {
		selector, _ := node.(*ast.SelectorExpr)
		if s := src.Info.Selections[selector]; s != nil {
			if _, ok := types.Unalias(s.Recv()).(*types.TypeParam); ok {
				return true
			}
		}
	}
	return false
}

// unlink makes the chosen functions be lowered again at their next call.
func (m *Machine) unlink(chosen func(*Function) bool) {
	m.linking.Lock()
	defer m.linking.Unlock()
	m.mu.Lock()
	defer m.mu.Unlock()
	for f := range m.all() {
		if chosen(f) {
			f.unlink()
		}
	}
}

func mentionsAny[V any](names map[string]V, changed map[string]bool) bool {
	for name := range names {
		if changed[name] {
			return true
		}
	}
	return false
}
