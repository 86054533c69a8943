package compile

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"searchlab/kernel/check"
	"searchlab/kernel/session"
)

// IsLight reports whether a cell's statements plainly take few interpreted steps:
// they call nothing interpreted, and loop only a few times. It needs no look at
// the data, so such a cell stays quick beside a huge variable.
func IsLight(plan *session.Plan) bool {
	const few = 1000
	info := plan.Body.Program.Info
	for node := range ast.Preorder(plan.Body.Decl) {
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
