package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"reflect"

	"searchlab/kernel/rt"
)

func (f *function) unary(e *ast.UnaryExpr) operand {
	switch e.Op {
	case token.ADD:
		return f.expr(e.X)
	case token.ARROW:
		return f.receive(f.expr(e.X)).parts[0]
	case token.AND:
		x := f.expr(e.X)
		if _, isLiteral := ast.Unparen(e.X).(*ast.CompositeLit); isLiteral {
			return f.pointerTo(x)
		}
		return f.address(x)
	}
	x := f.expr(e.X)
	return expression(operation, x.typ, "%s %s", e.Op, f.variableOperand(x))
}

// pointerTo returns a pointer to a new variable with the value x.
func (f *function) pointerTo(x operand) operand {
	x = f.settle(x)
	p := f.load(f.allocate(x.typ))
	if x.form != fixed || !x.value.IsZero() || hasFloat(x.typ.Storage()) {
		f.store(expression(place, x.typ, "*%s", p), x)
	}
	return p
}

// variableOperand returns x in a form that yaegi does not try to fold.
func (f *function) variableOperand(x operand) operand {
	if x.form == fixed {
		return f.load(x)
	}
	return f.settle(x)
}

func (f *function) binary(e *ast.BinaryExpr) operand {
	switch {
	case f.isOrdered(e):
		result, end := f.temp(f.typeOf(e)), f.newLabel()
		f.store(result, f.zero(result.typ))
		f.branch(e, false, end)
		f.store(result, f.constant(constant.MakeBool(true), result.typ))
		f.at(end)
		return result
	case e.Op.Precedence() == token.EQL.Precedence():
		return f.compare(f.settle(f.expr(e.X)), e.Op, f.expr(e.Y), e.OpPos).as(f.typeOf(e))
	}
	x := f.settle(f.expr(e.X))
	return f.arithmetic(x, e.Op, f.rightOperand(e.Op, e.Y, x.typ, e.OpPos))
}

func (f *function) arithmetic(x operand, op token.Token, y operand) operand {
	if y.form == fixed {
		x = f.variableOperand(x)
	}
	result := expression(operation, x.typ, "%s %s %s", x, op, y)
	natural := func(x operand) bool {
		return x.bounds.natural || x.form == fixed && x.value.CanInt() && x.value.Int() >= 0
	}
	switch op {
	case token.ADD, token.MUL, token.QUO, token.REM: // after an overflow, reflect's own check still stands
		result.bounds.natural = natural(x) && natural(y)
	}
	return result
}

// rightOperand returns the right operand of an arithmetic operator, once it is known to be allowed.
func (f *function) rightOperand(op token.Token, e ast.Expr, left *rt.Type, pos token.Pos) operand {
	if op == token.SHL || op == token.SHR {
		if c := f.Info.Types[e].Value; c != nil {
			return f.constant(c, f.native(uint64(0)).typ)
		}
		count := f.atom(f.expr(e))
		if reflect.Zero(count.typ.Storage()).CanInt() && !count.bounds.natural {
			count = f.variableOperand(count)
			f.emit("if %s < %s { goto %s }", count, f.zero(count.typ), f.failure(pos, rt.PanicShift))
		}
		return count
	}
	y := f.settle(f.exprAs(e, left))
	if (op == token.QUO || op == token.REM) && (y.form != fixed || y.value.IsZero()) {
		y = f.variableOperand(y)
		f.mark(pos)
	}
	return y
}

// compare returns a comparison, of type bool, whose operands it brings to one storage.
func (f *function) compare(x operand, op token.Token, y operand, pos token.Pos) operand {
	if x.typ == nil {
		x, y = y, x
	}
	switch isInterface := x.typ.Kind() == reflect.Interface; {
	case y.typ == nil:
	case isInterface && y.typ.Kind() == reflect.Interface && x.typ.Storage() != y.typ.Storage():
		empty := rt.NativeOf[any](f.types.Universe)
		y = f.settle(f.convert(y, empty))
		x = f.convert(x, empty)
	case !isInterface && (y.typ.Kind() == reflect.Interface || x.typ.Storage().AssignableTo(y.typ.Storage())):
		y = f.settle(y)
		x = f.convert(x, y.typ)
	default:
		y = f.convert(y, x.typ)
	}
	if x, y = f.settle(x), f.settle(y); y.form == fixed {
		x = f.variableOperand(x)
	}
	if y.typ != nil && x.typ.Kind() == reflect.Interface {
		f.mark(pos)
	}
	return expression(operation, f.native(true).typ, "%s %s %s", x, op, y)
}

// branch goes to a label if the condition has the wanted value.
func (f *function) branch(condition ast.Expr, wanted bool, to *label) {
	condition = ast.Unparen(condition)
	if f.Info.Types[condition].Value == nil {
		switch e := condition.(type) {
		case *ast.UnaryExpr:
			if e.Op == token.NOT {
				f.branch(e.X, !wanted, to)
				return
			}
		case *ast.BinaryExpr:
			if decisive := e.Op == token.LOR; f.isOrdered(e) {
				skip := to
				if decisive != wanted {
					skip = f.newLabel()
					defer f.at(skip)
				}
				f.branch(e.X, decisive, skip)
				f.branch(e.Y, wanted, to)
				return
			}
		}
	}
	f.scoped(func() { f.jumpIf(f.eval(condition), wanted, to) })
}

func (f *function) jumpIf(condition operand, wanted bool, to *label) {
	if condition.form == call {
		condition = f.load(condition)
	}
	switch {
	case condition.form == fixed:
		if condition.value.Bool() == wanted {
			f.emit("goto %s", to)
		}
	case wanted:
		f.emit("if %s { goto %s }", condition, to)
	default:
		f.emit("if %s {} else { goto %s }", condition, to)
	}
}
