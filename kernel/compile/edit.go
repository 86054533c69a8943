package compile

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"runtime"
	"slices"

	"searchlab/kernel/check"
	"searchlab/kernel/emit"
	"searchlab/kernel/session"
)

// An editor changes a definition as it is copied into the program.
type editor struct {
	*writer
	def     *session.Checked
	lifting *function // the literal that is being declared as a function, if any
}

func (e *editor) info() *types.Info { return e.def.Program.Info }

func (e *editor) copier() *emit.Copier {
	return &emit.Copier{Info: e.info(), Name: e.spelling, Type: e.typeText, Edit: e.edit}
}

// spelling returns an object's name. What a lifted literal has captured is out of its scope.
func (e *editor) spelling(object types.Object) string {
	if e.lifting != nil {
		if v := e.lifting.captured[object]; v != nil {
			return e.variableName(v)
		}
		if p, ok := object.Type().(*types.TypeParam); ok && p.Obj() == object && slices.Contains(e.def.TypeParams(), p) {
			return e.argumentName(e.lifting, p.Index())
		}
		if c, ok := object.(*types.Const); ok && slices.Contains(e.def.Captured(e.lifting.literal), object) {
			return emit.ConstantText(c, e.typeText)
		}
	}
	return cmp.Or(e.name(object), object.Name())
}

func (e *editor) edit(original, copied ast.Node) ast.Node {
	copied = e.safeguard(original, copied)
	x, ok := original.(ast.Expr)
	if !ok || e.lifting != nil && x == ast.Expr(e.lifting.literal) {
		return copied
	}
	if f := e.cell.functions.byExpr[x]; f != nil {
		return emit.Text(x.Pos(), e.functionName(f))
	}
	if i := slices.IndexFunc(e.origins, func(o *origin) bool { return o.expr == x }); i >= 0 {
		return e.answering(i, copied.(ast.Expr))
	}
	return copied
}

// safeguard adds what lets the child end a cell as the interpreter does, with the
// variables whole: polls, guards and size checks.
func (e *editor) safeguard(original, copied ast.Node) ast.Node {
	switch n := original.(type) {
	case *ast.FuncDecl:
		if n.Body != nil && !e.isLeaf(n.Body, e.info()) {
			pollFirst(copied.(*ast.FuncDecl).Body)
		}
	case *ast.FuncLit:
		if !e.isLeaf(n.Body, e.info()) {
			pollFirst(copied.(*ast.FuncLit).Body)
		}
	case *ast.ForStmt:
		if !isShort(n, e.info()) {
			pollFirst(copied.(*ast.ForStmt).Body)
		}
	case *ast.RangeStmt:
		if !isShort(n, e.info()) {
			pollFirst(copied.(*ast.RangeStmt).Body)
		}
	case *ast.BranchStmt:
		if n.Tok == token.GOTO {
			return block(poll(), copied.(ast.Stmt))
		}
	case *ast.GoStmt:
		return e.guard(n.Call, copied.(*ast.GoStmt))
	case *ast.CallExpr:
		e.editCall(n, copied.(*ast.CallExpr))
	}
	return copied
}

func poll() ast.Stmt { return emit.Statement(token.NoPos, "if _child.Alarm.Load() { _child.Poll() }") }

func pollFirst(body *ast.BlockStmt) { body.List = slices.Insert(body.List, 0, poll()) }

func (e *editor) editCall(original, copied *ast.CallExpr) {
	switch object := callee(original, e.info()); {
	case qualified(object) == "sync.WaitGroup.Go" && len(copied.Args) == 1:
		copied.Args[0] = call("_child.Guarded", copied.Args[0])
	case qualified(object) == "sync.WaitGroup.Wait" && len(copied.Args) == 0:
		copied.Fun = call("_child.ThenPoll", copied.Fun)
	case object != nil && object == types.Universe.Lookup("make") && len(copied.Args) > 1:
		e.checkSize(original, copied)
	}
}

func call(function string, args ...ast.Expr) *ast.CallExpr {
	return &ast.CallExpr{Fun: emit.Text(args[0].Pos(), function), Args: args}
}

// checkSize makes a huge slice end the cell, where Go would end the process.
func (e *editor) checkSize(original, copied *ast.CallExpr) {
	slice, ok := e.info().TypeOf(original).Underlying().(*types.Slice)
	last := len(original.Args) - 1
	count := e.info().Types[original.Args[last]]
	if !ok || isGeneric(e.def) || !types.Identical(types.Default(count.Type), types.Typ[types.Int]) {
		return
	}
	if count.Value != nil && constant.Compare(count.Value, token.LSS, constant.MakeInt64(1<<20)) {
		return
	}
	if measured, ok := original.Args[last].(*ast.CallExpr); ok && callee(measured, e.info()) == types.Universe.Lookup("len") {
		return
	}
	size := types.SizesFor("gc", runtime.GOARCH).Sizeof(slice.Elem())
	copied.Args[last] = call("_child.Affordable", copied.Args[last], emit.Text(token.NoPos, fmt.Sprint(max(size, 0))))
}

// guard rewrites a go statement so that a panic in it ends the cell and not the
// process. The function and its arguments are still evaluated at once.
func (e *editor) guard(original *ast.CallExpr, copied *ast.GoStmt) ast.Stmt {
	if len(original.Args) == 1 {
		if _, spread := e.info().TypeOf(original.Args[0]).(*types.Tuple); spread {
			return copied
		}
	}
	statements := block()
	evaluate := func(x *ast.Expr) {
		name := emit.Text((*x).Pos(), fmt.Sprint("_argument", len(statements.List)))
		statements.List = append(statements.List, &ast.AssignStmt{Lhs: []ast.Expr{name}, Tok: token.DEFINE, Rhs: []ast.Expr{*x}})
		*x = name
	}
	if check.FunctionName(original.Fun, e.info()) == nil && !e.info().Types[original.Fun].IsBuiltin() {
		evaluate(&copied.Call.Fun)
	}
	for i, arg := range original.Args {
		if t := e.info().Types[arg]; t.Value == nil && !t.IsNil() {
			evaluate(&copied.Call.Args[i])
		}
	}
	body := &ast.FuncLit{Type: &ast.FuncType{Func: copied.Pos(), Params: &ast.FieldList{}}, Body: block(&ast.ExprStmt{X: copied.Call})}
	statements.List = append(statements.List, &ast.GoStmt{Call: call("_child.Go", body)})
	return statements
}
