package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"

	"searchlab/kernel/rt"
)

// builtinName returns the name of the builtin that e calls, or "".
func (f *function) builtinName(e *ast.CallExpr) string {
	id, _ := ast.Unparen(e.Fun).(*ast.Ident)
	if b, ok := f.Info.Uses[id].(*types.Builtin); ok {
		return b.Name()
	}
	return ""
}

func (f *function) builtin(name string, e *ast.CallExpr) operand {
	switch name {
	case "new":
		if f.Info.Types[e.Args[0]].IsType() {
			return f.allocate(f.typeOf(e.Args[0]))
		}
		return f.pointerTo(f.exprAs(e.Args[0], f.typeOf(e).Elem()))
	case "make":
		return f.make(e)
	case "recover":
		return f.invoke(f.access(f.routine.recoverer).text, []*rt.Type{f.typeOf(e)})
	}
	args := f.operands(e)
	switch name {
	case "len", "cap":
		return f.measure(name, args[0])
	case "append":
		return f.append(f.typeOf(e), args, e.Ellipsis.IsValid())
	case "min", "max":
		return f.extreme(name == "min", f.typeOf(e), args)
	case "complex", "real", "imag":
		return f.complexPart(name, f.typeOf(e), args)
	case "copy":
		return f.compute(f.native(0).typ, func(in values) reflect.Value { return reflect.ValueOf(rt.CopyElements(in[0], in[1])) }, args...)
	case "print", "println":
		f.perform(func(in values) { rt.Print(in, name == "println") }, args...)
	case "clear":
		f.perform(func(in values) { rt.Clear(in[0]) }, args[0])
	case "delete":
		f.mark(e.Pos())
		f.perform(func(in values) { rt.Store(in[0], in[1], reflect.Value{}) }, args[0], f.convert(args[1], args[0].typ.Key()))
	case "close":
		f.mark(e.Pos())
		f.perform(func(in values) { in[0].Close() }, args[0])
	case "panic":
		f.mark(e.Pos())
		f.invoke(f.host(rt.Panic), nil, f.convert(args[0], rt.NativeOf[any](f.types.Universe)))
	default:
		unsupported(e.Pos(), "the interpreter does not know the builtin %s", name)
	}
	return operand{}
}

func (f *function) make(e *ast.CallExpr) operand {
	t := f.typeOf(e)
	sizes := []operand{f.native(0)}
	if len(e.Args) > 1 {
		sizes = nil
	}
	for _, arg := range e.Args[1:] {
		sizes = append(sizes, f.integer(arg))
	}
	if t.Kind() == reflect.Map {
		return f.makeMap(t, sizes[0])
	}
	f.mark(e.Pos())
	return f.compute(t, func(in values) reflect.Value {
		if t.Kind() == reflect.Chan {
			return rt.MakeChan(t.Storage(), int(in[0].Int()))
		}
		return rt.MakeSlice(t.Storage(), int(in[0].Int()), int(in[len(in)-1].Int()))
	}, sizes...)
}

func (f *function) makeMap(t *rt.Type, size operand) operand {
	return f.compute(t, func(in values) reflect.Value { return rt.MakeMap(t.Storage(), int(in[0].Int())) }, size)
}

func (f *function) append(t *rt.Type, args []operand, spread bool) operand {
	slice, rest := f.settle(f.convert(args[0], t)), args[1:]
	switch {
	case len(rest) == 0 || spread && rest[0].typ == nil:
		return slice
	case !spread && t.Elem().Storage() != t.Storage(): // yaegi takes an element of the slice's own type for a spread
		for i, x := range rest {
			rest[i] = f.atom(f.convert(x, t.Elem()))
		}
		return expression(call, t, "append(%s, %s)", f.variableOperand(slice), join(rest))
	case !spread:
		rest = []operand{f.pack(t, rest)}
	}
	return f.compute(t, func(in values) reflect.Value { return rt.AppendElements(in[0], in[1]) }, slice, rest[0])
}

// extreme returns the least or the greatest of the operands.
func (f *function) extreme(least bool, t *rt.Type, args []operand) operand {
	if t.Kind() == reflect.Float32 || t.Kind() == reflect.Float64 { // NaN and -0 need the builtin itself
		return f.compute(t, func(in values) reflect.Value {
			best := in[0].Float()
			for _, v := range in[1:] {
				if least {
					best = min(best, v.Float())
				} else {
					best = max(best, v.Float())
				}
			}
			return reflect.ValueOf(best).Convert(t.Storage())
		}, args...)
	}
	keeps := token.GEQ
	if least {
		keeps = token.LEQ
	}
	best := f.load(args[0].as(t))
	best.bounds = bounds{}
	for _, x := range args[1:] {
		next := f.newLabel()
		f.emit("if %s %s %s { goto %s }", best, keeps, x, next)
		f.store(best, x)
		f.at(next)
	}
	return best
}

func (f *function) complexPart(name string, t *rt.Type, args []operand) operand {
	return f.compute(t, func(in values) reflect.Value {
		var result any
		switch name {
		case "complex":
			result = complex(in[0].Float(), in[1].Float())
		case "real":
			result = real(in[0].Complex())
		default:
			result = imag(in[0].Complex())
		}
		return reflect.ValueOf(result).Convert(t.Storage())
	}, args...)
}
