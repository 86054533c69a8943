package compile

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/printer"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"searchlab/kernel/check"
	"searchlab/kernel/emit"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
)

// A Program is a cell written as a main package.
type Program struct {
	Source string

	cell    *Cell
	files   []*token.File // line directives name them by their indexes
	pins    []any
	origins []*origin // those whose values answer
}

// Names that the program makes up start with an underscore, and so meet none of the user's.
const (
	childPath     = "searchlab/kernel/compile/child"
	cellFunction  = "_cell"
	userMain      = "_main"
	literalPrefix = "_literal"
	binderPrefix  = "_bind"
	filePrefix    = "cell"
)

// standIns are the library's functions and variables that package child replaces.
var standIns = map[string]string{
	"fmt.Print": "Print", "fmt.Printf": "Printf", "fmt.Println": "Println",
	"os.Stdout": "Stdout", "os.Stderr": "Stderr", "os.Exit": "Exit", "os.Open": "Open", "os.ReadFile": "ReadFile",
	"time.Sleep": "Sleep",
}

type writer struct {
	*Program
	text    strings.Builder
	imports map[string]*types.Package // by path; nil for one that has no error values to pin
	leaves  map[string]bool
}

// Program writes the cell as a program. It reads no data, so the cell may be running.
func (c *Cell) Program() (_ *Program, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("its program could not be written: %v", p)
		}
	}()
	w := &writer{Program: &Program{cell: c, origins: c.keptOrigins()}, imports: map[string]*types.Package{}, leaves: map[string]bool{}}
	for _, def := range c.defs {
		w.print(w.copier(def).Copy(def.Decl), def.Decl.Pos())
	}
	for _, def := range c.stubbed() {
		stub := *def.Decl.(*ast.FuncDecl)
		stub.Body = nil
		copied := w.copier(def).Copy(&stub).(*ast.FuncDecl)
		copied.Body = block(emit.Statement(token.NoPos, fmt.Sprintf("_child.GiveBack(%q); for {}", "it calls "+def.Name)))
		w.print(copied, stub.Pos())
	}
	for _, f := range c.functions.list {
		w.declareFunction(f)
	}
	for i := range w.origins {
		w.declareBinder(i)
	}
	w.declareCell()
	w.text.WriteString("//line program:1\n")
	w.declareMain()

	head := "package main\nimport _child " + strconv.Quote(childPath) + "\n"
	for _, path := range slices.Sorted(maps.Keys(w.imports)) {
		if strings.Contains(w.text.String(), packageName(path)+".") { // a declaration's type may have been dropped
			head += fmt.Sprintf("import %s %q\n", packageName(path), path)
		}
	}
	w.Source = head + placeDirectives(w.text.String())
	return w.Program, nil
}

func block(statements ...ast.Stmt) *ast.BlockStmt { return &ast.BlockStmt{List: statements} }

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(&w.text, format, args...) }

var lineDirective = regexp.MustCompile(`(?m)^//line cell -?\d+:`)

// print writes a declaration whose source is in the file of pos.
func (w *writer) print(decl ast.Node, pos token.Pos) {
	var text strings.Builder
	_ = (&printer.Config{Mode: printer.SourcePos | printer.RawFormat}).Fprint(&text, check.Fset, decl) // a Builder cannot fail
	w.printf("%s\n", lineDirective.ReplaceAllString(text.String(), "//line "+w.fileName(pos)+":"))
}

// fileName returns what line directives call the file of pos.
func (w *writer) fileName(pos token.Pos) string {
	file := check.Fset.File(pos)
	if !slices.Contains(w.files, file) {
		w.files = append(w.files, file)
	}
	return fmt.Sprint(filePrefix, slices.Index(w.files, file))
}

func (w *writer) copier(def *session.Checked) *emit.Copier {
	return (&editor{writer: w, def: def}).copier()
}

func packageName(path string) string { return "_" + strings.ReplaceAll(path, "/", "_") }

func (w *writer) typeText(t types.Type) string { return emit.TypeText(t, w.name) }

func (w *writer) variableName(v *variable) string {
	return fmt.Sprintf("_%d_%s", slices.Index(w.cell.variables, v), v.name)
}

func (w *writer) name(object types.Object) string {
	if v, ok := object.(*types.Var); ok && w.cell.byObject[v] != nil {
		return w.variableName(w.cell.byObject[v])
	}
	if _, ok := object.(*types.Builtin); ok && strings.HasPrefix(object.Name(), "print") {
		return "_child.Builtin" + object.Name()
	}
	if check.DefName(object) == "main" {
		return userMain
	}
	if !check.IsImported(object) || object.Parent() != object.Pkg().Scope() {
		return ""
	}
	if standIn := standIns[qualified(object)]; standIn != "" {
		return "_child." + standIn
	}
	path, name := object.Pkg().Path(), object.Name()
	w.imports[path] = object.Pkg()
	if _, ok := object.(*types.Func); ok && path == "log" {
		return "_logger." + name
	}
	if !object.Exported() {
		name = aliasPrefix + name
	}
	return packageName(path) + "." + name
}

// functionName returns the name of the one value that stands for f everywhere.
func (w *writer) functionName(f *function) string {
	switch {
	case f.literal != nil:
		return fmt.Sprint(literalPrefix, f.index)
	case f.args != nil || f.object.Signature().Recv() != nil || f.object.Pkg().Path() == "log":
		return fmt.Sprint("_function", f.index)
	}
	return cmp.Or(w.name(f.object), f.object.Name())
}

