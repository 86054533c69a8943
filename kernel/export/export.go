// Package export turns a notebook's cells into an ordinary Go module.
//
// Each cell's statements become a function, and its variables and definitions
// belong to the package. A name that changes its type gets a name for each meaning,
// and a redefined function a version for each stretch of cells.
package export

import (
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/kernel/check"
	"searchlab/kernel/compile"
)

// A Cell is a code cell.
type Cell struct {
	Source string
	// Fatal tells that its statements would end or hang a program, as endless recursion does.
	Fatal bool
}

// Module writes the cells to dir, which must be new or empty, as a module whose
// program prints what the cells print and the plain text of their results. It
// needs nothing but Go to build. The notes tell where it differs from the notebook.
func Module(dir string, cells []Cell) (notes []string, err error) {
	if entries, err := os.ReadDir(dir); len(entries) > 0 {
		return nil, fmt.Errorf("%s is not empty", dir)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// The first reading learns which names are taken, and which meaning of each is the last.
	names := newNames()
	read(cells, names)
	names.settle()
	n := read(cells, names)
	source, imports, err := n.source()
	if err != nil {
		return nil, err
	}
	goMod := "module notebook\n\ngo " + compile.GoRelease + "\n"
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(imports, func(path string) bool { return strings.HasPrefix(path, "searchlab/") }) {
		goMod += "\nrequire searchlab v0.0.0\n\nreplace searchlab => ./searchlab\n"
		err = compile.WriteLibrary(filepath.Join(dir, "searchlab"))
	}
	return append(n.notes, verify(source)...), errors.Join(err,
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte(goMod), 0o644),
		os.WriteFile(filepath.Join(dir, "main.go"), source, 0o644))
}

// source returns main.go and the paths that it imports.
func (n *notebook) source() (source []byte, imports []string, err error) {
	body := n.text()
	file, err := parser.ParseFile(token.NewFileSet(), "main.go", "package main\n"+body, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil, fmt.Errorf("the exported program is not valid Go, which is a fault in searchlab: %w", err)
	}
	mentions := check.Mentions(file)
	groups := map[bool]string{}
	for _, path := range slices.Sorted(maps.Keys(n.names.packages)) {
		name := n.names.packages[path]
		if !mentions[name] {
			continue
		}
		if imports = append(imports, path); name == filepath.Base(strings.TrimSuffix(path, "/v2")) {
			name = ""
		}
		groups[strings.HasPrefix(path, "searchlab/")] += fmt.Sprintf("%s %q\n", name, path)
	}
	source, err = format.Source(fmt.Appendf(nil, "// This program was exported from a searchlab notebook.\npackage main\n\nimport (\n%s\n%s)\n\n%s",
		groups[false], groups[true], body))
	return source, imports, err
}

// verify returns a note if the program will not build.
func verify(source []byte) []string {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "main.go", source, parser.SkipObjectResolution)
	if err == nil {
		_, err = (&types.Config{Importer: check.Importer{}}).Check(check.MainPath, fset, []*ast.File{file}, nil)
	}
	if err != nil {
		return []string{"The program needs an edit before it builds: " + err.Error()}
	}
	return nil
}
