package compile

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"searchlab/kernel/check"
	"searchlab/kernel/session"
)

// IsLight reports whether a cell's statements plainly take few interpreted steps:
// they call nothing interpreted, and loop only a few times. It needs no look at
// the data, so such a cell stays quick beside a huge variable.
func IsLight(plan *session.Plan) bool {
	const few = 1000
	info := plan.Body.Program.Info
	for node := range ast.Preorder(&ast.BlockStmt{List: plan.Steps}) {
		switch n := node.(type) {
		case *ast.ForStmt, *ast.RangeStmt:
			if turns, ok := constantTurns(n.(ast.Stmt), info); !ok || turns > few || !isShort(n.(ast.Stmt), info) {
				return false
			}
		case *ast.BranchStmt:
			if n.Tok == token.GOTO {
				return false
			}
		case *ast.CallExpr:
			if !isSimpleCall(n, info) && !isCompiledThroughout(callee(n, info)) {
				return false
			}
		}
	}
	return true
}

// isCompiledThroughout reports whether a function is one of the standard library's
// that is neither generic nor driven by the user's code.
func isCompiledThroughout(object types.Object) bool {
	f, ok := object.(*types.Func)
	if !ok || !check.IsImported(f) || isLibrary(f.Pkg()) || slices.Contains([]string{"sort", "container/heap"}, f.Pkg().Path()) {
		return false
	}
	sig := f.Signature()
	if sig.TypeParams().Len() > 0 || sig.Recv() != nil && types.IsInterface(sig.Recv().Type()) {
		return false
	}
	return !strings.Contains(sig.Params().String(), "func(")
}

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
