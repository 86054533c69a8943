package stdlib

import (
	"go/ast"
	"go/types"
	"strings"
)

// goVersion is the language version of the embedded source.
const goVersion = "go1.26"

// A function is a declaration whose body is checked on first use.
type function struct {
	file *file
	decl *ast.FuncDecl // from the outline until it is checked
	info *types.Info
	err  error // the body uses what only compiled code can
}

// Source returns a function "F" or a method "Type.Method" of a search package
// or a shim, to be interpreted. The Info covers that declaration alone, and
// its objects are those of [Import]. A body that uses more of the standard
// library than a cell can has no source; it runs only compiled.
func Source(path, name string) (*ast.FuncDecl, *types.Info, bool) {
	f := checkedFunction(path, name)
	if f == nil || f.err != nil {
		return nil, nil, false
	}
	return f.decl, f.info, true
}

func checkedFunction(path, name string) *function {
	loaded.Lock()
	defer loaded.Unlock()
	u, err := loaded.load(path)
	if err != nil {
		return nil
	}
	f := u.functions[name]
	if f != nil && f.info == nil && f.err == nil {
		f.info, f.err = f.check(u.types, name)
	}
	return f
}

func indexFunctions(files []*file) map[string]*function {
	functions := map[string]*function{}
	for _, file := range files {
		for _, decl := range file.outline.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && isInterpretable(decl) {
				functions[declaredName(decl)] = &function{file: file, decl: decl}
			}
		}
	}
	return functions
}

// isInterpretable reports whether decl can be called and is more than a generated declaration.
func isInterpretable(decl *ast.FuncDecl) bool {
	generated := strings.HasSuffix(Fset.File(decl.Pos()).Name(), declarationsFile)
	return !generated && decl.Body != nil && decl.Name.Name != "init" && decl.Name.Name != "_"
}

// declaredName returns "F" or "Type.Method".
func declaredName(decl *ast.FuncDecl) string {
	if decl.Recv != nil {
		for node := range ast.Preorder(decl.Recv.List[0].Type) {
			if receiver, ok := node.(*ast.Ident); ok {
				return receiver.Name + "." + decl.Name.Name
			}
		}
	}
	return decl.Name.Name
}

// lookup returns the object "Name" or "Type.Method" of a package, or nil.
func lookup(pkg *types.Package, name string) types.Object {
	name, method, isMethod := strings.Cut(name, ".")
	obj := pkg.Scope().Lookup(name)
	if isMethod && obj != nil {
		obj, _, _ = types.LookupFieldOrMethod(obj.Type(), true, pkg, method)
	}
	return obj
}

// check checks the body of f. go/types can check a lone expression but no lone
// declaration, so the body is checked as a function literal inside f's own
// scope, where it sees the receiver and the type parameters.
func (f *function) check(pkg *types.Package, name string) (_ *types.Info, err error) {
	if f.decl, err = f.file.declarationAt(f.decl.Pos()); err != nil {
		return nil, err
	}
	if err := loaded.loadImports(f.file.outline, f.decl.Body); err != nil {
		return nil, err
	}
	info := &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		Instances:    map[*ast.Ident]types.Instance{},
		FileVersions: map[*ast.File]string{f.file.whole: goVersion},
	}
	header := *f.decl.Type
	header.TypeParams = nil
	literal := &ast.FuncLit{Type: &header, Body: f.decl.Body}
	if err := types.CheckExpr(Fset, pkg, header.Params.Opening, literal, info); err != nil {
		return nil, err
	}

	// The literal has parameters of its own; put the function's in their place.
	fn := lookup(pkg, name).(*types.Func)
	own, twin := fn.Signature(), info.TypeOf(literal).(*types.Signature)
	original := map[types.Object]types.Object{}
	for i := range own.Params().Len() {
		original[twin.Params().At(i)] = own.Params().At(i)
	}
	for i := range own.Results().Len() {
		original[twin.Results().At(i)] = own.Results().At(i)
	}
	replace(info.Defs, original)
	replace(info.Uses, original)
	replace(info.Implicits, original)

	info.Defs[f.decl.Name] = fn
	if f.decl.Recv != nil && len(f.decl.Recv.List[0].Names) > 0 {
		info.Defs[f.decl.Recv.List[0].Names[0]] = own.Recv()
	}
	return info, nil
}

func replace[K comparable](objects map[K]types.Object, by map[types.Object]types.Object) {
	for key, obj := range objects {
		if other, ok := by[obj]; ok {
			objects[key] = other
		}
	}
}
