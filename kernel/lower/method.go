package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"searchlab/kernel/check"
	"searchlab/kernel/rt"
)

// method evaluates the receiver of x.m, and finds the code.
func (f *function) method(e *ast.SelectorExpr) (c callee) {
	x, pos, id := f.expr(e.X), e.Sel.Pos(), memberID(f.Info.Selections[e].Obj())
	s := x.typ.Select(id)
	if s == nil {
		unsupported(pos, "%v no longer has the method %s", x.typ, e.Sel.Name)
	}
	for _, i := range s.Path {
		x = f.field(f.indirect(x, pos), i)
	}
	switch byPointer := s.Method != nil && s.Method.ByPointer; {
	case byPointer && x.typ == s.Owner:
		x = f.address(x)
	case !byPointer && x.typ != s.Owner:
		x = f.deref(x, pos)
	}
	c.args, c.isAbstract = []operand{f.settle(x)}, s.Method == nil
	if s.Method != nil && s.Owner.Named().Path == check.MainPath {
		ref := methodRef(s.Owner, e.Sel.Name, s.Method)
		c.ref = &ref
	} else {
		c.code = f.types.methodCode(x.typ, id, f.typeOf(e))
	}
	return c
}

// methodCode returns a method of type t as a function that takes the receiver first.
func (ts *Types) methodCode(receiver *rt.Type, id string, t *rt.Type) reflect.Value {
	storage, universe := t.WithReceiver(receiver).Storage(), ts.Universe
	if receiver.Kind() == reflect.Interface {
		return rt.Func(storage, func(in values) values { return universe.Invoke(in[0].Interface(), id, in) })
	}
	return rt.Reinterpret(receiver.Select(id).Method.Code(), storage)
}

// requireReceiver panics now if a method that is called later is that of a nil interface.
func (f *function) requireReceiver(c callee, pos token.Pos) {
	if c.isAbstract {
		c.args[0] = f.variableOperand(f.atom(c.args[0]))
		f.requireNotNil(c.args[0], pos)
	}
}

func (f *function) methodValue(e *ast.SelectorExpr) operand {
	c, t := f.method(e), f.typeOf(e)
	f.requireReceiver(c, e.Sel.Pos())
	code := f.target(c)
	origin := &Origin{Method: f.Info.Selections[e].Obj().(*types.Func), Type: t, Types: typesOf(c.args)}
	return f.compute(t, func(in values) reflect.Value { return origin.bind(code, rt.Copy(in[0])) }, c.args[0])
}

// MethodValue returns the value of a selection x.m, which keeps the given variable as its receiver.
func (ts *Types) MethodValue(s *types.Selection, receiverType *rt.Type, receiver reflect.Value) reflect.Value {
	origin := &Origin{Method: s.Obj().(*types.Func), Type: ts.Of(s.Type()), Types: []*rt.Type{receiverType}}
	return origin.bind(ts.methodCode(origin.Types[0], memberID(s.Obj()), origin.Type), receiver)
}

func (o *Origin) bind(code, receiver reflect.Value) reflect.Value {
	bound := rt.Func(o.Type.Storage(), func(in values) values {
		rt.CountCallback() // even a compiled method is slow to call this way
		return rt.Call(code, slices.Concat(values{receiver}, in))
	})
	return rt.NewClosure(bound, o, values{receiver})
}

// MethodExpression returns the one value of an expression T.m of type t, where m is
// not declared with just that receiver: it is promoted, a library's, or an interface's.
func (ts *Types) MethodExpression(method *types.Func, t *rt.Type) reflect.Value {
	id, receiver, universe := memberID(method), t.In()[0].Mirror(), ts.Universe
	code := rt.Func(t.Storage(), func(in values) values {
		rt.CountCallback()
		if in[0].Kind() == reflect.Interface {
			return universe.Invoke(in[0].Interface(), id, in)
		}
		return universe.Invoke(receiver.Wrap(in[0]), id, in)
	})
	value, _ := ts.methodExpressions.LoadOrStore([2]any{id, t}, rt.NewClosure(code, &Origin{Method: method, Type: t}, nil))
	return value.(reflect.Value)
}
