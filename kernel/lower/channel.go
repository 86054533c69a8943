package lower

import (
	"go/ast"
	"reflect"

	"searchlab/kernel/rt"
)

// receive returns the two values of <-ch.
func (f *function) receive(ch operand) operand {
	return f.helper([]*rt.Type{ch.typ.Elem(), f.native(true).typ}, []operand{ch}, func(in values) values {
		v, ok := rt.Receive(in[0])
		return values{v, reflect.ValueOf(ok)}
	})
}

// sendOperands returns the channel and the value of a send.
func (f *function) sendOperands(s *ast.SendStmt) []operand {
	operands := f.evalAll([]ast.Expr{s.Chan, s.Value}, 2)
	return []operand{f.copy(operands[0]), f.copy(f.convert(operands[1], operands[0].typ.Elem()))}
}

func (f *function) send(s *ast.SendStmt) {
	operands := f.sendOperands(s)
	f.mark(s.Arrow)
	f.perform(func(in values) { rt.Send(in[0], in[1]) }, operands...)
}

func (f *function) selectStatement(s *ast.SelectStmt) {
	var (
		args       []operand
		directions []reflect.SelectDir
		out        = []*rt.Type{f.native(0).typ, f.native(true).typ} // the chosen case, ok, and a value for each case
	)
	for _, c := range s.Body.List {
		direction, received := reflect.SelectRecv, out[1]
		switch comm := c.(*ast.CommClause).Comm.(type) {
		case nil:
			direction = reflect.SelectDefault
		case *ast.SendStmt:
			direction, args = reflect.SelectSend, append(args, f.sendOperands(comm)...)
		default:
			ch := f.copy(f.eval(receiveOf(comm).X))
			args, received = append(args, ch), ch.typ.Elem()
		}
		directions, out = append(directions, direction), append(out, received)
	}
	f.mark(s.Pos())
	results := f.helper(out, args, func(in values) values {
		cases := make([]reflect.SelectCase, len(directions))
		for i, direction := range directions {
			if cases[i].Dir = direction; direction != reflect.SelectDefault {
				cases[i].Chan, in = in[0], in[1:]
			}
			if direction == reflect.SelectSend {
				cases[i].Send, in = in[0], in[1:]
			}
		}
		chosen, received, ok := rt.Select(cases)
		results := values{reflect.ValueOf(chosen), reflect.ValueOf(ok)}
		for _, t := range out[2:] {
			results = append(results, reflect.Zero(t.Storage()))
		}
		if directions[chosen] == reflect.SelectRecv {
			results[2+chosen] = received
		}
		return results
	}).parts
	end := f.branches.end
	for i, c := range s.Body.List {
		c, other := c.(*ast.CommClause), f.newLabel()
		f.emit("if %s != %s { goto %s }", results[0], f.native(i), other)
		if assign, ok := c.Comm.(*ast.AssignStmt); ok {
			for _, lhs := range assign.Lhs {
				f.hoistInside(lhs)
			}
			f.assignEach(assign.Lhs, []operand{results[2+i], results[1]})
		}
		f.block(c.Body)
		f.jump(end)
		f.at(other)
	}
}

// receiveOf returns the receive operation of a select's case.
func receiveOf(comm ast.Stmt) *ast.UnaryExpr {
	if assign, ok := comm.(*ast.AssignStmt); ok {
		return ast.Unparen(assign.Rhs[0]).(*ast.UnaryExpr)
	}
	return ast.Unparen(comm.(*ast.ExprStmt).X).(*ast.UnaryExpr)
}
