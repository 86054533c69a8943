package lower

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"

	"searchlab/kernel/rt"
)

// countTurn counts one turn of a loop.
func (f *function) countTurn() {
	resume := f.newLabel()
	f.countDown(&rt.Loops, f.aside(func() { f.emit("%s(); goto %s", f.host(rt.Tick), resume) }))
	f.at(resume)
}

// loop writes a loop with its test at the bottom. The test goes to the label to take another turn.
func (f *function) loop(test func(again *label), body, advance func()) {
	top, bottom := f.newLabel(), f.newLabel()
	f.branches.next = f.newLabel()
	next := f.branches.next
	f.loops++
	f.jump(bottom)
	f.at(top)
	f.countTurn()
	body()
	f.at(next)
	advance()
	f.at(bottom)
	test(top)
	f.loops--
}

func (f *function) forLoop(s *ast.ForStmt) {
	f.loops++ // each turn has variables of its own
	f.statement(s.Init)
	f.loops--
	var own []*variable
	if init, ok := s.Init.(*ast.AssignStmt); ok && init.Tok == token.DEFINE {
		for i, lhs := range init.Lhs {
			obj, _ := f.Info.Defs[lhs.(*ast.Ident)].(*types.Var)
			if v := f.variables[obj]; v != nil {
				own = append(own, v)
				v.holder.bounds.natural = len(init.Rhs) > i && f.countsUp(obj, init.Rhs[i], s.Post)
			}
		}
	}
	f.loop(func(again *label) {
		if s.Cond == nil {
			f.jump(again)
		} else {
			f.branch(s.Cond, true, again)
		}
	}, func() { f.block(s.Body.List) }, func() {
		for _, v := range own {
			if v.inCell {
				f.scoped(func() { f.initialise(v, f.load(f.access(v))) })
			}
		}
		f.statement(s.Post)
	})
}

// countsUp reports whether v starts at a natural constant and only post changes it, by adding one.
func (f *function) countsUp(v *types.Var, start ast.Expr, post ast.Stmt) bool {
	first, facts := f.Info.Types[start].Value, f.factsOf(v)
	step, ok := post.(*ast.IncDecStmt)
	return ok && step.Tok == token.INC && f.root(step.X) == facts && facts.assignments == 1 && !facts.addressed &&
		f.describe(v.Type()).Kind() == reflect.Int && first != nil && constant.Sign(first) >= 0
}

func (f *function) rangeLoop(s *ast.RangeStmt) {
	switch t := f.typeOf(s.X); {
	case t.Kind() == reflect.Func:
		f.rangeFunc(s)
	case t.Kind() == reflect.Map:
		f.rangeMap(s)
	case t.Kind() == reflect.Chan:
		f.rangeChan(s)
	case t.Kind() == reflect.String:
		f.rangeString(s)
	case isNumber(t):
		if s.Key != nil && !isBlank(s.Key) && f.Info.Types[s.X].Value != nil && isNumber(f.typeOf(s.Key)) {
			t = f.typeOf(s.Key)
		}
		f.count(s, f.copy(f.cast(f.eval(s.X), t)), nil)
	default:
		f.rangeElements(s, t)
	}
}

func isBlank(e ast.Expr) bool {
	id, ok := e.(*ast.Ident)
	return e == nil || ok && id.Name == "_"
}

// turn assigns the variables of a range loop, and writes its body.
func (f *function) turn(s *ast.RangeStmt, results ...operand) {
	f.scoped(func() {
		var lhs []ast.Expr
		var used []operand
		for i, e := range []ast.Expr{s.Key, s.Value} {
			if !isBlank(e) && results[i].typ != nil {
				f.hoistInside(e)
				lhs, used = append(lhs, e), append(used, results[i])
			}
		}
		f.assignEach(lhs, used)
	})
	f.block(s.Body.List)
}

