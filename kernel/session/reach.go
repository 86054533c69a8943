package session

import (
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/stdlib"
)

// A Checked is a definition with the program in which it was last checked, body and all.
type Checked struct {
	*check.Def
	Program *check.Program
	// Uses lists the definitions that it refers to.
	Uses []string
	// Variables holds those of a cell's statements that outlive the cell.
	Variables map[*types.Var]bool

	refusals []check.Mistake
}

// Object returns what the definition declares.
func (c *Checked) Object() types.Object {
	if f, ok := c.Decl.(*ast.FuncDecl); ok {
		return c.Program.Info.Defs[f.Name]
	}
	return c.Program.Package.Scope().Lookup(c.Name)
}

// Captures reports whether a literal in the definition uses anything local to the function around it.
func (c *Checked) Captures(literal *ast.FuncLit) bool {
	for node := range ast.Preorder(literal) {
		id, _ := node.(*ast.Ident)
		switch object := c.Program.Info.Uses[id].(type) {
		case *types.Var, *types.Const, *types.TypeName:
			v, _ := object.(*types.Var)
			inside := literal.Pos() <= object.Pos() && object.Pos() < literal.End()
			if object.Pkg() != nil && object.Parent() != nil && !inside && check.MemberName(object) == "" && !c.Variables[v] {
				return true
			}
		}
	}
	return false
}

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
	if obj == nil || obj.Pkg() == nil || obj.Pkg().Path() == check.MainPath {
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

// Verify returns an error if c, or anything that it uses, has become invalid.
func (s *Session) Verify(c *Checked) *cell.Error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, err := s.verify(c, nil)
	return err
}

// verify also returns what the interpreter refuses in all that code. It passes over the names in skip.
func (s *Session) verify(root *Checked, skip map[string]*Checked) (refusals []check.Mistake, err *cell.Error) {
	seen := set{}
	for queue := []*Checked{root}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		refusals = append(refusals, c.refusals...)
		for _, name := range c.Uses {
			if seen[name] || skip[name] != nil {
				continue
			}
			seen[name] = true
			if used := s.lookup(name); used != nil {
				queue = append(queue, used)
			}
		}
		if err == nil {
			err = c.staleness()
		}
	}
	return refusals, err
}

func (c *Checked) staleness() *cell.Error {
	mistakes := c.Program.Explain(c.Def, func() []string { return nil })
	if c.Kind == check.Var {
		if len(mistakes) == 0 && check.Shape(c.Object().Type()) == c.Shape {
			return nil
		}
		return Stale(c.Def, "was made before its type changed")
	}
	if len(mistakes) == 0 {
		return nil
	}
	err := Stale(c.Def, "no longer compiles")
	err.Traceback = append(err.Traceback, check.Report(mistakes).Traceback...)
	return err
}

// Stale returns the error for using a definition that a later change has made invalid.
func Stale(def *check.Def, why string) *cell.Error {
	subject := fmt.Sprintf("%v %s", def.Kind, def.Name)
	if strings.HasPrefix(def.Name, "_") && def.Kind == check.Func {
		subject = "a function literal"
	}
	return Stalef("%s from cell %d %s: run cell %d again", subject, def.Cell, why, def.Cell)
}

// Stalef returns the error for using something invalid, with the given message.
func Stalef(format string, args ...any) *cell.Error {
	const name = "stale definition"
	message := fmt.Sprintf(format, args...)
	return &cell.Error{Name: name, Message: message, Traceback: []string{name + ": " + message}}
}
