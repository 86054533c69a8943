package lower

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"searchlab/kernel/rt"
)

// deref returns the place that p points to.
func (f *function) deref(p operand, pos token.Pos) operand {
	if p = f.atom(p); p.typ.Storage().Name() != "" {
		p = f.load(operand{text: p.text, typ: p.typ.Elem().Pointer(), form: operation})
	}
	f.requireNotNil(p, pos)
	return expression(place, p.typ.Elem(), "*%s", p)
}

// indirect returns what x points to if it is a pointer, and else x.
func (f *function) indirect(x operand, pos token.Pos) operand {
	if x.typ.Kind() == reflect.Pointer {
		return f.deref(x, pos)
	}
	return x
}

func (f *function) address(x operand) operand {
	if x.form == place && strings.HasPrefix(x.text, "*") {
		if x.value.IsValid() {
			return f.fix(x.value.Addr(), x.typ.Pointer())
		}
		return operand{text: x.text[1:], typ: x.typ.Pointer(), form: local}
	}
	if x.form == fixed || x.form >= operation {
		x = f.load(x)
	}
	return expression(operation, x.typ.Pointer(), "&%s", cmp.Or(x.addressed, x.text))
}

// fieldIndex finds a field by name, since the checker sees only the public fields of a standard type.
func fieldIndex(t *rt.Type, field *types.Var) int {
	id := memberID(field)
	return slices.IndexFunc(t.Fields(), func(f rt.Field) bool { return f.ID == id })
}

// fieldName returns what yaegi calls a struct's field, or false if it cannot use the field.
func fieldName(t *rt.Type, i int) (string, bool) {
	field := t.Storage().Field(i)
	return field.Name, field.IsExported() && field.Type == t.Fields()[i].Type.Storage()
}

// isBulky reports whether a field or an element is better reached through the
// host, since yaegi allocates one value of its type on every call.
func isBulky(t *rt.Type) bool { return t.Storage().Size() > 4<<10 }

func (f *function) field(x operand, i int) operand {
	t, fieldType := x.typ, x.typ.Fields()[i].Type
	if name, ok := fieldName(t, i); ok && !isBulky(fieldType) {
		return expression(place, fieldType, "%s.%s", f.base(x), name)
	}
	p := f.compute(fieldType.Pointer(), func(in values) reflect.Value { return t.FieldOf(in[0].Elem(), i).Addr() }, f.address(x))
	return expression(place, fieldType, "*%s", f.load(p))
}

// integer returns an index or a size as an int.
func (f *function) integer(e ast.Expr) operand {
	t := f.native(0).typ
	if c := f.Info.Types[e].Value; c != nil {
		return f.constant(constant.ToInt(c), t)
	}
	x := f.expr(e)
	if kind := x.typ.Kind(); kind == reflect.Uint8 || kind == reflect.Uint16 {
		x.bounds = bounds{natural: true, below: 1 << x.typ.Storage().Bits()}
	}
	converted := f.cast(x, t)
	converted.bounds = x.bounds
	return f.atom(converted)
}

// measure returns len or cap of x.
func (f *function) measure(builtin string, x operand) operand {
	if x.typ.Kind() == reflect.Pointer {
		return f.native(x.typ.Elem().Len())
	}
	if x.typ.Kind() == reflect.Array {
		return f.native(x.typ.Len())
	}
	n := expression(call, f.native(0).typ, "%s(%s)", builtin, f.base(x))
	n.bounds.natural = true
	return n
}

// lengthOf returns len(x), where x is the value of e.
func (f *function) lengthOf(e ast.Expr, x operand) operand {
	if v := f.stable(e); v != nil && v.owner == f && v.length.typ != nil {
		return v.length
	}
	return f.settle(f.measure("len", x))
}

func (f *function) index(e *ast.IndexExpr) operand {
	x := f.expr(e.X)
	if x.typ.Kind() == reflect.Map {
		return f.lookup(x, f.exprAs(e.Index, x.typ.Key()), e.Lbrack)
	}
	if x = f.settle(f.indirect(x, e.Lbrack)); x.form == place && x.typ.Kind() != reflect.Array && !x.value.IsValid() {
		x = f.load(x) // it is read twice
	}
	if element, ok := f.indexBySum(e, x); ok {
		return element
	}
	i := f.integer(e.Index)
	if i.form == fixed {
		i.bounds = bounds{natural: true, below: int(i.value.Int()) + 1}
	}
	// reflect checks the index too, but its message lacks the numbers.
	if inside := i.bounds.below > 0 && x.typ.Kind() == reflect.Array && i.bounds.below <= x.typ.Len(); !inside || !i.bounds.natural {
		if i.form == fixed && x.typ.Kind() == reflect.Array {
			i = f.load(i)
		}
		n := f.lengthOf(e.X, x)
		outside := f.failure(e.Lbrack, rt.PanicIndex, i, n)
		f.emit("if %s >= %s { goto %s }", i, n, outside)
		if !i.bounds.natural {
			f.emit("if %s < %s { goto %s }", i, f.native(0), outside)
		}
	}
	return f.element(x, i)
}

