package engine

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"searchlab/kernel/check"
	"searchlab/kernel/interpret"
	"searchlab/kernel/session"
	"searchlab/search/mirror"
)

// announceFollowers names the variables that hold a function which the cell redefines.
func (e *Engine) announceFollowers(j *job) {
	if len(j.plan.Redefined) == 0 {
		return
	}
	redefined := e.machine.Functions()
	for id, f := range redefined {
		if f.Path != check.MainPath || !slices.Contains(j.plan.Redefined, f.Name) {
			delete(redefined, id)
		}
	}
	followers := map[string][]string{}
	for name, value := range e.machine.Variables() {
		if len(redefined) == 0 || slices.ContainsFunc(j.plan.Declared, func(v session.Declared) bool { return v.Name == name }) {
			continue
		}
		search := functionSearch{budget: 2000, found: func(id unsafe.Pointer) {
			if f := redefined[id]; f != nil && !slices.Contains(followers[f.Name], name) {
				followers[f.Name] = append(followers[f.Name], name)
			}
		}}
		search.visit(value)
	}
	for _, name := range j.plan.Redefined {
		variables := followers[name]
		if len(variables) == 0 {
			continue
		}
		slices.Sort(variables)
		news := fmt.Sprintf("The new %s is now used by %s.", name, strings.Join(variables, ", "))
		if !e.keepsType(name, redefined) {
			news = fmt.Sprintf("The new %s has another type, so %s cannot use it.", name, strings.Join(variables, ", "))
		}
		_, _ = fmt.Fprintln(j.out.Stderr(), news)
	}
}

func (e *Engine) keepsType(name string, stored map[unsafe.Pointer]*interpret.Function) bool {
	now, ok := e.session.Load().Lookup(name).Object().(*types.Func)
	for _, f := range stored {
		if ok && f.Name == name && e.machine.Types.Signature(now.Signature(), f.Args) == f.Type {
			return true
		}
	}
	return false
}

// A functionSearch looks for function values in the first few parts of a value.
type functionSearch struct {
	budget int
	found  func(identity unsafe.Pointer)
}

func (s *functionSearch) visit(v mirror.Value) {
	const elements = 50
	if s.budget--; s.budget < 0 {
		return
	}
	switch v.Kind() {
	case reflect.Func:
		s.found(mirror.FuncID(v.Data))
	case reflect.Pointer, reflect.Interface:
		s.visit(v.Elem())
	case reflect.Struct:
		for i := range v.Data.NumField() {
			s.visit(v.Field(i))
		}
	case reflect.Array, reflect.Slice:
		for i := range min(v.Data.Len(), elements) {
			s.visit(v.Index(i))
		}
	case reflect.Map:
		visited := 0
		for _, elem := range v.Entries() {
			if visited++; visited > elements {
				break
			}
			s.visit(elem)
		}
	}
}
