package classroom

import (
	"go/ast"
	"go/printer"
	"maps"
	"slices"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
)

// An outline is what a cell defines, and the identifiers that its parts use.
type outline struct {
	text      map[string]string   // of each definition other than a variable; a method's name is "T.m"
	uses      map[string][]string // by each of those
	variables []string            // declared at the top level
	assigned  []string            // declared or assigned, outside functions
	runs      []string            // used by the statements
}

// outlineOf reads as much of a faulty cell as it can.
func outlineOf(source string) outline {
	code, _ := check.Parse(cell.Cell{Source: source})
	defer code.Discard()
	o := outline{text: map[string]string{}, uses: map[string][]string{}}
	for _, def := range code.Defs {
		var text strings.Builder
		_ = printer.Fprint(&text, check.Fset, def.Decl) // a Builder cannot fail
		o.text[def.Name], o.uses[def.Name] = text.String(), identifiers(def.Decl)
	}
	for _, statement := range code.Statements {
		for _, id := range check.DeclaredBy(statement) {
			o.variables = append(o.variables, id.Name)
		}
		o.assigned, o.runs = append(o.assigned, assigned(statement)...), append(o.runs, identifiers(statement)...)
	}
	return o
}

// defined returns what the cell declares or assigns. A method counts as its own name and its type's.
func (o outline) defined() []string {
	names := slices.Clone(o.assigned)
	for name := range o.text {
		names = append(names, strings.Split(name, ".")...)
	}
	return names
}

// used returns all the cell's identifiers.
func (o outline) used() []string {
	return append(slices.Concat(slices.Collect(maps.Values(o.uses))...), o.runs...)
}

// A usage maps each definition to the names that it uses, and a type to its methods too.
type usage map[string][]string

func usageOf(cells []outline) usage {
	uses := usage{}
	for _, o := range cells {
		for name := range o.uses {
			uses[name] = append(uses[name], o.uses[name]...)
			if receiver, _, isMethod := strings.Cut(name, "."); isMethod {
				uses[receiver] = append(uses[receiver], name)
			}
		}
	}
	return uses
}

// reach returns the roots and all that they lead to.
func (uses usage) reach(roots []string) map[string]bool {
	reached := map[string]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		if name := queue[0]; !reached[name] {
			reached[name], queue = true, append(queue, uses[name]...)
		}
	}
	return reached
}

func identifiers(node ast.Node) (names []string) {
	for n := range ast.Preorder(node) {
		if id, ok := n.(*ast.Ident); ok && id.Name != "_" {
			names = append(names, id.Name)
		}
	}
	return names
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
