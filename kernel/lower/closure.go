package lower

import (
	"fmt"
	"go/ast"
	"go/types"
	"reflect"
	"slices"

	"searchlab/kernel/check"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
)

// LiteralName is how a traceback names a function literal.
const LiteralName = "func literal"

// closure writes a function of type t that may use this one's variables, and returns its value.
//
// yaegi's own closures share a frame with whatever makes them, which is wrong in
// loops and races in goroutines. So each is made by a function of its own, whose
// parameters are the captured variables.
func (f *function) closure(t *rt.Type, name string, write func(inner *function)) operand {
	inner := f.newFunction(f.scope, f.name("make"), name)
	inner.parent = f
	write(inner)
	plain := t.Plain()
	inner.countCall(plain, "self", f.Name)

	var params, args []operand
	for _, v := range inner.captures {
		x := f.share(v)
		args, params = append(args, x), append(params, operand{text: v.holder.text, typ: x.typ})
	}
	fmt.Fprintf(&f.text, "func %s(%s) %s {\nvar self %[3]s\nself = func%s %s\nreturn self\n}\n",
		inner.symbol, f.parameters(params), f.typeName(plain), inner.header(t.Out()), inner.body())
	return f.recast(f.invoke(inner.symbol, []*rt.Type{plain}, args...), t)
}

// part is closure for a part of this function's own body.
func (f *function) part(t *rt.Type, write func(inner *function)) operand {
	return f.closure(t, "", func(inner *function) {
		if inner.frame, inner.routine, inner.branches = f.frame, f.routine, f.branches; f.frame != nil {
			f.Frames[inner.symbol] = f.frame
		}
		for _, p := range t.In() {
			inner.param(p)
		}
		write(inner)
		inner.callsOut = false // it cannot be entered again but through its function
	})
}

// literal returns the value of a function literal.
func (f *function) literal(lit *ast.FuncLit) operand {
	t, sig := f.typeOf(lit), f.Info.TypeOf(lit).(*types.Signature)
	if f.Within != nil && len(f.Args) == 0 && f.Within.Captured(lit) == nil {
		ref := Ref{Path: check.MainPath, Name: LiteralName, Type: t.Plain()}
		src := &Source{Ref: ref, Signature: sig, Body: lit.Body, Info: f.Info, Within: f.Within}
		return f.fix(rt.Reinterpret(f.types.linker.Literal(lit, src), t.Storage()), t)
	}
	var made *function
	value := f.closure(t, LiteralName, func(inner *function) {
		made = inner
		if globals := f.globalsOf(lit); len(globals) > 0 {
			inner.watch(globals)
		}
		inner.implement(sig, lit.Body)
		inner.callsOut = true // so that a search which calls only this still counts steps
	})
	if f.Within == nil || f.unkept[lit] {
		return value
	}
	origin, args := &Origin{Literal: lit, Within: f.Within, Args: f.Args}, []operand{f.settle(value)}
	var shared []bool
	for _, v := range made.captures {
		origin.Variables, origin.Types = append(origin.Variables, v.object), append(origin.Types, v.typ)
		args, shared = append(args, f.settle(f.share(v))), append(shared, v.isShared())
	}
	return f.compute(t, func(in values) reflect.Value {
		for i, v := range in[1:] {
			if shared[i] {
				in[i+1] = v.Elem()
			} else {
				in[i+1] = rt.Copy(v)
			}
		}
		return rt.NewClosure(in[0], origin, in[1:])
	}, args...)
}

// maker writes the function of [Maker].
func (u *unit) maker(origin *Origin) string {
	lit, body := origin.Literal, &ast.BlockStmt{List: []ast.Stmt{&ast.ExprStmt{X: origin.Literal}}}
	src := &Source{Ref: Ref{Args: origin.Args}, Body: body, Info: origin.Within.Program.Info, Within: origin.Within}
	if origin.Args != nil {
		src.Signature = origin.Within.Object().(*types.Func).Signature()
	}
	f := u.newFunction(u.newScope(src), u.name("Fn"), "")
	f.analyse(body)
	f.routine = &routine{}
	for _, v := range origin.Variables {
		t := f.describe(v.Type())
		f.bind(v, &variable{holder: f.param(t.Pointer()), typ: t, owner: f, inCell: true})
	}
	f.ret(f.settle(f.literal(lit)))
	fmt.Fprintf(&u.text, "func %s%s %s\n", f.symbol, f.header([]*rt.Type{f.typeOf(lit)}), f.body())
	return f.symbol
}

// An Origin is the [rt.Closure.Origin] of a closure or a method value.
type Origin struct {
	// Either a literal, with the definition that holds it, that one's type arguments, and the variables that it captures,
	Literal   *ast.FuncLit
	Within    *session.Checked
	Args      []*rt.Type
	Variables []*types.Var
	// or a method, with the type of its value.
	Method *types.Func
	Type   *rt.Type
	// Types holds the type of each variable, or of the receiver. A method expression has none.
	Types []*rt.Type
}

// share returns what a closure keeps of a variable: a pointer to it, or its value.
func (f *function) share(v *variable) operand {
	if v.isShared() {
		return f.address(f.access(v))
	}
	return f.access(v)
}

// globalsOf returns the notebook's constants and variables that a literal uses.
func (f *function) globalsOf(lit *ast.FuncLit) (globals []types.Object) {
	for n := range ast.Preorder(lit) {
		id, _ := n.(*ast.Ident)
		switch obj := f.Info.Uses[id].(type) {
		case *types.Var, *types.Const:
			if f.Within != nil && f.Within.IsTopLevel(obj) && !slices.Contains(globals, obj) {
				globals = append(globals, obj)
			}
		}
	}
	return globals
}

// watch keeps a closure from running once a constant or a variable that it was built on has changed.
func (f *function) watch(globals []types.Object) {
	raised, verify := f.types.linker.Watch(globals, f.Within)
	resume := f.newLabel()
	f.emit("if %s[0] { goto %s }", f.variable(raised), f.aside(func() {
		f.emit("%s(); goto %s", f.value(reflect.ValueOf(verify)), resume)
	}))
	f.at(resume)
}
