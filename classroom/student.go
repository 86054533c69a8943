package classroom

import (
	"fmt"
	"go/ast"
	"maps"
	"net/url"
	"slices"
	"strings"

	"searchlab/ipynb"
	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/search/show"
)

// studentCopy removes a notebook's solutions and hidden tests, and the output that could give them away:
// from such a cell to the next check, of every check, and of every cell that uses what a solution defined.
func studentCopy(nb *ipynb.Notebook) error {
	beforeCheck, secret := false, secrets{}
	for i, c := range nb.Cells {
		original := c.Source()
		source, err := studentSource(c)
		if err != nil {
			return fmt.Errorf("cell %d: %w", i+1, err)
		}
		if source != original {
			c.SetSource(source)
			c.DropAttachments(func(name string) bool {
				return !strings.Contains(source, name) && !strings.Contains(source, url.PathEscape(name))
			})
		}
		if !c.IsCode() {
			continue
		}
		checks := c.Shows(show.ExerciseMIME)
		beforeCheck = beforeCheck || source != original
		if secret.spread(original, source != original) || beforeCheck || checks {
			c.ClearOutputs()
		}
		beforeCheck = beforeCheck && !checks
	}
	return nil
}

// secrets holds the names whose values depend on a solution.
type secrets map[string]bool

// spread reports whether a cell is secret or uses a secret name. If so, what it defines or assigns is secret too.
func (s secrets) spread(source string, secret bool) bool {
	code, _ := check.Parse(cell.Cell{Source: source}) // of a faulty cell, as much as can be read
	defer code.Discard()
	var nodes []ast.Node
	var defined []string
	for _, def := range code.Defs {
		nodes, defined = append(nodes, def.Decl), append(defined, strings.Split(def.Name, ".")...)
	}
	for _, statement := range code.Statements {
		nodes, defined = append(nodes, statement), append(defined, assigned(statement)...)
	}
	for _, node := range nodes {
		for n := range ast.Preorder(node) {
			if id, ok := n.(*ast.Ident); ok && s[id.Name] {
				secret = true
			}
		}
	}
	for _, name := range defined {
		s[name] = name != "_" && (s[name] || secret)
	}
	return secret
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
