package export

import (
	"fmt"
	"go/ast"
	"go/printer"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/kernel/emit"
	"searchlab/kernel/session"
)

// A notebook is the program so far.
type notebook struct {
	names   *names
	session *session.Session
	epoch   int
	cell    int // the number of the cell being read
	parsed  map[int]*check.Parsed

	parts    []fmt.Stringer // the declarations, in order
	declared map[meaning]*declaration
	written  map[*session.Checked]bool
	runs     []int // the cells that have statements
	helpers  map[string]bool
	notes    []string
}

type text string

func (t text) String() string { return string(t) }

func read(cells []Cell, names *names) *notebook {
	n := &notebook{names: names, session: session.New(), parsed: map[int]*check.Parsed{},
		declared: map[meaning]*declaration{}, written: map[*session.Checked]bool{}, helpers: map[string]bool{}}
	for i, c := range cells {
		n.cell = i + 1
		n.add(c)
	}
	n.text() // so that the helpers' packages have their names
	return n
}

func (n *notebook) note(format string, args ...any) {
	n.notes = append(n.notes, fmt.Sprintf("Cell %d ", n.cell)+fmt.Sprintf(format, args...))
}

func (n *notebook) add(c Cell) {
	plan, err := n.session.Prepare(cell.Cell{Source: n.takeMagics(c.Source), Number: n.cell})
	if err != nil {
		n.note("is left out: %s", err.Message)
		return
	}
	defer n.session.Finish(plan, len(plan.Steps))
	n.parsed[n.cell] = plan.Parsed
	for name := range plan.Body.Mentions {
		n.names.seen[name] = true
	}
	// A change to one definition may change what others mean, so all are looked at.
	defs := n.session.Defs()
	slices.SortStableFunc(defs, func(a, b *check.Def) int { return int(a.Decl.Pos() - b.Decl.Pos()) })
	for _, def := range defs {
		if def.Kind != check.Import && def.Kind != check.Var && !def.IsBlank() {
			n.define(n.session.Lookup(def.Name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(plan.Replaced)) {
		if old := plan.Replaced[name]; old.Kind != check.Var {
			n.define(old)
		}
	}
	n.retire()
	if c.Fatal {
		n.note("did not end in the notebook, so its statements are left out")
	} else if len(plan.Steps) > 0 {
		n.addSteps(plan)
	}
}

// takeMagics carries out the commands that matter to a program, and returns the cell's code.
func (n *notebook) takeMagics(source string) string {
	magics, code := cell.CutMagics(source)
	for _, magic := range magics {
		switch magic.Name {
		case "%reset":
			n.session, n.epoch = session.New(), n.epoch+1
		case "%forget":
			n.session.Forget(magic.Arguments)
		}
	}
	return code
}

func (n *notebook) copier(def *session.Checked) *emit.Copier {
	var name func(types.Object) string
	typeText := func(t types.Type) string { return emit.TypeText(t, name) }
	name = func(object types.Object) string {
		v, isVar := object.(*types.Var)
		switch {
		case object.Pkg() == nil:
			n.names.reserved[object.Name()] = n.names.reserved[object.Name()] || object.Parent() == types.Universe
			return ""
		case check.IsImported(object):
			if object.Parent() != object.Pkg().Scope() {
				return ""
			}
			return n.packageOf(object.Pkg(), def.Def) + "." + object.Name()
		case isVar && v.Embedded():
			return embeddedName(v, name)
		case !def.IsTopLevel(object):
			return ""
		}
		m := meaningOf(object, n.epoch)
		spelled := n.names.of(m, n.cell)
		if isVar && n.declared[m] == nil {
			n.declared[m] = &declaration{}
			n.parts = append(n.parts, text(fmt.Sprintf("var %s %s", spelled, typeText(v.Type()))))
		}
		return spelled
	}
	return &emit.Copier{Info: def.Program.Info, Name: name, Type: typeText}
}

// embeddedName returns the name of an embedded field, which follows that of its type.
func embeddedName(field *types.Var, name func(types.Object) string) string {
	t := field.Type()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if declared, ok := t.(interface{ Obj() *types.TypeName }); ok && check.DefName(declared.Obj()) != "" {
		return name(declared.Obj())
	}
	return ""
}

func (n *notebook) packageOf(pkg *types.Package, def *check.Def) string {
	for _, name := range slices.Sorted(maps.Keys(def.Imports)) {
		if def.Imports[name] == pkg.Path() && token.IsIdentifier(name) {
			return n.names.pkg(pkg.Path(), name)
		}
	}
	return n.names.pkg(pkg.Path(), pkg.Name())
}

// print returns a copied declaration with the comments of the cell that lie in it.
func (n *notebook) print(decl ast.Node, cell int, at token.Pos) string {
	var comments []*ast.CommentGroup
	for _, group := range n.parsed[cell].Comments(at) {
		if list := slices.DeleteFunc(slices.Clone(group.List), isLineDirective); len(list) > 0 {
			comments = append(comments, &ast.CommentGroup{List: list})
		}
	}
	var printed strings.Builder
	_ = printer.Fprint(&printed, check.Fset, &printer.CommentedNode{Node: decl, Comments: comments}) // a Builder cannot fail
	return printed.String()
}

func isLineDirective(c *ast.Comment) bool { return strings.HasPrefix(c.Text, "/*line ") }

func (n *notebook) addSteps(plan *session.Plan) {
	steps := n.copier(plan.Body).Steps(plan.Steps)
	if last := len(steps) - 1; plan.Result != nil {
		steps[last] = n.displayed(steps[last], plan)
	}
	at := plan.Steps[0].Pos()
	file := check.Fset.File(at)
	body := &ast.BlockStmt{List: steps}
	decl := &ast.FuncDecl{Name: ast.NewIdent(n.cellFunction(n.cell)), Type: &ast.FuncType{Params: &ast.FieldList{}}, Body: body}
	if len(plan.Statements) > 0 {
		// Blanks stand where the declarations were, so the function starts at the file's start.
		decl.Type.Func, body.Lbrace, body.Rbrace = file.Pos(0), file.Pos(1), file.Pos(file.Size())
		decl.Name.NamePos = body.Lbrace
	}
	n.parts, n.runs = append(n.parts, text(tidy(n.print(decl, n.cell, decl.Pos())))), append(n.runs, n.cell)
}

// tidy removes the blank lines at the ends of a function's body.
func tidy(function string) string {
	head, body, _ := strings.Cut(strings.TrimSuffix(function, "}"), "{")
	return head + "{\n" + strings.TrimSpace(body) + "\n}"
}

func (n *notebook) cellFunction(number int) string {
	name := fmt.Sprint("cell", number)
	n.names.reserved[name] = true
	return name
}

// displayed returns the last step as a call that prints its values.
func (n *notebook) displayed(step ast.Stmt, plan *session.Plan) ast.Stmt {
	helper := "display"
	if plan.ResultEndsInError() {
		helper = "displayCall"
	}
	value := emit.ValueOf(step)
	n.helpers["display"], n.helpers[helper] = true, true
	return &ast.ExprStmt{X: &ast.CallExpr{Fun: emit.Text(step.Pos(), helper), Lparen: step.Pos(), Args: []ast.Expr{value}}}
}

// text returns all the program's declarations.
func (n *notebook) text() string {
	var parts []string
	for _, part := range n.parts {
		parts = append(parts, part.String())
	}
	main := "func main() {\n"
	for _, number := range n.runs {
		main += fmt.Sprintf("runCell(%d, %s)\n", number, n.cellFunction(number))
	}
	parts = append(parts, main+"}", n.qualify(helpers["runCell"]))
	for _, name := range slices.Sorted(maps.Keys(n.helpers)) {
		parts = append(parts, n.qualify(helpers[name]))
	}
	return strings.Join(parts, "\n\n") + "\n"
}
