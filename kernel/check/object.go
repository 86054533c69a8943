package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// IsImported reports whether an object belongs to a library.
func IsImported(obj types.Object) bool {
	return obj != nil && obj.Pkg() != nil && obj.Pkg().Path() != MainPath
}

// DefName returns the name of the definition that declares obj, or "" if obj is
// local, a field, or from a library.
func DefName(obj types.Object) string {
	if obj == nil || obj.Pkg() == nil || IsImported(obj) {
		return ""
	}
	return MemberName(obj)
}

// MemberName returns "F" for a package-level object, "T.m" for a method of a named type, and otherwise "".
func MemberName(obj types.Object) string {
	if f, ok := obj.(*types.Func); ok && f.Signature().Recv() != nil {
		receiver := types.Unalias(f.Origin().Signature().Recv().Type())
		if p, ok := receiver.(*types.Pointer); ok {
			receiver = types.Unalias(p.Elem())
		}
		if named, ok := receiver.(*types.Named); ok && !types.IsInterface(named) {
			return named.Obj().Name() + "." + f.Name()
		}
		return ""
	}
	if obj.Pkg() != nil && obj.Parent() == obj.Pkg().Scope() {
		return obj.Name()
	}
	return ""
}

// FunctionName returns the identifier in an expression that denotes a declared
// function, such as f, pkg.F[int] or T.m, or nil.
func FunctionName(e ast.Expr, info *types.Info) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		return FunctionName(e.X, info)
	case *ast.IndexListExpr:
		return FunctionName(e.X, info)
	case *ast.SelectorExpr:
		if s := info.Selections[e]; s == nil {
			return FunctionName(e.Sel, info)
		} else if isDeclaredMethod(s) {
			return e.Sel
		}
	case *ast.Ident:
		if f, ok := info.Uses[e].(*types.Func); ok && f.Signature().Recv() == nil {
			return e
		}
	}
	return nil
}

// isDeclaredMethod reports whether a selection is an expression T.m that stands
// for a notebook's method just as it was declared.
func isDeclaredMethod(s *types.Selection) bool {
	m, ok := s.Obj().(*types.Func)
	return ok && s.Kind() == types.MethodExpr && DefName(m) != "" && m.Origin().Signature().RecvTypeParams().Len() == 0 &&
		types.Identical(s.Recv(), m.Signature().Recv().Type())
}

// DeclaredBy returns the names that a statement may declare as variables.
func DeclaredBy(stmt ast.Stmt) (names []*ast.Ident) {
	switch stmt := stmt.(type) {
	case *ast.LabeledStmt:
		return DeclaredBy(stmt.Stmt)
	case *ast.DeclStmt:
		if group := stmt.Decl.(*ast.GenDecl); group.Tok == token.VAR {
			for _, spec := range group.Specs {
				names = append(names, spec.(*ast.ValueSpec).Names...)
			}
		}
	case *ast.AssignStmt:
		if stmt.Tok == token.DEFINE {
			names = identifiers(stmt.Lhs...)
		}
	}
	return slices.DeleteFunc(names, func(id *ast.Ident) bool { return id.Name == "_" })
}

// RangeVariables returns the names that a range loop declares.
func RangeVariables(loop *ast.RangeStmt) []*ast.Ident {
	return DeclaredBy(&ast.AssignStmt{Lhs: []ast.Expr{loop.Key, loop.Value}, Tok: loop.Tok})
}

func identifiers(list ...ast.Expr) (names []*ast.Ident) {
	for _, e := range list {
		if id, ok := e.(*ast.Ident); ok {
			names = append(names, id)
		}
	}
	return names
}
