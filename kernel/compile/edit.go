package compile

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"runtime"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"searchlab/kernel/check"
	"searchlab/kernel/emit"
	"searchlab/kernel/session"
)

// An editor adds to a definition what lets the child end a cell as the
// interpreter does, with the variables whole: polls, guards and size checks.
type editor struct {
	*writer
	def     *session.Checked
	lifting *ast.FuncLit // the literal that is being declared, if any
}

func (e *editor) info() *types.Info { return e.def.Program.Info }

func (e *editor) edit(original, copied ast.Node) ast.Node {
	if x, ok := original.(ast.Expr); ok && e.cell.functions.byExpr[x] != nil && x != ast.Expr(e.lifting) {
		return emit.Text(x.Pos(), e.functionName(e.cell.functions.byExpr[x]))
	}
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

// isLeaf reports whether code can never come to call itself. Such a function needs
// no poll, which would keep the compiler from inlining it.
func (w *writer) isLeaf(code ast.Node, info *types.Info) bool {
	for node := range ast.Preorder(code) {
		call, ok := node.(*ast.CallExpr)
		if !ok || isSimpleCall(call, info) {
			continue
		}
		name := check.DefName(callee(call, info))
		if !w.cell.reached[name] {
			return false
		}
		if _, known := w.leaves[name]; !known {
			def := w.cell.lookup(name)
			w.leaves[name] = false
			w.leaves[name] = w.isLeaf(def.Decl, def.Program.Info)
		}
		if !w.leaves[name] {
			return false
		}
	}
	return true
}

// callee returns the function, method or builtin that a call names, or nil.
func callee(call *ast.CallExpr, info *types.Info) types.Object {
	switch object := typeutil.Callee(info, call); object.(type) {
	case *types.Func, *types.Builtin:
		return object
	}
	return nil
}

// isSimpleCall reports whether a call is a conversion, a builtin or arithmetic.
func isSimpleCall(call *ast.CallExpr, info *types.Info) bool {
	object := callee(call, info)
	if _, builtin := object.(*types.Builtin); builtin || info.Types[call.Fun].IsType() {
		return true
	}
	return check.IsImported(object) && (object.Pkg().Path() == "math" || object.Pkg().Path() == "math/bits")
}

// isShort reports whether a loop has none inside it, and turns at most once for each
// element of something or a small constant number of times. Such are the hottest loops.
func isShort(loop ast.Stmt, info *types.Info) bool {
	for node := range ast.Preorder(loop) {
		switch n := node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			if n != loop {
				return false
			}
		}
	}
	const few = 1000
	if turns, ok := constantTurns(loop, info); ok {
		return turns <= few
	}
	if n, ok := loop.(*ast.RangeStmt); ok {
		switch info.TypeOf(n.X).Underlying().(type) {
		case *types.Array, *types.Pointer:
			return true
		case *types.Slice, *types.Map:
			return !callsOut(n.Body, info)
		}
	}
	return false
}

func callsOut(code ast.Node, info *types.Info) bool {
	for node := range ast.Preorder(code) {
		if call, ok := node.(*ast.CallExpr); ok && !isSimpleCall(call, info) {
			return true
		}
	}
	return false
}

// constantTurns returns how often `for range 9` or `for i := 0; i < 9; i++` turns, near enough.
func constantTurns(loop ast.Stmt, info *types.Info) (int64, bool) {
	number := func(e ast.Expr) (int64, bool) {
		if value := info.Types[e].Value; value != nil && value.Kind() == constant.Int {
			return constant.Int64Val(value)
		}
		return 0, false
	}
	if n, ok := loop.(*ast.RangeStmt); ok {
		return number(n.X)
	}
	n := loop.(*ast.ForStmt)
	start, _ := n.Init.(*ast.AssignStmt)
	test, _ := n.Cond.(*ast.BinaryExpr)
	step, _ := n.Post.(*ast.IncDecStmt)
	if start == nil || test == nil || step == nil || step.Tok != token.INC || test.Op != token.LSS && test.Op != token.LEQ {
		return 0, false
	}
	counter := rootOf(step.X, info)
	if counter == nil || rootOf(test.X, info) != counter || changes(n.Body, counter, info) {
		return 0, false
	}
	low, known := number(start.Rhs[0])
	high, ok := number(test.Y)
	// A byte is never greater than 255.
	return high - low, known && ok && (test.Op == token.LSS || high < 127)
}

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
