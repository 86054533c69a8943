package lower

import (
	"go/ast"
	"go/token"
	"go/types"

	"searchlab/kernel/check"
	"searchlab/kernel/rt"
)

// eval returns the value of a whole expression, in the compiler's order: calls
// and receives from left to right, and only then the variables.
func (f *function) eval(e ast.Expr) operand {
	f.hoistInside(e)
	return f.expr(e)
}

// isOrdered reports whether e is an operation that happens in source order.
func (f *function) isOrdered(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.CallExpr:
		return !f.Info.Types[e.Fun].IsType()
	case *ast.UnaryExpr:
		return e.Op == token.ARROW
	case *ast.BinaryExpr:
		return e.Op == token.LAND || e.Op == token.LOR
	case *ast.SliceExpr, *ast.TypeAssertExpr:
		return true
	}
	return false
}

// hoist runs the ordered operations in e, and keeps their results for [function.expr].
func (f *function) hoist(e ast.Expr) {
	if _, done := f.hoisted[e]; done || e == nil {
		return
	}
	if f.isOrdered(e) && f.Info.Types[e].Value == nil {
		f.hoisted[e] = f.copy(f.eval(e))
	} else {
		f.hoistInside(e)
	}
}

func (f *function) hoistInside(e ast.Expr) {
	e = ast.Unparen(e)
	if tv := f.Info.Types[e]; tv.Value != nil || tv.IsType() {
		return
	}
	if _, done := f.hoisted[e]; done {
		return
	}
	switch e := e.(type) {
	case *ast.FuncLit:
		return
	case *ast.BinaryExpr:
		if f.isOrdered(e) { // its right side may not run at all
			return
		}
	}
	ast.Inspect(e, func(n ast.Node) bool {
		if child, ok := n.(ast.Expr); ok && child != e {
			f.hoist(ast.Unparen(child))
		}
		return n == e
	})
}

// freeze fixes the value that e has now for a later [function.expr].
func (f *function) freeze(e ast.Expr) {
	f.hoisted[ast.Unparen(e)] = f.copy(f.expr(e))
}

// expr returns the value of an expression whose ordered operands have been hoisted.
func (f *function) expr(e ast.Expr) operand {
	e = ast.Unparen(e)
	if x, ok := f.hoisted[e]; ok {
		return x
	}
	tv := f.Info.Types[e]
	switch {
	case tv.IsNil():
		return operand{text: "nil", form: fixed}
	case tv.Value != nil:
		return f.constant(tv.Value, f.describe(tv.Type))
	}
	switch e := e.(type) {
	case *ast.Ident:
		return f.identifier(e)
	case *ast.FuncLit:
		return f.literal(e)
	case *ast.CompositeLit:
		return f.composite(e)
	case *ast.SelectorExpr:
		return f.selector(e)
	case *ast.IndexExpr, *ast.IndexListExpr:
		if id := check.FunctionName(e, f.Info); id != nil {
			return f.identifier(id)
		}
		return f.index(e.(*ast.IndexExpr))
	case *ast.SliceExpr:
		return f.slice(e)
	case *ast.TypeAssertExpr:
		return f.assertion(e)
	case *ast.CallExpr:
		return f.call(e)
	case *ast.StarExpr:
		return f.deref(f.expr(e.X), e.Pos())
	case *ast.UnaryExpr:
		return f.unary(e)
	case *ast.BinaryExpr:
		return f.binary(e)
	}
	unsupported(e.Pos(), "the interpreter does not know the expression %s", types.ExprString(e))
	return operand{}
}

// exprAs returns the value of e, converted for assignment to type t.
func (f *function) exprAs(e ast.Expr, t *rt.Type) operand { return f.convert(f.expr(e), t) }

func (f *function) identifier(id *ast.Ident) operand {
	if v, ok := f.Info.Uses[id].(*types.Var); ok {
		return f.object(v)
	}
	ref, t := f.functionRef(id)
	return f.fix(rt.Reinterpret(f.types.Value(ref), t.Storage()), t)
}

func (f *function) selector(e *ast.SelectorExpr) operand {
	s := f.Info.Selections[e]
	switch {
	case s == nil || check.FunctionName(e, f.Info) != nil:
		return f.identifier(e.Sel)
	case s.Kind() == types.MethodVal:
		return f.methodValue(e)
	case s.Kind() == types.MethodExpr:
		return f.fix(f.types.MethodExpression(s.Obj().(*types.Func), f.typeOf(e)), f.typeOf(e))
	}
	x, t := f.expr(e.X), s.Recv()
	for _, i := range s.Index() {
		if p, ok := t.Underlying().(*types.Pointer); ok {
			t = p.Elem()
		}
		field := t.Underlying().(*types.Struct).Field(i)
		x = f.indirect(x, e.Sel.Pos())
		x, t = f.field(x, fieldIndex(x.typ, field)), field.Type()
	}
	return x
}

// spread returns the values of an expression that may have several.
func (f *function) spread(x operand) []operand {
	if x.parts != nil {
		return append([]operand(nil), x.parts...)
	}
	return []operand{x}
}

// evalMany evaluates the right side of `a, b = e`, which may be of the comma-ok kind.
func (f *function) evalMany(e ast.Expr) []operand {
	f.hoistInside(e)
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		m := f.expr(e.X)
		return f.tryLookup(m, f.exprAs(e.Index, m.typ.Key()), e.Pos())
	case *ast.TypeAssertExpr:
		return f.tryAssertion(f.expr(e.X), f.typeOf(e.Type)).parts
	case *ast.UnaryExpr:
		return f.receive(f.expr(e.X)).parts
	}
	return f.spread(f.expr(e))
}
