package classroom

import (
	"go/ast"
	"maps"
	"slices"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
)

// namesIn returns what a cell declares or assigns, and all its identifiers. A method counts
// as its own name and its type's. Of a faulty cell, as much is read as can be.
func namesIn(source string) (defined, used []string) {
	code, _ := check.Parse(cell.Cell{Source: source})
	defer code.Discard()
	var nodes []ast.Node
	for _, def := range code.Defs {
		nodes, defined = append(nodes, def.Decl), append(defined, strings.Split(def.Name, ".")...)
	}
	for _, statement := range code.Statements {
		nodes, defined = append(nodes, statement), append(defined, assigned(statement)...)
	}
	for _, node := range nodes {
		for n := range ast.Preorder(node) {
			if id, ok := n.(*ast.Ident); ok {
				used = append(used, id.Name)
			}
		}
	}
	return defined, used
}

// assigned returns the names on the left of a statement's assignments, outside its functions.
func assigned(statement ast.Stmt) (names []string) {
	ast.Inspect(statement, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for _, left := range n.Lhs {
				names = slices.AppendSeq(names, maps.Keys(check.Mentions(left)))
			}
		case *ast.ValueSpec:
			for _, id := range n.Names {
				names = append(names, id.Name)
			}
		}
		_, isFunc := n.(*ast.FuncLit)
		return !isFunc
	})
	return names
}
