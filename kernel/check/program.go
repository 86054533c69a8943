package check

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"searchlab/stdlib"
)

// MainPath is the path of the package that holds the cells' definitions.
const MainPath = "main"

// A Part is a definition in a program. Without Body, a function is only declared.
type Part struct {
	*Def
	Body bool
}

// A Program is a set of definitions that were checked together.
type Program struct {
	Package *types.Package
	Info    *types.Info
	// Mistakes holds what is wrong with each definition.
	Mistakes map[*Def][]Mistake
}

// Importer imports what a cell can.
type Importer struct{}

// Import implements [types.Importer].
func (Importer) Import(path string) (*types.Package, error) { return stdlib.Import(path) }

// Check type-checks the parts as package main. A mistake in one part does not stop the others.
func Check(parts []Part) *Program {
	p := &Program{
		Mistakes: map[*Def][]Mistake{},
		Info: &types.Info{
			Types:      map[ast.Expr]types.TypeAndValue{},
			Defs:       map[*ast.Ident]types.Object{},
			Uses:       map[*ast.Ident]types.Object{},
			Implicits:  map[ast.Node]types.Object{},
			Selections: map[*ast.SelectorExpr]*types.Selection{},
			Instances:  map[*ast.Ident]types.Instance{},
		},
	}
	files := make([]*ast.File, len(parts))
	for i, part := range parts {
		files[i] = part.file()
	}
	var errs []types.Error
	config := types.Config{
		Importer: Importer{},
		Sizes:    types.SizesFor("gc", runtime.GOARCH),
		Error:    func(err error) { errs = append(errs, err.(types.Error)) },
	}
	p.Package, _ = config.Check(MainPath, Fset, files, p.Info)
	for _, err := range errs {
		if !isAllowed(err.Msg) {
			p.blame(parts, err)
		}
	}
	return p
}

// file puts a definition in a file of its own, with its own imports.
func (p Part) file() *ast.File {
	at := p.extent.Pos()
	imports := &ast.GenDecl{TokPos: at, Tok: token.IMPORT}
	for _, name := range slices.Sorted(maps.Keys(p.Imports)) {
		path := &ast.BasicLit{ValuePos: at, Kind: token.STRING, Value: strconv.Quote(p.Imports[name])}
		if strings.HasPrefix(name, ".") {
			name = "."
		}
		imports.Specs = append(imports.Specs, &ast.ImportSpec{Name: &ast.Ident{NamePos: at, Name: name}, Path: path})
	}
	decl := p.Decl
	if f, ok := decl.(*ast.FuncDecl); ok && !p.Body && f.Body != nil {
		header := *f
		header.Body = &ast.BlockStmt{Lbrace: f.Body.Lbrace, Rbrace: f.Body.Rbrace,
			List: []ast.Stmt{&ast.ForStmt{For: f.Body.Lbrace, Body: &ast.BlockStmt{Lbrace: f.Body.Lbrace, Rbrace: f.Body.Lbrace}}}}
		decl = &header
	}
	return &ast.File{Package: at, Name: &ast.Ident{NamePos: at, Name: MainPath}, Decls: []ast.Decl{imports, decl},
		FileStart: at, FileEnd: p.extent.End()}
}

// isAllowed reports whether a complaint of go/types is no mistake in a notebook.
func isAllowed(message string) bool {
	first, _, _ := strings.Cut(message, "\n")
	return strings.HasPrefix(message, "\t") || // continues the complaint before it
		strings.HasPrefix(first, "declared and not used") ||
		strings.HasSuffix(first, " and not used") ||
		strings.Contains(first, "already declared through import of")
}

// blame records a mistake for the definitions that hold it.
func (p *Program) blame(parts []Part, err types.Error) {
	for _, part := range parts {
		if err.Pos < part.extent.Pos() || err.Pos > part.extent.End() {
			continue
		}
		// A variable may have a type that no cell could spell.
		if part.Kind == Var && strings.Contains(err.Msg, "not exported by package") {
			continue
		}
		m := mistakeAt(err.Pos, err.Msg)
		p.Mistakes[part.Def] = append(p.Mistakes[part.Def], m)
	}
}
