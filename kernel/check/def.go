package check

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
)

// A Kind is the sort of thing that a definition names.
type Kind int

// The kinds of definition.
const (
	Import Kind = iota
	Const
	Type
	Var
	Func
	Method
)

func (k Kind) String() string {
	return [...]string{"import", "constant", "type", "variable", "function", "method"}[k]
}

// A Def is the declaration of one name. Once checked, it does not change.
type Def struct {
	Kind Kind
	// Name is "T.m" for a method, and ".path" for a dot import.
	Name string
	// Cell is the number of the cell that made it.
	Cell int
	// Decl declares this name alone. A variable's has a type and no value.
	Decl ast.Decl
	// Imports maps the package names that Decl may use to their paths.
	Imports map[string]string
	// Mentions holds every name that Decl may refer to, and Header those outside a function's body.
	Mentions, Header Names
	// Path is what an import imports.
	Path string
	// Shape is the [Shape] of a variable's type when it was declared.
	Shape string

	extent ast.Node // where mistakes in it are reported
}

// NewDef returns a definition whose mistakes lie within extent.
func NewDef(kind Kind, name string, cell int, decl ast.Decl, extent ast.Node) *Def {
	d := &Def{Kind: kind, Name: name, Cell: cell, Decl: decl, Mentions: Mentions(decl), extent: extent}
	d.Header = d.Mentions
	if f, ok := decl.(*ast.FuncDecl); ok {
		d.Header = Mentions(&ast.FuncDecl{Recv: f.Recv, Name: f.Name, Type: f.Type})
	}
	return d
}

// Receiver returns the type that a method belongs to.
func (d *Def) Receiver() string {
	receiver, _, _ := strings.Cut(d.Name, ".")
	return receiver
}

// IsBlank reports whether the definition is named _, and so is checked but not kept.
func (d *Def) IsBlank() bool { return strings.HasSuffix(d.Name, "?") }

// Names is a set of identifiers. True marks one that stands before a dot, as a package name does.
type Names map[string]bool

// Mentions returns the identifiers in node, apart from those that follow a dot.
// Local names are among them, so it can only say too much.
func Mentions(node ast.Node) Names {
	names := Names{}
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.SelectorExpr:
			if x, ok := n.X.(*ast.Ident); ok {
				names[x.Name] = true
			}
			ast.Inspect(n.X, visit)
			return false
		case *ast.Ident:
			if !names.Has(n.Name) {
				names[n.Name] = false
			}
		}
		return true
	}
	ast.Inspect(node, visit)
	return names
}

// Has reports whether name is in the set.
func (n Names) Has(name string) bool {
	_, ok := n[name]
	return ok
}

// NewVar returns the definition of a variable of type t.
func NewVar(name string, cell int, t types.Type) *Def {
	imports := map[string]string{}
	text := types.TypeString(t, func(pkg *types.Package) string {
		if pkg.Path() == MainPath {
			return ""
		}
		alias := "_" + strings.NewReplacer("/", "_", ".", "_", "-", "_").Replace(pkg.Path())
		imports[alias] = pkg.Path()
		return alias
	})
	file, _ := parser.ParseFile(Fset, name, fmt.Sprintf("package main; var %s %s", name, text), parser.SkipObjectResolution)
	def := NewDef(Var, name, cell, file.Decls[0], file.Decls[0])
	def.Imports, def.Shape = imports, Shape(t)
	return def
}

// Anonymous returns a function or, for an expression, a variable that is
// checked like a definition but has no name.
func Anonymous(cell int, node ast.Node) *Def {
	name := &ast.Ident{NamePos: node.Pos(), Name: "_"}
	if body, ok := node.(*ast.BlockStmt); ok {
		return NewDef(Func, "_", cell, &ast.FuncDecl{Name: name, Type: &ast.FuncType{Func: node.Pos(), Params: &ast.FieldList{}}, Body: body}, node)
	}
	spec := &ast.ValueSpec{Names: []*ast.Ident{name}, Values: []ast.Expr{node.(ast.Expr)}}
	return NewDef(Func, "_", cell, &ast.GenDecl{TokPos: node.Pos(), Tok: token.VAR, Specs: []ast.Spec{spec}}, node)
}

// Fingerprint spells what code that uses an object relies on: its kind, its type, and a constant's value.
func Fingerprint(obj types.Object) string {
	fingerprint := fmt.Sprintf("%T %s", obj, Shape(obj.Type()))
	if c, ok := obj.(*types.Const); ok {
		fingerprint += c.Val().ExactString()
	}
	return fingerprint
}

// ParameterMark stands before the index of a type parameter in a [Shape].
const ParameterMark = "$"

// Shape spells a type together with the structure of every cell's type that it
// mentions. Types from different checks are the same type if their shapes are equal.
func Shape(t types.Type) string {
	var shape strings.Builder
	seen := map[*types.TypeName]bool{}
	var spell func(types.Type)
	tuple := func(t *types.Tuple) {
		for v := range t.Variables() {
			spell(v.Type())
		}
		shape.WriteByte(';')
	}
	spell = func(t types.Type) {
		shape.WriteByte('(')
		defer shape.WriteByte(')')
		switch t := types.Unalias(t).(type) {
		case *types.Basic:
			shape.WriteString(types.Typ[t.Kind()].Name())
		case *types.Named:
			obj := t.Origin().Obj()
			shape.WriteString(obj.Id())
			if obj.Pkg() != nil {
				shape.WriteString(obj.Pkg().Path())
			}
			for arg := range t.TypeArgs().Types() {
				spell(arg)
			}
			if obj.Pkg() != nil && obj.Pkg().Path() == MainPath && !seen[obj] {
				seen[obj] = true
				spell(t.Origin().Underlying())
			}
		case *types.TypeParam:
			fmt.Fprint(&shape, ParameterMark, t.Index())
		case *types.Struct:
			shape.WriteString("struct")
			for i := range t.NumFields() {
				fmt.Fprintf(&shape, " %s %t %q", t.Field(i).Name(), t.Field(i).Embedded(), t.Tag(i))
				spell(t.Field(i).Type())
			}
		case *types.Interface:
			shape.WriteString("interface")
			for m := range t.Methods() {
				shape.WriteString(m.Id())
				spell(m.Type())
			}
		case *types.Signature:
			fmt.Fprint(&shape, "func", t.Variadic())
			tuple(t.Params())
			tuple(t.Results())
		case *types.Map:
			shape.WriteString("map")
			spell(t.Key())
			spell(t.Elem())
		case *types.Array:
			fmt.Fprint(&shape, t.Len())
			spell(t.Elem())
		case *types.Chan:
			fmt.Fprint(&shape, "chan", t.Dir())
			spell(t.Elem())
		case *types.Slice:
			shape.WriteString("[]")
			spell(t.Elem())
		case *types.Pointer:
			shape.WriteString("*")
			spell(t.Elem())
		}
	}
	spell(t)
	return shape.String()
}
