package emit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"searchlab/kernel/check"
)

// findUses notes which objects the code reads.
func (c *Copier) findUses(root ast.Node) {
	c.used = map[types.Object]bool{}
	assigned := map[ast.Expr]bool{}
	for node := range ast.Preorder(root) {
		switch n := node.(type) {
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				assigned[ast.Unparen(target)] = n.Tok == token.ASSIGN || n.Tok == token.DEFINE
			}
		case *ast.RangeStmt:
			assigned[ast.Unparen(n.Key)], assigned[ast.Unparen(n.Value)] = true, true
		case *ast.Ident:
			if !assigned[n] {
				c.used[c.Info.Uses[n]] = true
			}
		}
	}
}

// useLocals drops unused labels, and adds `_ = x` for each unused local variable.
func (c *Copier) useLocals(original, copied ast.Node) ast.Node {
	switch n := original.(type) {
	case *ast.LabeledStmt:
		if !c.used[c.Info.Defs[n.Label]] {
			return copied.(*ast.LabeledStmt).Stmt
		}
	case *ast.BlockStmt:
		c.useInList(n.List, &copied.(*ast.BlockStmt).List)
	case *ast.CaseClause:
		c.useInList(n.Body, &copied.(*ast.CaseClause).Body)
	case *ast.CommClause:
		body := &copied.(*ast.CommClause).Body
		c.useInList(n.Body, body)
		*body = append(c.uses(check.DeclaredBy(n.Comm)...), *body...)
	case *ast.IfStmt:
		c.useFirst(copied.(*ast.IfStmt).Body, check.DeclaredBy(n.Init)...)
	case *ast.ForStmt:
		c.useFirst(copied.(*ast.ForStmt).Body, check.DeclaredBy(n.Init)...)
	case *ast.RangeStmt:
		c.useFirst(copied.(*ast.RangeStmt).Body, check.RangeVariables(n)...)
	case *ast.SwitchStmt:
		useInClause(copied.(*ast.SwitchStmt).Body, c.uses(check.DeclaredBy(n.Init)...))
	case *ast.TypeSwitchStmt:
		s := copied.(*ast.TypeSwitchStmt)
		useInClause(s.Body, c.uses(check.DeclaredBy(n.Init)...))
		isUsed := func(clause ast.Stmt) bool { return c.used[c.Info.Implicits[clause]] }
		if guard, ok := s.Assign.(*ast.AssignStmt); ok && !slices.ContainsFunc(n.Body.List, isUsed) {
			useInClause(s.Body, []ast.Stmt{Statement(token.NoPos, "_ = "+guard.Lhs[0].(*ast.Ident).Name)})
		}
	}
	return copied
}

func (c *Copier) useInList(original []ast.Stmt, copied *[]ast.Stmt) {
	for i, s := range slices.Backward(original) {
		*copied = slices.Insert(*copied, i+1, c.uses(check.DeclaredBy(s)...)...)
	}
}

func (c *Copier) useFirst(body *ast.BlockStmt, names ...*ast.Ident) {
	body.List = append(c.uses(names...), body.List...)
}

func useInClause(body *ast.BlockStmt, uses []ast.Stmt) {
	if len(uses) == 0 {
		return
	}
	if len(body.List) == 0 {
		body.List = []ast.Stmt{&ast.CaseClause{}}
	}
	first := body.List[0].(*ast.CaseClause)
	first.Body = append(uses, first.Body...)
}

// uses returns a use of each variable that one of the names declares and nothing reads.
func (c *Copier) uses(names ...*ast.Ident) (uses []ast.Stmt) {
	for _, id := range names {
		if c.Info.Defs[id] != nil && !c.used[c.Info.Defs[id]] {
			uses = append(uses, Statement(token.NoPos, "_ = "+id.Name))
		}
	}
	return uses
}
