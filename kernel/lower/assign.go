package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"

	"searchlab/kernel/rt"
)

func (f *function) assignment(s *ast.AssignStmt) {
	if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
		f.assignAll(s.Lhs, s.Rhs)
		return
	}
	op := s.Tok - token.ADD_ASSIGN + token.ADD
	f.hoist(ast.Unparen(s.Lhs[0]))
	f.hoist(ast.Unparen(s.Rhs[0]))
	f.update(s.Lhs[0], op, func(t *rt.Type) operand { return f.rightOperand(op, s.Rhs[0], t, s.TokPos) })
}

func (f *function) increment(s *ast.IncDecStmt) {
	op := token.ADD
	if s.Tok == token.DEC {
		op = token.SUB
	}
	f.hoist(ast.Unparen(s.X))
	f.update(s.X, op, func(t *rt.Type) operand { return f.constant(constant.MakeInt64(1), t) })
}

// update writes `lhs op= right`.
func (f *function) update(lhs ast.Expr, op token.Token, right func(*rt.Type) operand) {
	if f.mapEntry(lhs) != nil {
		f.freezeTarget(lhs)
		old := f.load(f.expr(lhs))
		f.assign(lhs, f.arithmetic(old, op, right(old.typ)))
		return
	}
	x := f.expr(lhs)
	f.emit("%s %s= %s", x, op, right(x.typ))
}

// evalAll evaluates expressions that give n values in all. Each of several is settled.
func (f *function) evalAll(list []ast.Expr, n int) (results []operand) {
	switch {
	case len(list) == 1 && n > 1:
		return f.evalMany(list[0])
	case len(list) == 1:
		return []operand{f.eval(list[0])}
	}
	for _, e := range list {
		f.hoist(ast.Unparen(e))
	}
	for _, e := range list {
		results = append(results, f.settle(f.expr(e)))
	}
	return results
}

func (f *function) assignAll(lhs, rhs []ast.Expr) {
	for _, e := range lhs {
		f.hoistInside(e)
	}
	results := f.evalAll(rhs, len(lhs))
	if len(lhs) > 1 && len(rhs) > 1 {
		for i, x := range results {
			results[i] = f.copy(x)
		}
	}
	f.assignEach(lhs, results)
}

// assignEach assigns from left to right, with the operands that the targets had before.
func (f *function) assignEach(lhs []ast.Expr, results []operand) {
	for _, e := range lhs {
		if len(lhs) > 1 {
			f.freezeTarget(e)
		}
	}
	for i, e := range lhs {
		f.assign(e, results[i])
	}
}

// freezeTarget fixes the pointers, slices, maps and indices that lead to a target.
func (f *function) freezeTarget(e ast.Expr) {
	switch e := ast.Unparen(e).(type) {
	case *ast.StarExpr:
		f.freeze(e.X)
	case *ast.IndexExpr:
		f.freezeContainer(e.X)
		f.freeze(e.Index)
	case *ast.SelectorExpr:
		if f.Info.Selections[e] != nil {
			f.freezeContainer(e.X)
		}
	}
}

func (f *function) freezeContainer(e ast.Expr) {
	if kind := f.typeOf(e).Kind(); kind == reflect.Array || kind == reflect.Struct {
		f.freezeTarget(e)
	} else {
		f.freeze(e)
	}
}

func (f *function) mapEntry(e ast.Expr) *ast.IndexExpr {
	if index, ok := ast.Unparen(e).(*ast.IndexExpr); ok && f.typeOf(index.X).Kind() == reflect.Map {
		return index
	}
	return nil
}

// assign gives one target a value; the target may be a new variable or blank.
func (f *function) assign(lhs ast.Expr, x operand) {
	if id, ok := ast.Unparen(lhs).(*ast.Ident); ok {
		if id.Name == "_" {
			f.discard(x)
		} else if v, ok := f.Info.Defs[id].(*types.Var); ok {
			f.define(v, x)
		} else {
			to := f.object(f.Info.Uses[id].(*types.Var))
			f.store(to, f.convert(x, to.typ))
		}
		return
	}
	if entry := f.mapEntry(lhs); entry != nil {
		t := f.typeOf(entry.X)
		x = f.settle(f.convert(x, t.Elem()))
		f.storeEntry(f.expr(entry.X), f.exprAs(entry.Index, t.Key()), x, entry.Lbrack)
		return
	}
	if x = f.convert(x, f.typeOf(lhs)); x.form == call {
		x = f.load(x)
	}
	f.store(f.expr(lhs), x)
}
