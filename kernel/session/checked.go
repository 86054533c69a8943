package session

import (
	"go/ast"
	"go/types"
	"slices"

	"searchlab/kernel/check"
)

// A Checked is a definition with the program in which it was last checked, body and all.
type Checked struct {
	*check.Def
	Program *check.Program
	// Uses lists the definitions that it refers to.
	Uses []string

	outliving map[types.Object]bool // the variables that a cell's statements declare for later cells
	refusals  []check.Mistake
}

// Object returns what the definition declares.
func (c *Checked) Object() types.Object {
	if f, ok := c.Decl.(*ast.FuncDecl); ok {
		return c.Program.Info.Defs[f.Name]
	}
	return c.Program.Package.Scope().Lookup(c.Name)
}

// TypeParams returns the type parameters of a generic function, or of a method's receiver.
func (c *Checked) TypeParams() []*types.TypeParam {
	f, ok := c.Object().(*types.Func)
	if !ok {
		return nil
	}
	return slices.AppendSeq(slices.Collect(f.Signature().RecvTypeParams().TypeParams()), f.Signature().TypeParams().TypeParams())
}

// IsTopLevel reports whether an object that the definition mentions belongs to the notebook as a whole.
func (c *Checked) IsTopLevel(object types.Object) bool {
	return check.DefName(object) != "" || c.outliving[object]
}

// Captured returns what a literal in the definition uses of the variables, constants
// and types that are local to the function around it.
func (c *Checked) Captured(literal *ast.FuncLit) (captured []types.Object) {
	for node := range ast.Preorder(literal) {
		id, _ := node.(*ast.Ident)
		switch object := c.Program.Info.Uses[id].(type) {
		case *types.Var, *types.Const, *types.TypeName:
			inside := literal.Pos() <= object.Pos() && object.Pos() < literal.End()
			local := object.Pkg() != nil && object.Parent() != nil && !check.IsImported(object) && !c.IsTopLevel(object)
			if local && !inside && !slices.Contains(captured, object) {
				captured = append(captured, object)
			}
		}
	}
	return captured
}
