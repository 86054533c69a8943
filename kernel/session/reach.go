package session

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"searchlab/kernel/check"
	"searchlab/stdlib"
)

// reach returns the roots and every definition that checking them needs.
// withBody chooses the other functions whose bodies are checked as well.
func (s *Session) reach(roots []*check.Def, withBody func(*check.Def) bool) (parts []check.Part) {
	seen := map[*check.Def]bool{}
	add := func(def *check.Def, body bool) {
		if def != nil && def.Kind != check.Import && !seen[def] {
			seen[def] = true
			parts = append(parts, check.Part{Def: def, Body: body || withBody(def)})
		}
	}
	for _, root := range roots {
		add(root, true)
	}
	for i := 0; i < len(parts); i++ {
		part := parts[i]
		names := part.Header
		if part.Body {
			names = part.Mentions
		}
		for _, name := range slices.Sorted(maps.Keys(names)) {
			if _, imported := part.Imports[name]; !imported {
				add(s.defs[name], false)
			}
		}
		if part.Kind == check.Type {
			for _, method := range slices.Sorted(maps.Keys(s.methods[part.Name])) {
				add(s.defs[method], false)
			}
		}
	}
	return parts
}

// check checks the roots, and whatever they reach that has no valid check.
func (s *Session) check(roots ...*check.Def) []*Checked {
	parts := s.reach(roots, func(def *check.Def) bool { return s.checked[def.Name] == nil })
	program := check.Check(parts)
	checked := make([]*Checked, len(roots))
	for i, part := range parts {
		if !part.Body {
			continue
		}
		c := survey(part.Def, program)
		if i < len(roots) {
			checked[i] = c
		}
		if s.defs[part.Name] == part.Def {
			s.checked[part.Name] = c
		}
	}
	return checked
}

// survey notes what a checked definition uses.
func survey(def *check.Def, program *check.Program) *Checked {
	c := &Checked{Def: def, Program: program}
	for node := range ast.Preorder(def.Decl) {
		id, _ := node.(*ast.Ident)
		obj := program.Info.Uses[id]
		if name := check.DefName(obj); name != "" {
			if !slices.Contains(c.Uses, name) {
				c.Uses = append(c.Uses, name)
			}
		} else if why := refusal(obj); why != "" {
			place, _ := check.PlaceOf(id.Pos())
			c.refusals = append(c.refusals, check.Mistake{Place: place, Message: why})
		}
	}
	return c
}

// refusal says why the interpreter cannot use a library's object, or returns "".
func refusal(obj types.Object) string {
	if !check.IsImported(obj) {
		return ""
	}
	name := check.MemberName(obj)
	if f, ok := obj.(*types.Func); ok && name == "" && f.Signature().Recv() != nil {
		if iface, ok := f.Signature().Recv().Type().(*types.Named); ok {
			name = iface.Obj().Name() + "." + f.Name()
		}
	}
	return stdlib.Refusal(obj.Pkg().Path(), name)
}

func (s *Session) lookup(name string) *Checked {
	if c := s.checked[name]; c != nil || !s.isDeclared(name) {
		return c
	}
	return s.check(s.defs[name])[0]
}

// Lookup returns the checked definition of a name, sound or not, or nil.
func (s *Session) Lookup(name string) *Checked {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.lookup(name)
}

// Recheck checks a function literal of the definition within against today's definitions.
func (s *Session) Recheck(literal *ast.FuncLit, within *check.Def) *Checked {
	s.mu.Lock()
	defer s.mu.Unlock()
	def := check.Anonymous(within.Cell, literal)
	def.Imports = within.Imports
	return s.check(def)[0]
}