// argumentName returns the alias for a type argument of the function that made a closure.
func (w *writer) argumentName(f *function, i int) string {
	return fmt.Sprint(w.functionName(f), "_", i)
}

// declareFunction gives a function value an address of its own. A literal left in
// place would get one for each copy that inlining makes.
func (w *writer) declareFunction(f *function) {
	name := w.functionName(f)
	if f.receiver != nil {
		w.declareMethodValue(f)
		return
	}
	if f.literal != nil {
		for i, arg := range f.args {
			w.printf("type %s = %s\n", w.argumentName(f, i), w.typeText(arg))
		}
		literal := (&editor{w, f.within, f}).copier().Copy(f.literal).(*ast.FuncLit)
		w.print(&ast.FuncDecl{Name: emit.Text(literal.Pos(), name), Type: literal.Type, Body: literal.Body}, literal.Pos())
		return
	}
	value := cmp.Or(w.name(f.object), f.object.Name())
	if receiver := f.object.Signature().Recv(); receiver != nil {
		value = "(" + w.typeText(cmp.Or(f.owner, receiver.Type())) + ")." + value
	}
	if f.args != nil {
		value += "[" + join(f.args, w.typeText) + "]"
	}
	if value != name {
		w.printf("var %s = %s\n", name, value)
	}
}

func join[T any](items []T, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, ", ")
}

// declareCell writes the statements, which count their progress as the interpreter's do.
func (w *writer) declareCell() {
	plan, body := w.cell.plan, block()
	steps := w.copier(plan.Body).Steps(plan.Steps)
	for i, step := range steps {
		last := i == len(steps)-1
		if last && plan.Result != nil {
			step = w.keepResult(step)
		}
		body.List = append(body.List, step)
		if last || slices.ContainsFunc(plan.Declared, func(v session.Declared) bool { return v.Step == i }) {
			body.List = append(body.List, emit.Statement(token.NoPos, fmt.Sprint("_child.Progress = ", i+1)))
		}
	}
	// Without positions, the printer would put a short function on one line.
	file := check.Fset.File(plan.Steps[0].Pos())
	body.Lbrace, body.Rbrace = file.Pos(0), file.Pos(file.Size())
	header := &ast.FuncType{Func: body.Lbrace, Params: &ast.FieldList{}}
	w.print(&ast.FuncDecl{Name: ast.NewIdent(cellFunction), Type: header, Body: body}, body.Lbrace)
}

func (w *writer) keepResult(step ast.Stmt) ast.Stmt {
	results := emit.Text(step.Pos(), join(w.cell.results, w.variableName))
	return &ast.AssignStmt{Lhs: []ast.Expr{results}, Tok: token.ASSIGN, Rhs: []ast.Expr{emit.ValueOf(step)}}
}

func (w *writer) declareMain() {
	c := w.cell
	for _, v := range c.variables {
		w.printf("var %s %s\n", w.variableName(v), w.typeText(v.typ))
	}
	if w.imports["log"] != nil {
		w.printf("var _logger = _child.Logger{Output: _log.New(_child.Stderr, %q, %d).Output}\n", logger().Prefix(), logger().Flags())
	}
	w.printf("func main() { _child.Main(&_child.Program{Cell: %s,\n", cellFunction)
	w.printf("Variables: _child.List{%s},\n", join(c.variables, func(v *variable) string { return "&" + w.variableName(v) }))
	w.printf("Names: _child.Texts{%s},\n", join(c.variables, func(v *variable) string { return strconv.Quote(c.title(v)) }))
	w.printf("Unset: _child.Numbers{%s},\n", join(c.variables, func(v *variable) string { return strconv.Itoa(v.setAfter) }))
	w.printf("Funcs: _child.List{%s},\n", join(c.functions.list, w.functionName))
	w.printf("Types: _child.List{%s},\n", join(c.held, w.heldType))
	w.printf("Pins: _child.List{%s},\n", strings.Join(w.pinErrors(), ", "))
	if len(w.origins) > 0 {
		w.printf("Ask: _child.Ask,\n")
	}
	w.printf("HasDeadlines: %t}) }\n", w.imports["context"] != nil)
}

func (w *writer) heldType(t heldType) string {
	if t.sample == nil {
		return "(*" + w.typeText(t.typ) + ")(nil)"
	}
	if _, ok := w.imports[t.sample.path]; !ok {
		w.imports[t.sample.path] = nil
	}
	return "_child.PointerTo(" + packageName(t.sample.path) + "." + t.sample.call + ")"
}

// pinErrors returns the error values of the imported packages, which cells compare with ==.
func (w *writer) pinErrors() (names []string) {
	for _, path := range slices.Sorted(maps.Keys(w.imports)) {
		if w.imports[path] == nil {
			continue
		}
		scope := w.imports[path].Scope()
		for _, name := range scope.Names() {
			if !isErrorValue(scope.Lookup(name)) {
				continue
			}
			if value, ok := rt.Override(path, name); ok {
				names, w.pins = append(names, packageName(path)+"."+name), append(w.pins, value.Interface())
			}
		}
	}
	return names
}
