package session

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"searchlab/kernel/check"
)

// Part returns the plan of the steps from start to before end. It is for an
// engine to run; the session finishes the whole.
func (p *Plan) Part(start, end int) *Plan {
	part := *p
	part.Steps, part.Declared = p.Steps[start:end], nil
	for _, v := range p.Declared {
		if start <= v.Step && v.Step < end {
			v.Step -= start
			part.Declared = append(part.Declared, v)
		}
	}
	if end < len(p.Steps) {
		part.Result = nil
	}
	return &part
}

// IsDivisible reports whether running the steps in parts, and the deferred calls
// after them, does what running them together does. It does not if one step can jump
// over another, or defers a call that may recover from another's panic.
func (p *Plan) IsDivisible() bool {
	info := p.Body.Program.Info
	return !ownStatement(p.Steps, func(s ast.Stmt) bool {
		switch s := s.(type) {
		case *ast.BranchStmt:
			return s.Tok == token.GOTO
		case *ast.DeferStmt:
			f, _ := typeutil.Callee(info, s.Call).(*types.Func)
			return (f == nil || !check.IsImported(f)) && info.TypeOf(s.Call.Fun).String() != "context.CancelFunc"
		}
		_, returns := s.(*ast.ReturnStmt)
		return returns
	})
}

// Defers reports whether a step has a defer statement.
func (p *Plan) Defers(step int) bool {
	return ownStatement(p.Steps[step:step+1], func(s ast.Stmt) bool { _, ok := s.(*ast.DeferStmt); return ok })
}

// ownStatement reports whether a statement of the steps, outside any function literal, is as wanted.
func ownStatement(steps []ast.Stmt, wanted func(ast.Stmt) bool) (found bool) {
	ast.Inspect(&ast.BlockStmt{List: steps}, func(node ast.Node) bool {
		if s, ok := node.(ast.Stmt); ok && wanted(s) {
			found = true
		}
		_, isLiteral := node.(*ast.FuncLit)
		return !isLiteral
	})
	return found
}
