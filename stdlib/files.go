package stdlib

import (
	"embed"
	"go/ast"
	"go/build"
	"go/parser"
	"io"
	"io/fs"
	"path"
	"runtime"
	"strings"

	"searchlab"
	"searchlab/stdlib/bind"
)

//go:embed shim/*/shim.go shim/*/*/shim.go shim/*/*/*/shim.go
var shims embed.FS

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
