package check

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"searchlab/stdlib"
)

// Explain adds hints to the mistakes in a definition. known lists the notebook's names.
func (p *Program) Explain(def *Def, known func() []string) []Mistake {
	mistakes := slices.Clone(p.Mistakes[def])
	for i, m := range mistakes {
		switch {
		case advise(m.Message) != "":
			mistakes[i].Hint = advise(m.Message)
		case p.hidden(def, m) != "":
			mistakes[i].Hint = fmt.Sprintf("Your own %s hides Go's. Rename yours, and run %%forget %[1]s.", p.hidden(def, m))
		case strings.Contains(m.Message, "but does have"), strings.Contains(m.Message, "but have"): // go/types has named it
		case strings.HasPrefix(m.Message, "undefined: "), strings.Contains(m.Message, "has no field or method"):
			if name := p.suggest(def, m.Place, known); name != "" {
				mistakes[i].Hint = fmt.Sprintf("Did you mean %s?", name)
			}
		}
	}
	return mistakes
}

// hidden returns the builtin or the package that a mistake tries to use, if a definition has taken its name.
func (p *Program) hidden(def *Def, m Mistake) string {
	for name := range def.Mentions {
		_, isPackage := stdlib.PathOf(name)
		_, isBuiltin := types.Universe.Lookup(name).(*types.Builtin)
		if p.Package.Scope().Lookup(name) != nil && (isBuiltin && strings.Contains(m.Message, "cannot call "+name+" ") ||
			isPackage && strings.HasPrefix(m.Message, name+".") && strings.Contains(m.Message, " undefined ")) {
			return name
		}
	}
	return ""
}

// suggest returns the name that the identifier at a place may be a slip for.
func (p *Program) suggest(def *Def, at Place, known func() []string) string {
	isAt := func(id *ast.Ident) bool { place, _ := PlaceOf(id.Pos()); return place == at }
	var locals []string
	for node := range ast.Preorder(def.Decl) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if isAt(node.Sel) {
				return Nearest(node.Sel.Name, p.members(node.X))
			}
		case *ast.Ident:
			if isAt(node) {
				return Nearest(node.Name, slices.Concat(locals, known(), types.Universe.Names(), stdlib.Names()))
			} else if p.Info.Defs[node] != nil {
				locals = append(locals, node.Name)
			}
		}
	}
	return ""
}

// members lists what may follow x and a dot.
func (p *Program) members(x ast.Expr) (names []string) {
	if id, ok := x.(*ast.Ident); ok {
		if pkg, ok := p.Info.Uses[id].(*types.PkgName); ok {
			return slices.DeleteFunc(pkg.Imported().Scope().Names(), func(name string) bool { return !ast.IsExported(name) })
		}
	}
	t := p.Info.TypeOf(x)
	if t == nil {
		return nil
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	add := func(obj types.Object) {
		if obj.Exported() || obj.Pkg().Path() == MainPath {
			names = append(names, obj.Name())
		}
	}
	if s, ok := t.Underlying().(*types.Struct); ok {
		for f := range s.Fields() {
			add(f)
		}
	}
	if !types.IsInterface(t) {
		t = types.NewPointer(t)
	}
	for m := range types.NewMethodSet(t).Methods() {
		add(m.Obj())
	}
	return names
}

// Nearest returns the first of the candidates that differ least from word, or "" if none is close.
func Nearest(word string, candidates []string) (nearest string) {
	best := len(word)/3 + 1
	for _, c := range candidates {
		if d := editDistance(strings.ToLower(word), strings.ToLower(c)); d < best && c != word {
			nearest, best = c, d
		}
	}
	return nearest
}

// editDistance counts the bytes to insert, delete, replace or swap to turn a into b.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + d[i-2][j-2]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
