package compile

import (
	"errors"
	"go/ast"
	"go/types"
	"reflect"
	"runtime"
	"strings"
	"unsafe"

	"searchlab/kernel/check"
	"searchlab/kernel/interpret"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
	"searchlab/search/mirror"
	"searchlab/stdlib"
)

// A function is a function value that both engines know: a named function, a
// literal that captures nothing, or a closure or a method value that a variable holds.
type function struct {
	index int
	value reflect.Value // in the interpreter

	// Either a literal, with the definition in which it was checked,
	literal  *ast.FuncLit
	within   *session.Checked
	captured map[types.Object]*variable
	// or a function or a method, with its type arguments or its receiver.
	receiver *variable
	owner    types.Type // the T of T.m, if m is declared for another
	object   *types.Func
	args     []types.Type
}

// functions numbers a cell's function values.
type functions struct {
	list   []*function
	byID   map[unsafe.Pointer]*function
	byExpr map[ast.Expr]*function
	known  map[unsafe.Pointer]*interpret.Function
}

// add returns the function with f's value, which is f itself unless there is one already.
func (all *functions) add(f *function) *function {
	identity := mirror.FuncID(f.value)
	if old := all.byID[identity]; old != nil {
		return old
	}
	f.index, all.list, all.byID[identity] = len(all.list), append(all.list, f), f
	return f
}

// noteFunction numbers e if it makes a function value that can travel. Expressions
// in skip are called, or are parts of others; it adds the parts of e.
func (c *Cell) noteFunction(e ast.Expr, within *session.Checked, skip map[ast.Node]bool) {
	info := within.Program.Info
	if literal, ok := e.(*ast.FuncLit); ok && !skip[e] && !isGeneric(within) && within.Captured(literal) == nil {
		c.functions.byExpr[e] = c.functions.add(&function{value: c.machine.Literal(literal, within), literal: literal, within: within})
		return
	}
	id := check.FunctionName(e, info)
	if selector, ok := e.(*ast.SelectorExpr); ok && id == nil && !skip[e] && !isGeneric(within) {
		if s := info.Selections[selector]; s != nil && s.Kind() == types.MethodExpr && isSpellable(s.Recv()) {
			method := s.Obj().(*types.Func)
			value := c.machine.Types.MethodExpression(method, c.machine.Types.Of(info.TypeOf(e)))
			c.functions.byExpr[e] = c.functions.add(&function{value: value, object: method, owner: s.Recv()})
		}
	}
	if id == nil || skip[id] {
		return
	}
	wanted := !skip[e]
	for part := range ast.Preorder(e) {
		skip[part] = true
	}
	instance := info.Instances[id]
	if !wanted || instance.Type != nil && isGeneric(within) {
		return
	}
	f := &function{object: info.Uses[id].(*types.Func)}
	ref := lower.Ref{Path: f.object.Pkg().Path(), Name: check.MemberName(f.object)}
	for arg := range instance.TypeArgs.Types() {
		if !isSpellable(arg) {
			return
		}
		c.reachType(arg)
		f.args, ref.Args = append(f.args, arg), append(ref.Args, c.machine.Types.Of(arg))
	}
	ref.Type = c.machine.Types.Signature(f.object.Signature(), ref.Args)
	f.value = c.machine.Types.Value(ref)
	c.functions.byExpr[e] = c.functions.add(f)
}

func isGeneric(def *session.Checked) bool { return def.TypeParams() != nil }

var errClosure = errors.New("a closure")

// addStored adds a function that a variable holds, and its code.
func (c *Cell) addStored(value mirror.Value) error {
	if c.functions.known == nil {
		c.functions.known = c.machine.Functions()
	}
	identity := mirror.FuncID(value.Data)
	if c.functions.byID[identity] != nil {
		return nil
	}
	if closure := rt.ClosureOf(value.Data); closure != nil {
		return c.addClosure(value.Data, closure)
	}
	known := c.functions.known[identity]
	if known == nil {
		return c.addCompiled(value.Data)
	}
	source, err := known.Source()
	if err != nil {
		return errOutOfDate
	}
	f := &function{value: value.Data, literal: known.Literal, within: source.Within}
	switch {
	case f.literal != nil:
		c.functions.add(f)
		c.functions.byExpr[f.literal] = f
		c.visit(f.literal, f.within)
		return nil
	case known.Path == check.MainPath:
		f.object = f.within.Object().(*types.Func)
		c.reach(known.Name)
	default:
		if f.object = importedFunction(known.Path, known.Name); f.object == nil {
			return errClosure
		}
	}
	f.args, err = c.spellAll(known.Args)
	c.functions.add(f)
	return err
}

// addCompiled adds a function that is compiled into the kernel, if it has a name.
func (c *Cell) addCompiled(value reflect.Value) error {
	symbol := runtime.FuncForPC(value.Pointer()).Name()
	dot := max(strings.LastIndex(symbol, "."), 0)
	object := importedFunction(symbol[:dot], symbol[min(dot+1, len(symbol)):])
	if object == nil {
		return errClosure
	}
	c.functions.add(&function{value: value, object: object})
	return nil
}

// importedFunction returns a listed function, or nil.
func importedFunction(path, name string) *types.Func {
	pkg, err := stdlib.Import(path)
	if err != nil {
		return nil
	}
	if f, ok := pkg.Scope().Lookup(name).(*types.Func); ok && f.Exported() && isListed(f) {
		return f
	}
	return nil
}
