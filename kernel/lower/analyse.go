package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
)

// facts are what a function does with one of its variables.
type facts struct {
	assignments  int  // apart from its declaration
	addressed    bool // a pointer to it, or into it, is made
	captured     bool
	indexed      int
	indexedBySum bool
}

func (f *function) factsOf(v *types.Var) *facts {
	if f.facts[v] == nil {
		f.facts[v] = &facts{}
	}
	return f.facts[v]
}

// root returns the facts of the variable whose own memory e denotes, or facts that nothing reads.
func (f *function) root(e ast.Expr) *facts {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		if v, ok := f.Info.Uses[e].(*types.Var); ok {
			return f.factsOf(v)
		}
	case *ast.SelectorExpr:
		if f.Info.Selections[e] != nil && f.typeOf(e.X).Kind() == reflect.Struct {
			return f.root(e.X)
		}
	case *ast.IndexExpr:
		if f.typeOf(e.X).Kind() == reflect.Array {
			return f.root(e.X)
		}
	}
	return &facts{}
}

// analyse gathers the facts of the variables in a function and its closures.
func (f *function) analyse(body *ast.BlockStmt) {
	ast.PreorderStack(body, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.GenDecl:
			return n.Tok == token.VAR
		case *ast.AssignStmt:
			for _, lhs := range n.Lhs {
				f.root(lhs).assignments++
			}
		case *ast.IncDecStmt:
			f.root(n.X).assignments++
		case *ast.RangeStmt:
			f.root(n.Key).assignments++
			f.root(n.Value).assignments++
		case *ast.CallExpr:
			f.unkept[ast.Unparen(n.Fun)] = true
		case *ast.BranchStmt:
			f.hasGoto = f.hasGoto || n.Tok == token.GOTO
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				f.root(n.X).addressed = true
			}
		case *ast.IndexExpr:
			if _, ok := n.X.(*ast.Ident); ok {
				facts := f.root(n.X)
				facts.indexed++
				facts.indexedBySum = facts.indexedBySum || f.isSum(n.Index)
			}
		case *ast.SliceExpr:
			if f.typeOf(n.X).Kind() == reflect.Array {
				f.root(n.X).addressed = true
			}
		case *ast.SelectorExpr:
			if s := f.Info.Selections[n]; s != nil && s.Kind() == types.MethodVal {
				t := f.typeOf(n.X)
				if m := t.Select(memberID(s.Obj())); m != nil && !m.InMethodSet {
					f.root(n.X).addressed = true
				}
			}
		case *ast.Ident:
			if v, ok := f.Info.Uses[n].(*types.Var); ok && !v.IsField() && f.escapesClosure(v, stack) {
				f.factsOf(v).captured = true
			}
		}
		return true
	})
}

// escapesClosure reports whether the innermost closure on the stack was made outside v's scope.
func (f *function) escapesClosure(v *types.Var, stack []ast.Node) bool {
	for i := len(stack) - 1; i >= 0; i-- {
		switch n := stack[i].(type) {
		case *ast.FuncLit:
			return !contains(n, v.Pos())
		case *ast.RangeStmt:
			if f.rangesOverFunc(n) && i+1 < len(stack) && stack[i+1] == n.Body {
				return !contains(n, v.Pos())
			}
		}
	}
	return false
}

func contains(n ast.Node, pos token.Pos) bool { return n.Pos() <= pos && pos < n.End() }

func (f *function) rangesOverFunc(s *ast.RangeStmt) bool { return f.typeOf(s.X).Kind() == reflect.Func }

// traits are what a function's own body uses, its literals aside.
type traits struct{ defers, recovers, rangesOverFunc bool }

func (f *function) traitsOf(body *ast.BlockStmt) (t traits) {
	ast.Inspect(body, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncLit:
			return false
		case *ast.DeferStmt:
			t.defers = true
		case *ast.RangeStmt:
			t.rangesOverFunc = t.rangesOverFunc || f.rangesOverFunc(n)
		case *ast.CallExpr:
			t.recovers = t.recovers || f.builtinName(n) == "recover"
		}
		return true
	})
	return t
}
