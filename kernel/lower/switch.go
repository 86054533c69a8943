package lower

import (
	"go/ast"
	"go/token"
	"go/types"
)

// clauses writes the tests of a switch, from first to last, and then its bodies.
// test goes to the label if one case matches; enter starts a clause's body.
func (f *function) clauses(body *ast.BlockStmt, test func(c *ast.CaseClause, e ast.Expr, match *label), enter func(*ast.CaseClause)) {
	end := f.branches.end
	otherwise := end
	labels := make([]*label, len(body.List))
	for i, c := range body.List {
		c := c.(*ast.CaseClause)
		if labels[i] = f.newLabel(); c.List == nil {
			otherwise = labels[i]
		}
		for _, e := range c.List {
			test(c, e, labels[i])
		}
	}
	f.jump(otherwise)
	for i, c := range body.List {
		c := c.(*ast.CaseClause)
		f.at(labels[i])
		enter(c)
		f.block(c.Body)
		if !fallsThrough(c.Body) {
			f.jump(end)
		}
	}
}

func fallsThrough(list []ast.Stmt) bool {
	if len(list) == 0 {
		return false
	}
	switch last := list[len(list)-1].(type) {
	case *ast.EmptyStmt:
		return fallsThrough(list[:len(list)-1])
	case *ast.LabeledStmt:
		return fallsThrough([]ast.Stmt{last.Stmt})
	case *ast.BranchStmt:
		return last.Tok == token.FALLTHROUGH
	}
	return false
}

func (f *function) valueSwitch(s *ast.SwitchStmt) {
	f.statement(s.Init)
	var tag operand
	if s.Tag != nil {
		tag = f.load(f.eval(s.Tag))
	}
	f.clauses(s.Body, func(_ *ast.CaseClause, e ast.Expr, match *label) {
		if s.Tag == nil && !types.IsInterface(f.Info.TypeOf(e)) {
			f.branch(e, true, match)
			return
		}
		if s.Tag == nil {
			tag = f.native(true)
		}
		f.scoped(func() { f.jumpIf(f.compare(tag, token.EQL, f.eval(e), e.Pos()), true, match) })
	}, func(*ast.CaseClause) {})
}

func (f *function) typeSwitch(s *ast.TypeSwitchStmt) {
	f.statement(s.Init)
	var guard ast.Expr
	switch assign := s.Assign.(type) {
	case *ast.AssignStmt:
		guard = assign.Rhs[0]
	case *ast.ExprStmt:
		guard = assign.X
	}
	x := f.load(f.eval(ast.Unparen(guard).(*ast.TypeAssertExpr).X))
	narrowed := map[*ast.CaseClause]operand{}
	f.clauses(s.Body, func(c *ast.CaseClause, e ast.Expr, match *label) {
		if f.Info.Types[e].IsNil() {
			f.emit("if %s == nil { goto %s }", x, match)
			return
		}
		results := f.tryAssertion(x, f.typeOf(e)).parts
		if len(c.List) == 1 {
			narrowed[c] = results[0]
		}
		f.jumpIf(results[1], true, match)
	}, func(c *ast.CaseClause) {
		value, ok := narrowed[c]
		if !ok {
			value = x
		}
		if v, ok := f.Info.Implicits[c].(*types.Var); ok {
			f.define(v, value)
		}
	})
}
