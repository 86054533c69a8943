package lower

import (
	"fmt"
	"go/ast"
	"go/types"
	"reflect"
	"slices"

	"searchlab/kernel/check"
	"searchlab/kernel/rt"
)

// A callee is a function ready to be called, with its arguments.
type callee struct {
	out  []*rt.Type
	args []operand
	// isAbstract tells that the first argument is an interface, whose method this is.
	isAbstract bool
	// Exactly one of these is set.
	ref     *Ref          // a function of the notebook
	code    reflect.Value // any other function that is known by name
	dynamic operand       // a function value
}

func (f *function) call(e *ast.CallExpr) operand {
	if f.Info.Types[e.Fun].IsType() {
		return f.conversion(e)
	}
	if name := f.builtinName(e); name != "" {
		return f.builtin(name, e)
	}
	c := f.callee(e)
	var fn string
	switch {
	case c.ref != nil:
		fn = f.link(*c.ref)
	case c.code.IsValid():
		fn = f.value(c.code)
	default:
		if c.dynamic.form != fixed {
			f.requireNotNil(c.dynamic, e.Lparen)
		}
		fn = c.dynamic.text
	}
	f.callsOut = true
	f.mark(e.Lparen)
	x := f.results(fmt.Sprintf("%s(%s)", fn, join(c.args)), c.out)
	clear(f.notNil) // the call may have changed a variable through a pointer
	return x
}

// link returns the name by which to call a function of the notebook. A call
// within the unit is faster, but would not follow a redefinition. So a closure,
// which may be kept, always calls through the function's variable.
func (f *function) link(ref Ref) string {
	const largestUnit = 100
	if !f.outlivesRedefinition() && !slices.ContainsFunc(ref.Type.In(), func(t *rt.Type) bool { return hasFloat(t.Storage()) }) {
		if name, ok := f.known[ref.Key()]; ok {
			return name
		}
		if len(f.Functions) < largestUnit {
			if src := f.types.linker.Claim(ref); src != nil {
				return f.include(src)
			}
		}
	}
	return f.value(f.types.linker.Function(ref))
}

func (f *function) outlivesRedefinition() bool {
	return f.parent != nil && (f.routine != f.parent.routine || f.parent.outlivesRedefinition())
}

// functionRef returns the instance that id names, and its type.
func (f *function) functionRef(id *ast.Ident) (Ref, *rt.Type) {
	obj := f.Info.Uses[id].(*types.Func)
	ref, sig := Ref{Path: obj.Pkg().Path(), Name: check.MemberName(obj)}, obj.Type()
	if instance, ok := f.Info.Instances[id]; ok {
		ref.Args, sig = f.types.list(instance.TypeArgs, f.env), instance.Type
	}
	t := f.describe(sig)
	if receiver := obj.Signature().Recv(); receiver != nil {
		t = f.types.Func(append([]*rt.Type{f.describe(receiver.Type())}, t.In()...), t.Out(), t.IsVariadic())
	}
	ref.Type = t.Plain()
	return ref, t
}

// callee evaluates the function and the arguments of a call.
func (f *function) callee(e *ast.CallExpr) (c callee) {
	selector, _ := ast.Unparen(e.Fun).(*ast.SelectorExpr)
	var t *rt.Type
	if id := check.FunctionName(e.Fun, f.Info); id != nil {
		var ref Ref
		if ref, t = f.functionRef(id); ref.Path == check.MainPath || ref.Key() == f.selfKey() {
			c.ref = &ref
		} else {
			c.code = f.types.code(ref)
		}
	} else if s := f.Info.Selections[selector]; s != nil && s.Kind() == types.MethodVal {
		c, t = f.method(selector), f.typeOf(selector)
	} else {
		t = f.typeOf(e.Fun)
		c.dynamic = f.atom(f.recast(f.expr(e.Fun), t.Plain()))
	}
	c.out, c.args = t.Out(), append(c.args, f.arguments(e, t)...)
	return c
}

func (s *scope) selfKey() string {
	if s.Type == nil {
		return ""
	}
	return s.Key()
}

// operands evaluates the arguments of a call, which may be the results of another.
func (f *function) operands(e *ast.CallExpr) (args []operand) {
	for _, arg := range e.Args {
		args = append(args, f.spread(f.settle(f.expr(arg)))...)
	}
	return args
}

// arguments returns one operand for each parameter of t.
func (f *function) arguments(e *ast.CallExpr, t *rt.Type) []operand {
	args, in := f.operands(e), t.In()
	if last := len(in) - 1; t.IsVariadic() && !e.Ellipsis.IsValid() {
		args = append(args[:last:last], f.pack(in[last], args[last:]))
	}
	for i := range args {
		args[i] = f.settle(f.convert(args[i], in[i]))
	}
	return args
}

// pack returns a new slice of type t with the given elements, or nil for none.
func (f *function) pack(t *rt.Type, elements []operand) operand {
	if len(elements) == 0 {
		return f.zero(t)
	}
	members := make([]member, len(elements))
	for i, x := range elements {
		members[i] = member{i, f.settle(f.convert(x, t.Elem()))}
	}
	return f.assemble(t, members, len(members))
}

// target returns the code of a callee that is known by name.
func (f *function) target(c callee) reflect.Value {
	if c.ref != nil {
		return f.types.linker.Function(*c.ref)
	}
	return c.code
}
