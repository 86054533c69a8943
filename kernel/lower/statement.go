package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// targets are the places that break, continue and goto can name.
type targets struct {
	start, end, next *label
}

func (f *function) block(list []ast.Stmt) {
	f.declareLabels(list)
	for _, s := range list {
		f.statement(s)
	}
}

// declareLabels makes a block's labels known before any goto needs them.
func (f *function) declareLabels(list []ast.Stmt) {
	for _, s := range list {
		for labelled, ok := s.(*ast.LabeledStmt); ok; labelled, ok = labelled.Stmt.(*ast.LabeledStmt) {
			f.labels[f.Info.Defs[labelled.Label]] = &targets{start: f.newLabel()}
		}
	}
}

func (f *function) statement(s ast.Stmt) {
	f.scoped(func() { f.labelled(s, &targets{}) })
}

// labelled writes a statement, and notes in own where leaving it leads.
func (f *function) labelled(s ast.Stmt, own *targets) {
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
	case *ast.BlockStmt:
		f.block(s.List)
	case *ast.LabeledStmt:
		own = f.labels[f.Info.Defs[s.Label]]
		f.at(own.start)
		f.labelled(s.Stmt, own)
	case *ast.ExprStmt:
		f.discard(f.eval(s.X))
	case *ast.DeclStmt:
		f.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		f.assignment(s)
	case *ast.IncDecStmt:
		f.increment(s)
	case *ast.SendStmt:
		f.send(s)
	case *ast.GoStmt:
		f.goStatement(s)
	case *ast.DeferStmt:
		f.deferStatement(s)
	case *ast.ReturnStmt:
		f.returnStatement(s)
	case *ast.BranchStmt:
		f.branchStatement(s)
	case *ast.IfStmt:
		f.ifStatement(s)
	default:
		f.breakable(s, own)
	}
}

// breakable writes a loop, a switch or a select.
func (f *function) breakable(s ast.Stmt, own *targets) {
	outer := f.branches
	f.branches, own.end = own, f.newLabel()
	if outer != nil {
		own.next = outer.next
	}
	switch s := s.(type) {
	case *ast.ForStmt:
		f.forLoop(s)
	case *ast.RangeStmt:
		f.rangeLoop(s)
	case *ast.SwitchStmt:
		f.valueSwitch(s)
	case *ast.TypeSwitchStmt:
		f.typeSwitch(s)
	case *ast.SelectStmt:
		f.selectStatement(s)
	}
	f.at(own.end)
	f.branches = outer
}

// discard evaluates x for its effects.
func (f *function) discard(x operand) {
	if x.form >= operation {
		f.load(x)
	}
}

// jump goes to a label of this function, or of the one that it is a loop body of.
func (f *function) jump(to *label) {
	if to.owner == f {
		f.emit("goto %s", to)
	} else {
		f.leave(to)
	}
}

func (f *function) branchStatement(s *ast.BranchStmt) {
	targets := f.branches
	if s.Label != nil {
		targets = f.labels[f.Info.Uses[s.Label]]
	}
	switch s.Tok {
	case token.BREAK:
		f.jump(targets.end)
	case token.CONTINUE:
		f.jump(targets.next)
	case token.GOTO:
		f.countTurn()
		f.jump(targets.start)
	}
}

func (f *function) ifStatement(s *ast.IfStmt) {
	f.statement(s.Init)
	otherwise := f.newLabel()
	f.branch(s.Cond, false, otherwise)
	f.block(s.Body.List)
	if s.Else != nil {
		end := f.newLabel()
		f.jump(end)
		f.at(otherwise)
		f.statement(s.Else)
		otherwise = end
	}
	f.at(otherwise)
}

func (f *function) returnStatement(s *ast.ReturnStmt) {
	r := f.routine
	results := f.evalAll(s.Results, len(r.out))
	for i, x := range results {
		results[i] = f.convert(x, r.out[i])
	}
	if r.results == nil && r.exit.owner == f {
		for i, x := range results {
			results[i] = f.settle(x)
		}
		f.ret(results...)
		return
	}
	for i, x := range results {
		if len(results) > 1 {
			results[i] = f.copy(x)
		}
	}
	for i, x := range results {
		f.store(f.access(r.results[i]), x)
	}
	f.jump(r.exit)
}

func (f *function) declaration(d *ast.GenDecl) {
	if d.Tok != token.VAR {
		return
	}
	for _, spec := range d.Specs {
		spec := spec.(*ast.ValueSpec)
		names := make([]ast.Expr, len(spec.Names))
		for i, name := range spec.Names {
			names[i] = name
			if v := f.Info.Defs[name].(*types.Var); len(spec.Values) == 0 && name.Name != "_" {
				f.define(v, f.zero(f.describe(v.Type())))
			}
		}
		if len(spec.Values) > 0 {
			f.assignAll(names, spec.Values)
		}
	}
}
