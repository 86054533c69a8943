// Package check parses cells and type-checks them with go/types.
//
// A cell is taken apart into definitions and statements. Any set of definitions
// can then be checked as a program, each with its own imports.
package check

import (
	"errors"
	"go/ast"
	"go/scanner"
	"go/token"
	"strconv"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/stdlib"
)

// A Parsed is a cell taken apart.
type Parsed struct {
	Cell cell.Cell
	// Defs holds the imports, constants, types, functions and methods. Of two with one name, the later is kept.
	Defs []*Def
	// Statements holds the statements and variable declarations, one variable specification each.
	Statements []ast.Stmt
	// Inits holds the bodies of the init functions.
	Inits []*ast.FuncLit
	// Quiet tells that the cell ends in a semicolon, and so shows no result.
	Quiet bool

	files []*ast.File
}

// Parse takes a cell apart. After a syntax error, it also returns what it could make out.
func Parse(c cell.Cell) (*Parsed, *cell.Error) {
	c.Source = strings.TrimPrefix(c.Source, "\uFEFF")
	h := split(c.Source)
	p := &Parsed{Cell: c, Quiet: h.quiet}
	var mistakes []Mistake
	parse := func(prefix, text, suffix string) []ast.Decl {
		file, err := parseFile(c, prefix, text, suffix)
		p.files = append(p.files, file)
		var list scanner.ErrorList
		errors.As(err, &list)
		for _, e := range list {
			if e.Msg != "imports must appear before other declarations" {
				place := placeIn(c, e.Pos)
				mistakes = append(mistakes, Mistake{Place: place, Message: "syntax error: " + e.Msg, Hint: adviseOnSyntax(place.Text())})
				break // later ones only follow from it
			}
		}
		return file.Decls
	}
	if h.declarations != "" {
		for _, decl := range parse("", h.declarations, "\n") {
			mistakes = append(mistakes, p.declare(decl)...)
		}
	}
	for _, decl := range parse("func _(){", h.statements, "\n}") {
		if f, ok := decl.(*ast.FuncDecl); ok && f.Body != nil {
			p.addStatements(f.Body.List)
		}
	}
	if len(mistakes) > 0 {
		return p, Report(mistakes)
	}
	return p, nil
}

// Discard releases the positions of a cell that will not be kept.
func (p *Parsed) Discard() {
	for _, file := range p.files {
		forget(file)
	}
}

func (p *Parsed) addStatements(list []ast.Stmt) {
	for _, s := range list {
		switch s := s.(type) {
		case *ast.EmptyStmt:
		case *ast.DeclStmt:
			for _, spec := range s.Decl.(*ast.GenDecl).Specs {
				p.Statements = append(p.Statements, &ast.DeclStmt{Decl: single(s.Decl.(*ast.GenDecl), spec)})
			}
		default:
			p.Statements = append(p.Statements, s)
		}
	}
}

// single returns the declaration of one specification of a group.
func single(group *ast.GenDecl, spec ast.Spec) *ast.GenDecl {
	if !group.Lparen.IsValid() {
		return group
	}
	return &ast.GenDecl{TokPos: spec.Pos(), Tok: group.Tok, Specs: []ast.Spec{spec}}
}

func (p *Parsed) add(kind Kind, name string, decl ast.Decl, extent ast.Node) *Def {
	if name == "_" || strings.HasSuffix(name, "._") {
		name = "_" + strconv.Itoa(int(decl.Pos())) + "?"
	}
	def := NewDef(kind, name, p.Cell.Number, decl, extent)
	for i, earlier := range p.Defs {
		if earlier.Name == name {
			p.Defs[i] = def
			return def
		}
	}
	p.Defs = append(p.Defs, def)
	return def
}

func (p *Parsed) declare(decl ast.Decl) (mistakes []Mistake) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		switch name := decl.Name.Name; {
		case decl.Body == nil:
			return []Mistake{mistakeAt(decl.Name.Pos(), "missing function body")}
		case decl.Recv != nil && len(decl.Recv.List) > 0:
			p.add(Method, BaseName(decl.Recv.List[0].Type)+"."+name, decl, decl)
		case name == "init":
			p.Inits = append(p.Inits, &ast.FuncLit{Type: decl.Type, Body: decl.Body})
		default:
			p.add(Func, name, decl, decl)
		}
	case *ast.GenDecl:
		if decl.Tok == token.CONST {
			return p.declareConstants(decl)
		}
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				p.add(Type, spec.Name.Name, single(decl, spec), spec)
			case *ast.ImportSpec:
				mistakes = append(mistakes, p.declareImport(decl, spec)...)
			}
		}
	}
	return mistakes
}

func mistakeAt(pos token.Pos, message string) Mistake {
	place, _ := PlaceOf(pos)
	return Mistake{Place: place, Message: message}
}

func (p *Parsed) declareImport(group *ast.GenDecl, spec *ast.ImportSpec) []Mistake {
	path, _ := strconv.Unquote(spec.Path.Value)
	pkg, err := stdlib.Import(path)
	if err != nil {
		return []Mistake{mistakeAt(spec.Path.Pos(), err.Error())}
	}
	name := pkg.Name()
	if spec.Name != nil {
		name = spec.Name.Name
	}
	if name == "." {
		name += path
	}
	p.add(Import, name, single(group, spec), spec).Path = path
	return nil
}

// declareConstants gives each constant of a group a declaration of its own, so
// that each can be replaced alone. Blank constants before it keep its iota.
func (p *Parsed) declareConstants(group *ast.GenDecl) (mistakes []Mistake) {
	var pattern *ast.ValueSpec // the last specification with values
	var blanks []ast.Spec
	for _, spec := range group.Specs {
		spec := spec.(*ast.ValueSpec)
		if len(spec.Values) > 0 || spec.Type != nil || pattern == nil {
			pattern = spec
		}
		if len(pattern.Values) != len(spec.Names) {
			return []Mistake{mistakeAt(spec.Pos(), "each constant needs one value")}
		}
		for i, name := range spec.Names {
			own := &ast.ValueSpec{Doc: spec.Doc, Names: []*ast.Ident{name}, Type: pattern.Type, Values: pattern.Values[i : i+1]}
			specs := append(blanks[:len(blanks):len(blanks)], own)
			p.add(Const, name.Name, &ast.GenDecl{Doc: group.Doc, TokPos: name.Pos(), Tok: token.CONST, Specs: specs}, group)
		}
		at := spec.Pos()
		blanks = append(blanks, &ast.ValueSpec{Names: []*ast.Ident{{NamePos: at, Name: "_"}},
			Values: []ast.Expr{&ast.BasicLit{ValuePos: at, Kind: token.INT, Value: "0"}}})
	}
	return nil
}

// BaseName returns the T of a receiver type such as *T[K].
func BaseName(receiver ast.Expr) (name string) {
	for node := range ast.Preorder(receiver) {
		if id, ok := node.(*ast.Ident); ok {
			return id.Name
		}
	}
	return "_"
}

// Comments returns the comments in the half of the cell that holds pos: its declarations or its statements.
func (p *Parsed) Comments(pos token.Pos) []*ast.CommentGroup {
	for _, file := range p.files {
		if file.FileStart <= pos && pos <= file.FileEnd {
			return file.Comments
		}
	}
	return nil
}