// count writes a range loop from zero to n, with the elements that element gives, if any.
func (f *function) count(s *ast.RangeStmt, n operand, element func(i operand) operand) {
	i := f.load(f.zero(n.typ))
	i.bounds = bounds{natural: true}
	if n.form == fixed && n.value.CanInt() {
		i.bounds.below = int(n.value.Int())
	}
	key := i
	if id, ok := s.Key.(*ast.Ident); ok && s.Tok == token.DEFINE && id.Name != "_" {
		// A key that never changes can be the counter itself.
		obj := f.Info.Defs[id].(*types.Var)
		if v := f.adopt(i, f.factsOf(obj)); v.byValue {
			f.bind(obj, v)
			key = operand{}
		}
	}
	f.loop(func(again *label) { f.emit("if %s < %s { goto %s }", i, n, again) }, func() {
		var value operand
		if element != nil {
			value = element(i)
		}
		f.turn(s, key, value)
	}, func() { f.emit("%s += %s", i, f.constant(constant.MakeInt64(1), i.typ)) })
}

func (f *function) rangeElements(s *ast.RangeStmt, t *rt.Type) {
	if isBlank(s.Value) && t.Kind() != reflect.Slice { // only its constant length is needed
		before := len(f.hoisted)
		if f.hoist(ast.Unparen(s.X)); len(f.hoisted) > before {
			f.expr(s.X) // with a call in it, it is evaluated all the same
		}
		f.count(s, f.measure("len", operand{typ: t}), nil)
		return
	}
	x := f.eval(s.X)
	if f.stable(s.X) == nil {
		x = f.copy(x)
	}
	f.count(s, f.settle(f.measure("len", x)), func(i operand) operand {
		if isBlank(s.Value) {
			return operand{}
		}
		return f.element(f.indirect(x, s.X.Pos()), i)
	})
}

func (f *function) rangeString(s *ast.RangeStmt) {
	text := f.copy(f.cast(f.eval(s.X), f.native("").typ))
	i, n := f.load(f.native(0)), f.load(f.measure("len", f.variableOperand(text)))
	var decoded []operand
	f.loop(func(again *label) { f.emit("if %s < %s { goto %s }", i, n, again) }, func() {
		decoded = f.invoke(f.host(rt.NextRune), []*rt.Type{f.native(rune(0)).typ, i.typ}, text, i).parts
		f.turn(s, i, decoded[0])
	}, func() { f.store(i, decoded[1]) })
}

// pull writes a range loop whose next gives the values of a turn, and then whether there is one.
func (f *function) pull(s *ast.RangeStmt, next func() []operand) {
	end := f.branches.end
	f.loop(f.jump, func() {
		results := next()
		f.jumpIf(results[len(results)-1], false, end)
		f.turn(s, results...)
	}, func() {})
}

func (f *function) rangeChan(s *ast.RangeStmt) {
	ch := f.copy(f.eval(s.X))
	f.pull(s, func() []operand { return f.receive(ch).parts })
}

// rangeFunc makes the loop's body the yield function. To leave the loop, the
// body notes which way out it takes and returns false.
func (f *function) rangeFunc(s *ast.RangeStmt) {
	const running, finished = 0, -1
	sequence := f.load(f.eval(s.X))
	state := f.newVariable(f.native(0).typ, &facts{assignments: 1, captured: true})
	f.initialise(state, f.native(running))
	var exits []*label
	yield := f.part(sequence.typ.In()[0], func(body *function) {
		body.leave = func(to *label) {
			exits = append(exits, to)
			body.store(body.access(state), f.native(len(exits)))
			body.ret(f.native(false))
		}
		next := body.newLabel()
		body.branches.next = next
		body.emit("if %s != %s { goto %s }", body.access(state), f.native(running), body.failure(s.For, rt.PanicRange))
		body.countTurn()
		body.turn(s, body.params...)
		body.at(next)
		body.ret(f.native(true))
	})
	yield = f.settle(yield)
	f.callsOut = true
	f.requireNotNil(sequence, s.X.Pos())
	f.mark(s.X.Pos())
	f.invoke(sequence.text, nil, yield)
	taken := f.load(f.access(state))
	f.store(f.access(state), f.native(finished))
	for i, to := range exits {
		other := f.newLabel()
		f.emit("if %s != %s { goto %s }", taken, f.native(i+1), other)
		f.jump(to)
		f.at(other)
	}
}
