package stdlib

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"searchlab/stdlib/bind"
)

// Fset holds the positions of everything that [Import] and [Source] return.
var Fset = token.NewFileSet()

// A unit is a package whose declarations are checked.
type unit struct {
	types     *types.Package
	functions map[string]*function // those with a body, by "F" or "Type.Method"
	err       error
}

// An importer holds the units loaded so far. Its lock also covers their scopes,
// which grow when a body is checked.
type importer struct {
	sync.Mutex
	packages map[string]*types.Package
	units    map[string]*unit
}

var loaded = importer{packages: map[string]*types.Package{}, units: map[string]*unit{}}

// Import returns the types of a package. A standard package shows only its
// exported API; see [Layout].
func Import(path string) (*types.Package, error) {
	switch {
	case path == "unsafe":
		return nil, fmt.Errorf("package unsafe is not available in a notebook")
	case path == "C":
		return nil, fmt.Errorf(`cgo (import "C") is not available in a notebook`)
	case path == nativePath || bind.Packages[path] == nil:
		return nil, unknownPackage(path)
	}
	loaded.Lock()
	defer loaded.Unlock()
	u, err := loaded.load(path)
	if err != nil {
		return nil, err
	}
	return u.types, nil
}

func unknownPackage(importPath string) error {
	if known, ok := PathOf(strings.ToLower(path.Base(importPath))); ok {
		return fmt.Errorf("package %s is not available in a notebook; did you mean %q?", importPath, known)
	}
	return fmt.Errorf("package %s is not available in a notebook, which has the search packages and the common standard ones", importPath)
}

// Import implements types.Importer. The package is empty until it is loaded.
func (im *importer) Import(importPath string) (*types.Package, error) {
	if importPath == "unsafe" {
		return types.Unsafe, nil
	}
	if im.packages[importPath] == nil {
		name := path.Base(importPath)
		if bound := bind.Packages[importPath]; bound != nil {
			name = bound.Name
		}
		im.packages[importPath] = types.NewPackage(importPath, name)
		im.packages[importPath].MarkComplete()
	}
	return im.packages[importPath], nil
}

// load checks the declarations of a package. Most of its imports are used only
// in function bodies, and stay empty until one of those is wanted.
func (im *importer) load(path string) (*unit, error) {
	u := im.units[path]
	if u == nil {
		u = &unit{}
		im.units[path] = u
		u.types, _ = im.Import(path) // it never fails
		u.err = im.check(u)
	}
	return u, u.err
}

func (im *importer) check(u *unit) error {
	files, err := parsePackage(u.types.Path())
	if err != nil {
		return err
	}
	var outlines []*ast.File
	for _, f := range files {
		if err := im.loadImports(f.outline, f.outline); err != nil {
			return err
		}
		outlines = append(outlines, f.outline)
	}
	config := &types.Config{Importer: im, IgnoreFuncBodies: true, Sizes: types.SizesFor("gc", runtime.GOARCH)}
	if err := types.NewChecker(config, Fset, u.types, nil).Files(outlines); err != nil {
		return fmt.Errorf("loading %s: %w", u.types.Path(), err)
	}
	// No one may see a package that is still to be filled.
	u.types.SetImports(slices.DeleteFunc(u.types.Imports(), func(pkg *types.Package) bool { return im.units[pkg.Path()] == nil }))
	u.functions = indexFunctions(files)
	return nil
}

// loadImports loads those imports of a file that the node mentions, not
// counting the bodies of the functions that it declares.
func (im *importer) loadImports(file *ast.File, node ast.Node) error {
	mentioned := map[string]bool{".": true}
	var body ast.Node
	ast.Inspect(node, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			body = n.Body
		case *ast.SelectorExpr:
			if x, ok := n.X.(*ast.Ident); ok {
				mentioned[x.Name] = true
			}
		}
		return n != body
	})
	for _, spec := range file.Imports {
		pkg, _ := im.Import(strings.Trim(spec.Path.Value, "\"`"))
		name := pkg.Name()
		if spec.Name != nil {
			name = spec.Name.Name
		}
		// The library's compiled code may use packages that a cell cannot.
		if mentioned[name] && (bind.Packages[pkg.Path()] != nil || inLibrary(pkg.Path())) {
			if _, err := im.load(pkg.Path()); err != nil {
				return err
			}
		}
	}
	return nil
}
