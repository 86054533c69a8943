package export

import (
	"fmt"
	"go/ast"
	"go/printer"
	"go/types"
	"slices"
	"strings"

	"searchlab/kernel/check"
	"searchlab/kernel/emit"
	"searchlab/kernel/session"
)

// A declaration is the source of one meaning. Only a function has several versions.
type declaration struct {
	notebook *notebook
	meaning  meaning
	versions []version
	since    int // the cell in which it first ran
	// plainly, if not empty, is the statement by which a method does what a library does without it.
	plainly string
	retired bool // the method is not its type's at present
}

// A version is a definition as it was from one cell on. Without decl, it is a method's absence.
type version struct {
	from   int // the cell in which it took effect
	origin *check.Def
	decl   ast.Node
	text   string
}

// define adds a definition, unless it is stale or the program has it already.
func (n *notebook) define(def *session.Checked) {
	if n.written[def] || n.session.Verify(def) != nil {
		return
	}
	n.written[def] = true
	for name := range def.Mentions {
		n.names.seen[name] = true
	}
	m := meaningOf(def.Object(), n.epoch)
	d := n.declared[m]
	if d != nil && def.Kind != check.Func && def.Kind != check.Method {
		return
	}
	copier := n.copier(def)
	v := version{from: n.cell, origin: def.Def, decl: copier.Copy(def.Decl)}
	switch decl := v.decl.(type) {
	case *ast.FuncDecl:
		decl.Doc = def.Decl.(*ast.FuncDecl).Doc
	case *ast.GenDecl:
		if decl.Doc = def.Decl.(*ast.GenDecl).Doc; len(decl.Specs) > 1 {
			v.decl = constant(def, decl, copier)
		}
	}
	v.text = n.print(v.decl, def.Cell, def.Decl.Pos())
	if d == nil {
		d = &declaration{notebook: n, meaning: m, since: n.cell}
		n.declared[m], n.parts = d, append(n.parts, d)
		if def.Kind == check.Method {
			n.introduce(d, def, copier)
		}
	}
	d.retired = false
	// A version that no statement has met is of no use.
	d.versions = slices.DeleteFunc(d.versions, func(old version) bool { return !n.hasRunSince(old.from) })
	if len(d.versions) == 0 || d.versions[len(d.versions)-1].text != v.text {
		d.versions = append(d.versions, v)
	}
}

func (n *notebook) hasRunSince(cell int) bool {
	return len(n.runs) > 0 && n.runs[len(n.runs)-1] >= cell
}

// constant returns a member of a group on its own, with its value in place of iota.
func constant(def *session.Checked, group *ast.GenDecl, copier *emit.Copier) ast.Node {
	name, value := group.Specs[len(group.Specs)-1].(*ast.ValueSpec).Names[0].Name, emit.ConstantText(def.Object().(*types.Const), copier.Type)
	return &ast.GenDecl{Tok: group.Tok, Specs: []ast.Spec{&ast.ValueSpec{Names: []*ast.Ident{ast.NewIdent(name)}, Values: []ast.Expr{ast.NewIdent(value)}}}}
}

// String returns the source. A function with several versions chooses by the cell that is running.
func (d *declaration) String() string {
	if len(d.versions) == 1 {
		return d.versions[0].text
	}
	var latest *ast.FuncDecl
	for _, v := range d.versions {
		if v.decl != nil {
			latest = v.decl.(*ast.FuncDecl)
		}
	}
	header, call := forwarding(latest)
	source := fmt.Sprintf("// %s is defined anew as the notebook goes on.\n%s {\nswitch {\n", latest.Name.Name, header)
	var versions string
	for i, v := range d.versions {
		statement := d.plainly
		if v.decl != nil {
			renamed := *v.decl.(*ast.FuncDecl)
			renamed.Name = emit.Text(renamed.Name.Pos(), fmt.Sprint(latest.Name.Name, "_from", v.from))
			versions += "\n\n" + d.notebook.print(&renamed, v.origin.Cell, v.origin.Decl.Pos())
			statement = call(renamed.Name.Name)
		}
		label := "default"
		if i+1 < len(d.versions) {
			label = fmt.Sprint("case cellNumber < ", d.versions[i+1].from)
		}
		source += fmt.Sprintf("%s:\n%s\n", label, statement)
	}
	return source + "}\n}" + versions
}

// forwarding returns the header of a function like f, and makes the statement
// that passes its parameters on to another.
func forwarding(f *ast.FuncDecl) (header string, call func(name string) string) {
	var params, args, typeArgs []string
	for _, field := range f.Type.Params.List {
		for range max(len(field.Names), 1) {
			name := fmt.Sprint("arg", len(params)+1)
			params = append(params, name+" "+source(field.Type))
			if _, variadic := field.Type.(*ast.Ellipsis); variadic {
				name += "..."
			}
			args = append(args, name)
		}
	}
	var receiver, prefix, typeParams, instance, results string
	if f.Recv != nil {
		receiver, prefix = "(receiver "+source(f.Recv.List[0].Type)+") ", "receiver."
	}
	if f.Type.TypeParams != nil {
		for _, field := range f.Type.TypeParams.List {
			for _, name := range field.Names {
				typeArgs, typeParams = append(typeArgs, name.Name), typeParams+name.Name+" "+source(field.Type)+","
			}
		}
		typeParams, instance = "["+typeParams+"]", "["+strings.Join(typeArgs, ", ")+"]"
	}
	if f.Type.Results != nil {
		for _, field := range f.Type.Results.List {
			results += strings.Repeat(source(field.Type)+",", max(len(field.Names), 1))
		}
	}
	if results != "" {
		results, prefix = "("+strings.TrimSuffix(results, ",")+")", "return "+prefix
	}
	header = fmt.Sprintf("func %s%s%s(%s) %s", receiver, f.Name.Name, typeParams, strings.Join(params, ", "), results)
	return header, func(name string) string { return prefix + name + instance + "(" + strings.Join(args, ", ") + ")" }
}

func source(e ast.Expr) string {
	var text strings.Builder
	_ = printer.Fprint(&text, check.Fset, e) // a Builder cannot fail
	return text.String()
}
