package compile

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unsafe"

	"searchlab/kernel/check"
	"searchlab/kernel/compile/child"
	"searchlab/kernel/emit"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
)

// An origin is a place in the code that makes closures or method values. If a variable
// keeps one when the cell ends, the interpreter makes its twin over the same data.
type origin struct {
	expr   ast.Expr // a literal, or x.m
	within *session.Checked
	// variables holds what a literal captures, or else a method's receiver.
	variables []*types.Var
	receiver  string                   // spells that receiver in terms of x
	makers    map[string]reflect.Value // of a literal, by the IDs of the type arguments
}

// noteOrigin notes e if it makes a closure or a method value.
func (c *Cell) noteOrigin(e ast.Expr, within *session.Checked) {
	o, info := &origin{expr: e, within: within, makers: map[string]reflect.Value{}}, within.Program.Info
	switch e := e.(type) {
	case *ast.FuncLit:
		captured := within.Captured(e)
		isBlank := func(p *types.TypeParam) bool { return p.Obj().Name() == "_" }
		if captured == nil && !isGeneric(within) || slices.ContainsFunc(within.TypeParams(), isBlank) {
			return
		}
		for _, object := range captured {
			if v, ok := object.(*types.Var); ok {
				o.variables = append(o.variables, v)
			}
		}
	case *ast.SelectorExpr:
		s := info.Selections[e]
		if s == nil || s.Kind() != types.MethodVal || isGeneric(within) {
			return
		}
		receiver, spelled := receiverOf(s)
		if receiver == nil {
			return
		}
		o.variables, o.receiver = []*types.Var{types.NewVar(token.NoPos, nil, "receiver", receiver)}, spelled
	default:
		return
	}
	if !slices.ContainsFunc(c.origins, func(known *origin) bool { return known.expr == e }) {
		c.origins = append(c.origins, o)
	}
}

// fleetingIn returns the expressions whose values plainly end up in no top-level variable:
// those that are called at once or lent to a standard function, and a function's local helpers.
func fleetingIn(code ast.Node, info *types.Info) map[ast.Expr]bool {
	fleeting, helpers := map[ast.Expr]bool{}, map[types.Object]ast.Expr{}
	ast.PreorderStack(code, nil, func(node ast.Node, stack []ast.Node) bool {
		switch n := node.(type) {
		case *ast.CallExpr:
			fleeting[ast.Unparen(n.Fun)] = true
			if f := callee(n, info); check.IsImported(f) && !isLibrary(f.Pkg()) {
				for _, arg := range n.Args {
					fleeting[arg] = true
				}
			}
		case *ast.AssignStmt:
			if names := check.DeclaredBy(n); len(names) == 1 && len(n.Rhs) == 1 && info.Defs[names[0]] != nil && len(stack) > 1 {
				helpers[info.Defs[names[0]]], fleeting[n.Rhs[0]] = n.Rhs[0], true
			}
		case *ast.Ident:
			captures := func(around ast.Node) bool {
				_, isLiteral := around.(*ast.FuncLit)
				return isLiteral && around.Pos() > info.Uses[n].Pos()
			}
			if helper := helpers[info.Uses[n]]; helper != nil && (!fleeting[n] || slices.ContainsFunc(stack, captures)) {
				delete(fleeting, helper)
			}
		}
		return true
	})
	return fleeting
}

// receiverOf returns the type of what the method value x.m keeps, and an expression
// for that, such as &x.Embedded. The type is nil if the program cannot spell both.
func receiverOf(s *types.Selection) (receiver types.Type, spelled string) {
	t, spelled := s.Recv(), "x"
	for _, i := range s.Index()[:len(s.Index())-1] {
		if pointer, ok := t.Underlying().(*types.Pointer); ok {
			t = pointer.Elem()
		}
		field := t.Underlying().(*types.Struct).Field(i)
		if check.IsImported(field) && !field.Exported() {
			return nil, ""
		}
		t, spelled = field.Type(), spelled+"."+field.Name()
	}
	if !isSpellable(t) {
		return nil, ""
	}
	if types.IsInterface(t) {
		return t, spelled
	}
	receiver = s.Obj().(*types.Func).Signature().Recv().Type()
	_, isPointer := t.Underlying().(*types.Pointer)
	switch _, keepsPointer := receiver.Underlying().(*types.Pointer); {
	case keepsPointer && !isPointer:
		spelled = "&" + spelled
	case isPointer && !keepsPointer:
		spelled = "*" + spelled
	}
	return receiver, spelled
}

func (o *origin) signature() *types.Signature {
	return o.within.Program.Info.TypeOf(o.expr).(*types.Signature)
}

