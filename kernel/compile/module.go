package compile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"searchlab"
)

// GoRelease is the language version of cells and of the library.
const GoRelease = "1.26"

// WriteLibrary writes the search packages to dir, as the module searchlab.
func WriteLibrary(dir string) error {
	return errors.Join(writeGoMod(dir), eachSource(searchlab.Library, func(name string, data []byte) error {
		return writeFile(filepath.Join(dir, name), data)
	}))
}

// writeModule writes the module that compiled cells import.
func writeModule(dir string) error {
	write := func(name string, data []byte) error { return writeFile(filepath.Join(dir, name), data) }
	return errors.Join(writeGoMod(dir), eachSource(searchlab.Child, write), eachSource(searchlab.Library, func(name string, data []byte) error {
		if strings.HasSuffix(name, ".go") {
			data = append(data, aliases(data)...)
		}
		return write(name, data)
	}))
}

func writeGoMod(dir string) error {
	return writeFile(filepath.Join(dir, "go.mod"), []byte("module searchlab\n\ngo "+GoRelease+"\n"))
}

func writeFile(name string, data []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644))
}

// eachSource visits the embedded files, tests aside.
func eachSource(files fs.FS, visit func(name string, data []byte) error) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir() || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return visit(name, data)
	})
}

var sourceSum = sync.OnceValue(func() []byte {
	sum := sha256.New()
	for _, files := range []fs.FS{searchlab.Library, searchlab.Child} {
		_ = eachSource(files, func(name string, data []byte) error { // embedded files cannot fail
			_, err := fmt.Fprintf(sum, "%s %d %s", name, len(data), data)
			return err
		})
	}
	return sum.Sum(nil)
})

// aliasPrefix exports an unexported type of the library. A variable may hold a
// value of such a type, which the program must then be able to name.
const aliasPrefix = "Carried_"

// aliases returns a declaration for each unexported type in a file.
func aliases(source []byte) (text []byte) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	for _, decl := range file.Decls {
		group, ok := decl.(*ast.GenDecl)
		if !ok || group.Tok != token.TYPE {
			continue
		}
		for _, spec := range group.Specs {
			t := spec.(*ast.TypeSpec)
			if t.Name.IsExported() || t.Name.Name == "_" {
				continue
			}
			var params, args string
			if list := t.TypeParams; list != nil {
				params = string(source[list.Pos()-file.FileStart : list.End()-file.FileStart])
				for _, field := range list.List {
					for _, name := range field.Names {
						args += name.Name + ","
					}
				}
				args = "[" + args + "]"
			}
			text = fmt.Appendf(text, "\ntype %s%s%s = %s%s\n", aliasPrefix, t.Name.Name, params, t.Name.Name, args)
		}
	}
	return text
}
