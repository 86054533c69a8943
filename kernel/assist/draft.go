package assist

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"searchlab/kernel/check"
	"searchlab/stdlib"
)

// A draft is a cell being typed, seen from one identifier in it.
type draft struct {
	parsed *check.Parsed
	focus  *ast.Ident
	// enclosing holds the nodes around the focus, outermost first.
	enclosing []ast.Node
	// home is the definition that holds the focus.
	home *check.Def
	// defs holds the notebook's definitions, and over them the cell's own.
	defs map[string]*check.Def
	own  map[*check.Def]bool

	*check.Program // after typeCheck
}

// newDraft parses head+name+tail, with name as the focus. It returns nil if
// that is no identifier there. The caller discards d.parsed.
func (a Assistant) newDraft(head, name, tail string) *draft {
	d := &draft{parsed: mend(head+name, tail), defs: map[string]*check.Def{}, own: map[*check.Def]bool{}}
	for _, def := range a.Definitions() {
		d.defs[def.Name] = def
	}
	homes := slices.Clone(d.parsed.Defs)
	for _, def := range d.parsed.Defs {
		d.defs[def.Name], d.own[def] = def, true
	}
	for _, init := range d.parsed.Inits {
		homes = append(homes, check.Anonymous(0, init))
	}
	line, column := 1+strings.Count(head, "\n"), len(head)-strings.LastIndex(head, "\n")
	for _, def := range homes {
		if d.find(def, name, line, column) {
			d.declareVariables()
			return d
		}
	}
	if list := d.parsed.Statements; len(list) > 0 && d.find(check.Anonymous(0, nested(list, list[len(list)-1].End())), name, line, column) {
		return d
	}
	d.parsed.Discard()
	return nil
}

// find looks for the focus in a definition.
func (d *draft) find(def *check.Def, name string, line, column int) bool {
	ast.PreorderStack(def.Decl, nil, func(node ast.Node, stack []ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok && id.Name == name {
			if at := check.Fset.Position(id.Pos()); at.Line == line && at.Column == column {
				d.focus, d.enclosing, d.home, d.own[def] = id, slices.Clone(stack), def, true
			}
		}
		return d.focus == nil
	})
	return d.focus != nil
}

// nested returns a cell's statements as a block. Each declaration opens a new
// block, since a cell may declare a name again.
func nested(list []ast.Stmt, end token.Pos) *ast.BlockStmt {
	block := &ast.BlockStmt{Lbrace: list[0].Pos(), Rbrace: end, List: list}
	for i := 1; i < len(list); i++ {
		if variables(list[i]) != nil {
			block.List = append(list[:i:i], nested(list[i:], end))
			break
		}
	}
	return block
}

// variables returns what a statement declares, or nil.
func variables(s ast.Stmt) *ast.ValueSpec {
	switch s := s.(type) {
	case *ast.DeclStmt:
		spec, _ := s.Decl.(*ast.GenDecl).Specs[0].(*ast.ValueSpec)
		return spec
	case *ast.AssignStmt:
		spec := &ast.ValueSpec{Values: s.Rhs}
		for _, left := range s.Lhs {
			id, ok := left.(*ast.Ident)
			if !ok || s.Tok != token.DEFINE {
				return nil
			}
			spec.Names = append(spec.Names, id)
		}
		return spec
	}
	return nil
}

// declareVariables lets the cell's functions see the variables of its statements.
func (d *draft) declareVariables() {
	for _, s := range d.parsed.Statements {
		spec := variables(s)
		if spec == nil {
			continue
		}
		def := check.NewDef(check.Var, spec.Names[0].Name, 0, &ast.GenDecl{TokPos: s.Pos(), Tok: token.VAR, Specs: []ast.Spec{spec}}, s)
		uses := check.Mentions(&ast.CompositeLit{Elts: spec.Values})
		for _, name := range spec.Names {
			if !uses.Has(name.Name) && name.Name != "_" { // after x := f(x), the earlier x is the best guess
				d.defs[name.Name], d.own[def] = def, true
			}
		}
	}
}

// typeCheck checks the body that holds the focus, with the declarations that it and the extra names reach.
func (d *draft) typeCheck(extra ...string) {
	methods := map[string][]*check.Def{}
	for _, def := range d.defs {
		if def.Kind == check.Method {
			methods[def.Receiver()] = append(methods[def.Receiver()], def)
		}
	}
	var parts []check.Part
	var reach func(def *check.Def)
	reached := map[*check.Def]bool{nil: true}
	reach = func(def *check.Def) {
		if reached[def] || def.Kind == check.Import {
			return
		}
		reached[def] = true
		mentions := def.Header
		if def == d.home {
			mentions = def.Mentions
		}
		if d.own[def] {
			def.Imports = d.imports(mentions)
		}
		parts = append(parts, check.Part{Def: def, Body: def == d.home})
		for _, name := range slices.Sorted(maps.Keys(mentions)) {
			reach(d.defs[name])
		}
		for _, method := range methods[def.Name] {
			reach(method)
		}
	}
	reach(d.home)
	for _, name := range extra {
		reach(d.defs[name])
	}
	d.Program = check.Check(parts)
}

func (d *draft) imports(mentions check.Names) map[string]string {
	paths := map[string]string{}
	for name, qualifies := range mentions {
		if path, ok := d.packageNamed(name); ok && qualifies {
			paths[name] = path
		}
	}
	for name, def := range d.defs {
		if name[0] == '.' {
			paths[name] = def.Path
		}
	}
	return paths
}

// packageNamed returns the package that a name means, unless a local name hides it.
func (d *draft) packageNamed(name string) (path string, ok bool) {
	if def := d.defs[name]; def != nil {
		return def.Path, def.Kind == check.Import
	}
	return stdlib.PathOf(name)
}

// parent returns the n'th node around the focus, counting from 1, or nil.
func (d *draft) parent(n int) ast.Node {
	if n > len(d.enclosing) {
		return nil
	}
	return d.enclosing[len(d.enclosing)-n]
}

// locals returns the names declared inside functions and statements that the focus can see.
func (d *draft) locals() (visible []types.Object) {
	at := d.focus.Pos()
	var innermost *types.Scope
	for _, obj := range slices.Concat(slices.Collect(maps.Values(d.Info.Defs)), slices.Collect(maps.Values(d.Info.Implicits))) {
		if obj == nil || obj.Parent() == nil || obj.Parent().Parent() == d.Package.Scope() || !obj.Parent().Contains(at) {
			continue
		}
		if s := obj.Parent(); innermost == nil || depth(s) > depth(innermost) {
			innermost = s
		}
	}
	for s := innermost; s != nil && s.Parent() != d.Package.Scope(); s = s.Parent() {
		for _, name := range s.Names() {
			if _, obj := innermost.LookupParent(name, at); obj == s.Lookup(name) {
				visible = append(visible, obj)
			}
		}
	}
	return visible
}

func depth(s *types.Scope) (n int) {
	for ; s != nil; s = s.Parent() {
		n++
	}
	return n
}
