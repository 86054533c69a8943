package stdlib

import (
	"embed"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"path"
	"runtime"
	"strings"
	"sync"

	"searchlab"
	"searchlab/stdlib/bind"
)

// Fset holds the positions of everything that [Import] and [Source] return.
var Fset = token.NewFileSet()

//go:embed shim/*/shim.go shim/*/*/shim.go shim/*/*/*/shim.go
var shims embed.FS

// A unit is a package whose declarations are checked.
type unit struct {
	types     *types.Package
	functions map[string]*function // those with a body, by "F" or "Type.Method"
}

// An importer holds the units loaded so far. Its lock also covers their scopes,
// which grow when a body is checked.
type importer struct {
	sync.Mutex
	units map[string]*unit
}

var loaded = importer{units: map[string]*unit{}}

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
	return loaded.Import(path)
}

func unknownPackage(importPath string) error {
	if known, ok := PathOf(strings.ToLower(path.Base(importPath))); ok {
		return fmt.Errorf("package %s is not available in a notebook; did you mean %q?", importPath, known)
	}
	return fmt.Errorf("package %s is not available in a notebook, which has the search packages and the common standard ones", importPath)
}

// Import implements types.Importer, for a caller that holds the lock.
func (im *importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if bind.Packages[path] == nil && !inLibrary(path) {
		// The library's compiled function bodies may use any package.
		empty := types.NewPackage(path, path[strings.LastIndex(path, "/")+1:])
		empty.MarkComplete()
		return empty, nil
	}
	u, err := im.load(path)
	if err != nil {
		return nil, err
	}
	return u.types, nil
}

func (im *importer) load(path string) (*unit, error) {
	if u := im.units[path]; u != nil {
		return u, nil
	}
	files, err := parsePackage(path)
	if err != nil {
		return nil, err
	}
	config := types.Config{Importer: im, IgnoreFuncBodies: true, Sizes: types.SizesFor("gc", runtime.GOARCH)}
	pkg, err := config.Check(path, Fset, files, nil)
	if err != nil {
		return nil, fmt.Errorf("loading %s: %w", path, err)
	}
	im.units[path] = &unit{pkg, indexFunctions(files)}
	return im.units[path], nil
}

// declarationsFile ends the name under which generated declarations are parsed.
const declarationsFile = "/(declarations)"

// A file is source text, with the name that its positions show.
type file struct {
	name string
	text []byte
}

func parsePackage(path string) ([]*ast.File, error) {
	read := standardFiles
	if inLibrary(path) {
		read = libraryFiles
	}
	files, err := read(path)
	if err != nil {
		return nil, err
	}
	trees := make([]*ast.File, len(files))
	for i, f := range files {
		if trees[i], err = parser.ParseFile(Fset, f.name, f.text, parser.SkipObjectResolution); err != nil {
			return nil, err
		}
	}
	return trees, nil
}

// standardFiles returns a package's generated declarations, and its shim if it has one.
func standardFiles(path string) ([]file, error) {
	pkg := bind.Packages[path]
	if pkg == nil {
		return nil, unknownPackage(path)
	}
	files := []file{{path + declarationsFile, []byte(pkg.Declarations + platformConstants(path))}}
	if text, err := shims.ReadFile("shim/" + path + "/shim.go"); err == nil {
		files = append(files, file{path + "/shim.go", text})
	}
	return files, nil
}

// libraryFiles returns the files of a search package under the build tag "interpreted".
func libraryFiles(importPath string) ([]file, error) {
	dir := strings.TrimPrefix(importPath, "searchlab/")
	entries, err := searchlab.Library.ReadDir(dir)
	if err != nil {
		return nil, unknownPackage(importPath)
	}
	context := build.Context{
		GOOS: runtime.GOOS, GOARCH: runtime.GOARCH, Compiler: "gc",
		BuildTags: []string{"interpreted"}, ReleaseTags: build.Default.ReleaseTags,
		JoinPath: path.Join,
		OpenFile: func(name string) (io.ReadCloser, error) { return searchlab.Library.Open(name) },
	}
	var files []file
	for _, entry := range entries {
		if path.Ext(entry.Name()) != ".go" || strings.HasSuffix(entry.Name(), "_test.go") {
			continue
		}
		if match, err := context.MatchFile(dir, entry.Name()); err != nil {
			return nil, err
		} else if !match {
			continue
		}
		name := path.Join(dir, entry.Name())
		text, err := fs.ReadFile(searchlab.Library, name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name, text})
	}
	return files, nil
}