// keptOrigins returns the origins whose values would fit somewhere in a variable.
// The others are left alone, since a closure that answers cannot be inlined.
func (c *Cell) keptOrigins() (kept []*origin) {
	room := functionRoom{seen: map[string]bool{}}
	for _, v := range c.variables {
		room.add(v.typ)
	}
	for _, held := range c.held {
		room.add(held.typ)
	}
	for before := -1; len(kept) > before; {
		before = len(kept)
		for _, o := range c.origins {
			if room.fits(o.signature()) && !slices.Contains(kept, o) {
				kept = append(kept, o)
				for _, v := range o.variables {
					room.add(v.Type())
				}
			}
		}
	}
	return kept
}

// A functionRoom holds the signatures within some types.
type functionRoom struct {
	signatures []*types.Signature
	seen       map[string]bool
}

// fits reports whether there may be room for a function. A type parameter may stand for anything.
func (r *functionRoom) fits(f *types.Signature) bool {
	return slices.ContainsFunc(r.signatures, func(room *types.Signature) bool {
		a, b := check.Shape(f), check.Shape(room)
		return a == b || strings.Contains(a+b, check.ParameterMark) && f.Params().Len() == room.Params().Len()
	})
}

func (r *functionRoom) add(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Signature:
		r.signatures = append(r.signatures, t)
	case *types.Named:
		if !r.seen[t.String()] {
			r.seen[t.String()] = true
			r.add(t.Underlying())
		}
	case *types.Struct:
		for field := range t.Fields() {
			r.add(field.Type())
		}
	case interface{ Elem() types.Type }:
		r.add(t.Elem())
	}
}

// answering returns the copy of an origin's expression, changed so that its values answer [child.Ask].
func (e *editor) answering(index int, copied ast.Expr) ast.Expr {
	o := e.origins[index]
	if method, ok := copied.(*ast.SelectorExpr); ok {
		operator, path, _ := strings.Cut(o.receiver, "x")
		x := method.X
		if path != "" {
			x = &ast.SelectorExpr{X: x, Sel: emit.Text(x.Pos(), path[1:])}
		}
		return call(fmt.Sprint(binderPrefix, index), call(operator, x))
	}
	literal := copied.(*ast.FuncLit)
	typeArguments := join(o.within.TypeParams(), func(p *types.TypeParam) string { return "(*" + e.spelling(p.Obj()) + ")(nil)" })
	variables := join(o.variables, func(v *types.Var) string { return "&" + e.spelling(v) })
	literal.Body.List = slices.Insert(literal.Body.List, 0, emit.Statement(token.NoPos, answerStatement(index, typeArguments, variables)))
	return call(fmt.Sprintf("/*line %s:%d*/", e.fileName(literal.Pos()), check.Fset.Position(literal.Pos()).Line), literal)
}

const closureDirective = "/*line " + child.ClosureFile + ":1*/"

// markedLiteral matches how [editor.answering] starts a literal.
var markedLiteral = regexp.MustCompile(`(/\*line ` + filePrefix + `\d+:\d+\*/)\(func`)

// placeDirectives gives the keyword of each answering literal, and nothing more of it, to [child.ClosureFile].
func placeDirectives(source string) string {
	return markedLiteral.ReplaceAllString(source, "("+closureDirective+"func$1")
}

func answerStatement(index int, typeArguments, variables string) string {
	return fmt.Sprintf("if _child.Asking { _child.Answer(%d, _child.List{%s}, %s) }", index, typeArguments, variables)
}

// declareBinder writes the function that makes the method values of an origin.
func (w *writer) declareBinder(index int) {
	o := w.origins[index]
	method, ok := o.expr.(*ast.SelectorExpr)
	if !ok {
		return
	}
	header, forward := w.forwarding(o.signature(), "receiver."+method.Sel.Name)
	w.printf("//line program:1\nfunc %s%d(receiver %s) func%s {\n_ = receiver.%s\nreturn %sfunc%[4]s { %[7]s; %s }\n}\n",
		binderPrefix, index, w.typeText(o.variables[0].Type()), header, method.Sel.Name, closureDirective, answerStatement(index, "", "&receiver"), forward)
}

// remake returns the interpreter's twin of a value of an origin, given the addresses of its variables.
func (c *Cell) remake(o *origin, args []*rt.Type, addresses []unsafe.Pointer) (reflect.Value, error) {
	if method, ok := o.expr.(*ast.SelectorExpr); ok {
		t := c.machine.Types.Of(o.variables[0].Type())
		return c.machine.Types.MethodValue(o.within.Program.Info.Selections[method], t, reflect.NewAt(t.Storage(), addresses[0]).Elem()), nil
	}
	maker, ok := o.makers[rt.IDs(args)]
	if !ok {
		var err error
		if maker, err = c.machine.Maker(&lower.Origin{Literal: o.expr.(*ast.FuncLit), Within: o.within, Args: args, Variables: o.variables}); err != nil {
			return maker, errClosure
		}
		o.makers[rt.IDs(args)] = maker
	}
	var pointers []reflect.Value
	for i, address := range addresses {
		pointers = append(pointers, reflect.NewAt(maker.Type().In(i).Elem(), address))
	}
	return maker.Call(pointers)[0], nil
}
