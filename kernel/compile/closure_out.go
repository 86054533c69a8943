package compile

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"reflect"
	"strings"

	"searchlab/kernel/check"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/search/mirror"
)

var errOutOfDate = errors.New("a function that is out of date")

// addClosure adds a closure or a method value that a variable holds. Its code
// becomes a function of the program, and what it has captured becomes variables.
func (c *Cell) addClosure(value reflect.Value, closure *rt.Closure) (err error) {
	origin := closure.Origin.(*lower.Origin)
	f := &function{value: value, literal: origin.Literal, within: origin.Within, captured: map[types.Object]*variable{}}
	c.functions.add(f) // before its variables, one of which may hold it
	if origin.Literal == nil {
		return c.addMethod(f, origin, closure.Captured)
	}
	for _, object := range f.within.Captured(f.literal) {
		if name, ok := object.(*types.TypeName); ok && name.IsAlias() || !isSpellable(object.Type()) {
			return errClosure // it uses a local type
		}
	}
	if f.args, err = c.spellAll(origin.Args); err != nil {
		return err
	}
	for node := range ast.Preorder(f.literal) {
		id, _ := node.(*ast.Ident)
		if object := f.within.Program.Info.Uses[id]; f.within.IsTopLevel(object) && !c.isCurrent(object) {
			return errOutOfDate
		}
	}
	c.visit(f.literal, f.within)
	for i, object := range origin.Variables {
		if f.captured[object], err = c.capture(object.Name(), origin.Types[i], closure.Captured[i]); err != nil {
			return err
		}
	}
	return nil
}

// isCurrent reports whether a top-level name still means what it did when a closure was checked.
func (c *Cell) isCurrent(object types.Object) bool {
	if f, ok := object.(*types.Func); ok {
		object = f.Origin()
	}
	now := c.lookup(cmp.Or(check.DefName(object), object.Name()))
	return now != nil && c.session.Verify(now) == nil && check.Fingerprint(now.Object()) == check.Fingerprint(object)
}

// capture returns the program's variable for a closure's, which other closures may share.
func (c *Cell) capture(name string, t *rt.Type, data reflect.Value) (*variable, error) {
	value := mirror.Value{Type: t.Mirror(), Data: data}
	for _, v := range c.variables {
		if v.value.Type == value.Type && v.value.Data.Addr().UnsafePointer() == data.Addr().UnsafePointer() {
			return v, nil
		}
	}
	const mostVariables = 1000 // more would take longer to compile than they are likely to save
	spelled, err := c.spell(value.Type)
	if err != nil || len(c.variables) > mostVariables {
		return nil, errClosure
	}
	v := &variable{name: name, typ: spelled, value: value}
	c.variables = append(c.variables, v)
	c.addData(v)
	return v, nil
}

// addMethod adds a method value, which has captured its receiver, or a method expression.
func (c *Cell) addMethod(f *function, origin *lower.Origin, captured []reflect.Value) (err error) {
	t := origin.Type
	if captured == nil {
		f.owner, err = c.spell(t.In()[0].Mirror())
		t = c.machine.Types.Func(t.In()[1:], t.Out(), t.IsVariadic())
	} else if f.receiver, err = c.capture("receiver", origin.Types[0], captured[0]); err == nil {
		f.owner = f.receiver.typ
	}
	if err != nil {
		return err
	}
	method, _, _ := types.LookupFieldOrMethod(f.owner, false, origin.Method.Pkg(), origin.Method.Name())
	f.object, _ = method.(*types.Func)
	switch {
	case f.object == nil || c.machine.Types.Of(f.object.Type()) != t:
		return errOutOfDate
	case check.IsImported(f.object) && !isListed(f.object):
		return errClosure
	case check.DefName(f.object) != "" && c.session.Verify(c.lookup(check.DefName(f.object))) != nil:
		return errOutOfDate
	}
	c.use(f.object, nil)
	c.reachType(f.object.Type())
	return nil
}

// declareMethodValue writes a function that calls a method of its receiver.
func (w *writer) declareMethodValue(f *function) {
	header, forward := w.forwarding(f.object.Signature(), w.variableName(f.receiver)+"."+f.object.Name())
	w.printf("//line program:1\nfunc %s%s { %s }\n", w.functionName(f), header, forward)
}

// forwarding returns the parameters and results of a function, and the statement that passes its call on.
func (w *writer) forwarding(sig *types.Signature, to string) (header, statement string) {
	var params, args, results []string
	for i := range sig.Params().Len() {
		name, t := fmt.Sprint("p", i), w.typeText(sig.Params().At(i).Type())
		if params, args = append(params, name+" "+t), append(args, name); sig.Variadic() && i == sig.Params().Len()-1 {
			params[i], args[i] = name+" ..."+strings.TrimPrefix(t, "[]"), name+"..."
		}
	}
	statement = fmt.Sprintf("%s(%s)", to, strings.Join(args, ", "))
	for result := range sig.Results().Variables() {
		results = append(results, w.typeText(result.Type()))
	}
	if len(results) > 0 {
		statement = "return " + statement
	}
	return fmt.Sprintf("(%s) (%s)", strings.Join(params, ", "), strings.Join(results, ", ")), statement
}
