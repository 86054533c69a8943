package lower

import (
	"go/ast"
	"reflect"
	"slices"

	"searchlab/kernel/rt"
)

// postpone evaluates a call now and hands it to start, for a go or a defer statement.
func (f *function) postpone(e *ast.CallExpr, context []operand, start func(context values, fn reflect.Value, args values)) {
	f.hoistInside(e)
	var c callee
	if f.builtinName(e) != "" {
		c.dynamic = f.builtinClosure(e)
	} else {
		c = f.callee(e)
		f.requireReceiver(c, e.Lparen)
	}
	code, n := f.target(c), len(context)
	if !code.IsValid() {
		c.args = slices.Insert(c.args, 0, c.dynamic)
	}
	f.perform(func(in values) {
		if code.IsValid() {
			start(in[:n], code, in[n:])
		} else {
			start(in[:n], in[n], in[n+1:])
		}
	}, slices.Concat(context, c.args)...)
}

// builtinClosure returns a function that calls a builtin on the values that its arguments have now.
func (f *function) builtinClosure(e *ast.CallExpr) operand {
	kept := map[ast.Expr]*variable{}
	for _, arg := range e.Args {
		if x := f.expr(arg); x.typ != nil {
			kept[ast.Unparen(arg)] = f.newVariable(x.typ, &facts{captured: true})
			f.initialise(kept[ast.Unparen(arg)], x)
		}
	}
	return f.part(rt.NativeOf[func()](f.types.Universe), func(inner *function) {
		for _, arg := range e.Args {
			if v := kept[ast.Unparen(arg)]; v != nil {
				inner.hoisted[ast.Unparen(arg)] = inner.access(v)
			}
		}
		if f.builtinName(e) != "recover" { // it is not called by a deferred function, so does nothing
			inner.discard(inner.call(e))
		}
		inner.ret()
	})
}

func (f *function) goStatement(s *ast.GoStmt) {
	f.postpone(s.Call, nil, func(_ values, fn reflect.Value, args values) {
		rt.Go(func() { rt.Call(fn, args) })
	})
}

func (f *function) deferStatement(s *ast.DeferStmt) {
	mayRecover := true
	if lit, ok := ast.Unparen(s.Call.Fun).(*ast.FuncLit); ok {
		mayRecover = f.traitsOf(lit.Body).recovers
	}
	f.postpone(s.Call, []operand{f.access(f.routine.defers)}, func(defers values, fn reflect.Value, args values) {
		defers[0].Interface().(*rt.Defers).Defer(fn, args, mayRecover)
	})
}
