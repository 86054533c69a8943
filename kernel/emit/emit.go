// Package emit writes a notebook's checked code back as ordinary Go, for the
// compiler or for export. It bridges what a cell allows and a program does not:
// unused names, packages that were never imported, and top-level variables that
// outlive their statements.
package emit

import (
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
)

// A Copier copies checked syntax, which others may be reading, into syntax to print.
type Copier struct {
	Info *types.Info
	// Name returns how to spell an object, with its package if it is imported,
	// or "" to leave it as it is.
	Name func(types.Object) string
	// Type returns how to spell a type.
	Type func(types.Type) string
	// Edit, if set, returns what stands for each node, given its copy with the
	// children already edited.
	Edit func(original, copied ast.Node) ast.Node

	used map[types.Object]bool
}

// Text returns an expression that prints as the given source.
func Text(at token.Pos, source string) *ast.Ident { return &ast.Ident{NamePos: at, Name: source} }

// Statement returns a statement that prints as the given source.
func Statement(at token.Pos, source string) ast.Stmt { return &ast.ExprStmt{X: Text(at, source)} }

// Copy returns a copy of a declaration or a function literal, without its comments.
func (c *Copier) Copy(node ast.Node) ast.Node {
	c.findUses(node)
	return c.copy(node)
}

// Steps returns copies of a cell's statements in which declarations have become
// assignments, since their variables belong to the package.
func (c *Copier) Steps(steps []ast.Stmt) []ast.Stmt {
	c.findUses(&ast.BlockStmt{List: steps})
	copies := make([]ast.Stmt, len(steps))
	for i, step := range steps {
		copies[i] = c.assignment(step, c.copy(step).(ast.Stmt))
	}
	return copies
}

// ValueOf returns the expression in a cell's last step, which is a call or `_ = value`.
func ValueOf(step ast.Stmt) ast.Expr {
	if assign, ok := step.(*ast.AssignStmt); ok {
		return assign.Rhs[0]
	}
	return step.(*ast.ExprStmt).X
}

func (c *Copier) assignment(original, copied ast.Stmt) ast.Stmt {
	for {
		labeled, ok := original.(*ast.LabeledStmt)
		if !ok {
			break
		}
		original = labeled.Stmt
	}
	switch s := copied.(type) {
	case *ast.LabeledStmt:
		s.Stmt = c.assignment(original, s.Stmt)
	case *ast.AssignStmt:
		if s.Tok == token.DEFINE {
			s.Tok = token.ASSIGN
		}
	case *ast.DeclStmt:
		names := original.(*ast.DeclStmt).Decl.(*ast.GenDecl).Specs[0].(*ast.ValueSpec).Names
		spec := s.Decl.(*ast.GenDecl).Specs[0].(*ast.ValueSpec)
		assign := &ast.AssignStmt{Tok: token.ASSIGN, Rhs: spec.Values}
		for i, name := range spec.Names {
			assign.Lhs = append(assign.Lhs, name)
			switch t := c.Info.Defs[names[i]].Type(); {
			case spec.Values == nil:
				assign.Rhs = append(assign.Rhs, Text(name.Pos(), c.Zero(t)))
			case name.Name == "_" && spec.Type != nil && len(spec.Values) == len(names):
				assign.Rhs[i] = &ast.CallExpr{Fun: Text(name.Pos(), "("+c.Type(t)+")"), Args: []ast.Expr{spec.Values[i]}}
			}
		}
		return assign
	}
	return copied
}

// Zero returns the zero value of a type.
func (c *Copier) Zero(t types.Type) string {
	switch under := t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return c.Type(t) + "{}"
	case *types.Basic:
		switch {
		case under.Info()&types.IsNumeric != 0:
			return "0"
		case under.Info()&types.IsString != 0:
			return `""`
		case under.Info()&types.IsBoolean != 0:
			return "false"
		}
	}
	return "nil"
}

func (c *Copier) copy(node ast.Node) ast.Node {
	clone := reflect.New(reflect.TypeOf(node).Elem())
	clone.Elem().Set(reflect.ValueOf(node).Elem())
	for i := range clone.Elem().NumField() {
		c.copyChildren(clone.Elem().Field(i))
	}
	copied := c.useLocals(node, c.rename(node, clone.Interface().(ast.Node)))
	if c.Edit != nil {
		return c.Edit(node, copied)
	}
	return copied
}

// copyChildren replaces the nodes in a field by their copies.
func (c *Copier) copyChildren(field reflect.Value) {
	switch field.Kind() {
	case reflect.Slice:
		if field.Len() > 0 {
			field.Set(reflect.AppendSlice(reflect.Zero(field.Type()), field))
		}
		for i := range field.Len() {
			c.copyChildren(field.Index(i))
		}
	case reflect.Pointer, reflect.Interface:
		switch child, ok := field.Interface().(ast.Node); {
		case field.Type() == reflect.TypeFor[*ast.CommentGroup]():
			field.SetZero()
		case ok && !field.IsNil():
			field.Set(reflect.ValueOf(c.copy(child)))
		}
	}
}

func (c *Copier) rename(original, copied ast.Node) ast.Node {
	switch n := original.(type) {
	case *ast.Ident:
		object := c.Info.Uses[n] // first, since an embedded field is also a definition
		if object == nil {
			object = c.Info.Defs[n]
		}
		if _, isPackage := object.(*types.PkgName); object != nil && !isPackage && n.Name != "_" {
			if name := c.Name(object); name != "" {
				return Text(n.Pos(), name)
			}
		}
	case *ast.SelectorExpr:
		if x, ok := n.X.(*ast.Ident); ok {
			if _, ok := c.Info.Uses[x].(*types.PkgName); ok {
				return Text(n.Pos(), copied.(*ast.SelectorExpr).Sel.Name)
			}
		}
	}
	return copied
}
