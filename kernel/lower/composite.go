package lower

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"reflect"
	"strings"

	"searchlab/kernel/rt"
)

// A member is one field or element of a composite literal.
type member struct {
	index int
	value operand
}

func (f *function) composite(e *ast.CompositeLit) operand {
	t := f.typeOf(e)
	if t.Kind() == reflect.Pointer { // &T{…} with the &T left out
		return f.recast(f.pointerTo(f.compositeOf(e, t.Elem())), t)
	}
	return f.compositeOf(e, t)
}

func (f *function) compositeOf(e *ast.CompositeLit, t *rt.Type) operand {
	if t.Kind() == reflect.Map {
		return f.mapLiteral(e, t)
	}
	members, length := f.members(e, t)
	return f.assemble(t, members, length)
}

// assemble returns a struct, array or slice. Its constant members are set once, in a template.
func (f *function) assemble(t *rt.Type, members []member, length int) operand {
	rt.CheckSize(t)
	template := reflect.New(t.Storage()).Elem()
	if t.Kind() == reflect.Slice {
		template = rt.MakeSlice(t.Storage(), length, length)
	}
	var variable []member
	for _, m := range members {
		switch {
		case m.value.form != fixed:
			variable = append(variable, m)
		case t.Kind() == reflect.Struct:
			t.FieldOf(template, m.index).Set(m.value.value)
		default:
			template.Index(m.index).Set(m.value.value)
		}
	}
	if len(variable) == 0 && t.Kind() != reflect.Slice {
		return f.fix(template, t)
	}
	if literal, ok := f.plainLiteral(t, members, length); ok {
		return literal
	}
	x := f.fix(template, t)
	if t.Kind() == reflect.Slice {
		x = f.compute(t, func(values) reflect.Value {
			s := reflect.MakeSlice(template.Type(), length, length)
			reflect.Copy(s, template)
			return s
		})
	}
	x = f.load(x)
	for _, m := range variable {
		if t.Kind() == reflect.Struct {
			f.store(f.field(x, m.index), m.value)
		} else {
			f.store(f.element(x, f.native(m.index)), m.value)
		}
	}
	return x
}

// members evaluates the parts of a struct, array or slice literal, and returns the length that they need.
func (f *function) members(e *ast.CompositeLit, t *rt.Type) (members []member, length int) {
	index := 0
	for _, element := range e.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			if element = pair.Value; t.Kind() == reflect.Struct {
				index = fieldIndex(t, f.Info.Uses[pair.Key.(*ast.Ident)].(*types.Var))
			} else {
				key, _ := constant.Int64Val(constant.ToInt(f.Info.Types[pair.Key].Value))
				index = int(key)
			}
		}
		switch {
		case t.Kind() != reflect.Struct:
			members = append(members, member{index, f.settle(f.exprAs(element, t.Elem()))})
		case t.Fields()[index].Name() != "_":
			members = append(members, member{index, f.settle(f.exprAs(element, t.Fields()[index].Type))})
		}
		index++
		length = max(length, index)
	}
	return members, length
}

// plainLiteral returns a small literal as yaegi's own, in parentheses so that
// yaegi copies it to a variable instead of replacing the variable.
func (f *function) plainLiteral(t *rt.Type, members []member, length int) (operand, bool) {
	const small = 8
	if t.Kind() != reflect.Struct && (length > small || length != len(members)) {
		return operand{}, false
	}
	parts := make([]string, len(members))
	for i, m := range members {
		key := fmt.Sprint(m.index)
		if t.Kind() == reflect.Struct {
			var ok bool
			if key, ok = fieldName(t, m.index); !ok {
				return operand{}, false
			}
		}
		parts[i] = key + ": " + f.atom(m.value).text
	}
	return expression(operation, t, "(%s{%s})", f.typeName(t), strings.Join(parts, ", ")), true
}

func (f *function) mapLiteral(e *ast.CompositeLit, t *rt.Type) operand {
	m := f.load(f.makeMap(t, f.native(len(e.Elts))))
	for _, element := range e.Elts {
		f.scoped(func() {
			pair := element.(*ast.KeyValueExpr)
			key := f.settle(f.exprAs(pair.Key, t.Key()))
			f.storeEntry(m, key, f.exprAs(pair.Value, t.Elem()), pair.Pos())
		})
	}
	return m
}