// indexBySum returns x[a+b] or x[a-b] with one check for both bounds, if the length
// of x is at hand. The sum is made unsigned, so a negative one is too large.
func (f *function) indexBySum(e *ast.IndexExpr, x operand) (operand, bool) {
	v := f.stable(e.X)
	if v == nil || v.owner != f || v.unsignedLength.typ == nil || !f.isSum(e.Index) {
		return operand{}, false
	}
	sum := f.expr(e.Index)
	if sum.form == operation {
		sum = sum.as(v.unsignedLength.typ) // as in cast
	}
	i := f.atom(f.cast(sum, v.unsignedLength.typ))
	f.emit("if %s >= %s { goto %s }", i, v.unsignedLength, f.failure(e.Lbrack, rt.PanicUnsignedIndex, i, v.length))
	return f.element(x, i), true
}

func (f *function) isSum(e ast.Expr) bool {
	sum, ok := e.(*ast.BinaryExpr)
	return ok && (sum.Op == token.ADD || sum.Op == token.SUB) && f.Info.Types[e].Value == nil && f.typeOf(e).Kind() == reflect.Int
}

// element returns the place of an element whose index is known to be in range.
func (f *function) element(x, i operand) operand {
	t := x.typ.Elem()
	if x.typ.Kind() == reflect.String {
		t = f.native(byte(0)).typ
	}
	if isBulky(t) {
		p := f.compute(t.Pointer(), func(in values) reflect.Value { return in[0].Elem().Index(int(in[1].Int())).Addr() }, f.address(x), i)
		return expression(place, t, "*%s", f.load(p))
	}
	element := expression(place, t, "%s[%s]", f.base(x), i)
	if strings.HasPrefix(x.text, "*") && !x.value.IsValid() {
		element.addressed = fmt.Sprintf("(%s)[%s]", x, i)
	}
	return element
}

func (f *function) slice(e *ast.SliceExpr) operand {
	x, t := f.settle(f.indirect(f.expr(e.X), e.Lbrack)), f.typeOf(e)
	limitName, measure := "length", "len"
	if x.typ.Kind() == reflect.Slice {
		limitName, measure = "capacity", "cap"
	}
	if x.typ.Kind() != reflect.Array {
		x = f.atom(x)
	}
	bounds := []operand{f.native(0), {}}
	for i, bound := range []ast.Expr{e.Low, e.High} {
		if bound != nil {
			bounds[i] = f.integer(bound)
		}
	}
	if e.Slice3 {
		bounds = append(bounds, f.integer(e.Max))
	}
	var limit operand
	if e.High == nil {
		bounds[1] = f.settle(f.measure("len", x))
		limit = bounds[1]
	} else {
		limit = f.settle(f.measure(measure, x))
	}
	outside := f.failure(e.Lbrack, rt.PanicSlice, append([]operand{f.native(limitName), limit}, bounds...)...)
	rising := slices.Concat([]operand{f.native(0)}, bounds, []operand{limit})
	for i, low := range rising[:len(rising)-1] {
		switch high := rising[i+1]; {
		case low.text == high.text:
		case low.form != fixed || high.form != fixed:
			f.emit("if %s > %s { goto %s }", low, high, outside)
		case low.value.Int() > high.value.Int():
			f.emit("goto %s", outside)
		}
	}
	if x.typ.Kind() == reflect.Array { // yaegi would give the slice the array's type
		x = f.load(f.compute(t, func(in values) reflect.Value { return in[0].Elem().Slice(0, in[0].Elem().Len()) }, f.address(x)))
	}
	for i, bound := range bounds { // yaegi would check constants against each other
		if bound.form == fixed && (i > 0 || x.typ.Kind() != reflect.Slice) && bound.value.Int() > 0 {
			bounds[i] = f.load(bound)
		}
	}
	text := fmt.Sprintf("%s[%s]", f.base(x), strings.ReplaceAll(join(bounds), ", ", ":"))
	return operand{text: text, typ: t, form: operation}
}
