package session

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
)

// A Plan is a cell that has passed the check. Its definitions are in the
// session already; [Session.Finish] or [Session.Abandon] must follow.
type Plan struct {
	*check.Parsed
	// Body is a function that holds Steps.
	Body *Checked
	// Steps holds the statements in the order in which they run. Some were made
	// here and have no source text, such as the call of main.
	Steps []ast.Stmt
	// Result is the expression to display. It is the last step, or the right side of `_ = Result`.
	Result ast.Expr
	// Declared holds the variables that the steps declare.
	Declared []Declared
	// Replaced holds the functions that the steps call and then replace with a variable.
	Replaced map[string]*Checked
	// Redefined names the functions that had an earlier definition.
	Redefined []string
	// Remarks holds warnings about the definitions.
	Remarks []string
	// Refusal, if not nil, says why the interpreter cannot run the cell.
	Refusal *cell.Error

	before journal // of every name that the cell defines
	vars   journal // of the variables, as they were after the cell's other definitions
}

// A Declared is a variable that exists once the given step has run.
type Declared struct {
	*check.Def
	Var  *types.Var
	Step int
}

// Prepare checks a cell against the session and adds its definitions. After an error, nothing has changed.
func (s *Session) Prepare(c cell.Cell) (*Plan, *cell.Error) {
	parsed, err := check.Parse(c)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	p := &Plan{Parsed: parsed, Replaced: map[string]*Checked{}, before: journal{}, vars: journal{}}
	changed := maps.Clone(s.changed)
	if err := s.prepare(p); err != nil {
		s.undo(p.before)
		s.changed = changed
		s.rememberRejected(p)
		return nil, err
	}
	return p, nil
}

func (s *Session) prepare(p *Plan) *cell.Error {
	variables := variableNames(p.Statements)
	s.declare(p, variables)
	p.Steps = s.schedule(p)
	if mistakes := s.checkSteps(p, variables); len(mistakes) > 0 {
		return s.report(p, mistakes)
	}
	for _, name := range p.Body.Uses {
		if !variables[name] {
			continue
		}
		// The steps use the old meaning of a name that they declare anew.
		old := s.lookup(name)
		if _, err := s.verify(old, nil); err != nil {
			return err
		}
		p.Replaced[name] = old
	}
	s.declareVariables(p)
	var mistakes []check.Mistake
	for _, c := range s.check(p.declarations()...) {
		mistakes = append(mistakes, c.Program.Explain(c.Def, s.names)...)
		if remark := c.Program.Remark(c.Def); remark != "" {
			p.Remarks = append(p.Remarks, remark)
		}
	}
	if len(mistakes) > 0 {
		return s.report(p, inOrder(mistakes))
	}
	refusals, err := s.verify(p.Body, p.Replaced)
	if len(refusals) > 0 {
		p.Refusal = check.Report(refusals)
		p.Refusal.Name = "not supported"
	}
	return err
}

// declare adds the cell's imports, constants, types, functions and methods.
func (s *Session) declare(p *Plan, variables set) {
	for _, methods := range []bool{false, true} {
		for _, def := range p.Defs {
			if (def.Kind == check.Method) != methods {
				continue
			}
			if methods {
				s.followAlias(def)
			}
			if old := s.defs[def.Name]; old != nil && old.Kind == check.Func && def.Kind == check.Func {
				p.Redefined = append(p.Redefined, def.Name)
			}
			s.record(p.before, def.Name, def)
		}
	}
	for _, def := range p.Defs {
		s.bindImports(def, func(name string) bool { return variables[name] || s.isDeclared(name) })
	}
}

// followAlias files a method under the type that its receiver stands for.
func (s *Session) followAlias(method *check.Def) {
	for range len(s.defs) { // a cycle of aliases is the checker's to report
		receiver := s.defs[method.Receiver()]
		if receiver == nil || receiver.Kind != check.Type {
			return
		}
		spec := receiver.Decl.(*ast.GenDecl).Specs[0].(*ast.TypeSpec)
		if !spec.Assign.IsValid() {
			return
		}
		method.Name = check.BaseName(spec.Type) + method.Name[len(receiver.Name):]
	}
}

// ResultEndsInError reports whether Result is a call whose last value is an error, which is not shown if nil.
func (p *Plan) ResultEndsInError() bool {
	t := p.Body.Program.Info.TypeOf(p.Result)
	if tuple, ok := t.(*types.Tuple); ok {
		t = tuple.At(tuple.Len() - 1).Type()
	}
	_, isCall := ast.Unparen(p.Result).(*ast.CallExpr)
	return isCall && types.Identical(t, types.Universe.Lookup("error").Type())
}

// declarations returns the cell's definitions that need a check.
func (p *Plan) declarations() []*check.Def {
	return slices.DeleteFunc(slices.Clone(p.Defs), func(def *check.Def) bool { return def.Kind == check.Import })
}

func (s *Session) declareVariables(p *Plan) {
	for _, v := range p.Declared {
		if _, ok := p.vars[v.Name]; !ok {
			p.vars[v.Name] = s.defs[v.Name]
		}
		s.record(p.before, v.Name, v.Def)
	}
}

// names returns the identifiers that the session defines.
func (s *Session) names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.defs)), func(name string) bool { return !token.IsIdentifier(name) })
}

// inOrder sorts mistakes by place, and drops repeated ones.
func inOrder(mistakes []check.Mistake) []check.Mistake {
	slices.SortStableFunc(mistakes, func(a, b check.Mistake) int {
		return slices.Compare([]int{a.Place.Line, a.Place.Column}, []int{b.Place.Line, b.Place.Column})
	})
	return slices.Compact(mistakes)
}

// Finish ends a cell whose first done steps have run. Variables of later steps are not declared.
func (s *Session) Finish(p *Plan, done int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	final := maps.Clone(p.vars)
	declared := set{}
	for _, v := range p.Declared {
		if v.Step < done {
			final[v.Name] = v.Def
		} else {
			s.lost[v.Name] = loss{p.Cell.Number, "stopped before that"}
		}
		if declared[v.Name] { // closures made between two declarations may be stale now
			s.changed[v.Name] = true
		}
		declared[v.Name] = true
	}
	s.undo(final)
	for _, def := range p.Defs {
		if def.IsBlank() {
			s.define(def.Name, nil)
		}
	}
}

// Abandon takes back a cell that has not run.
func (s *Session) Abandon(p *Plan) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.undo(p.before)
}
