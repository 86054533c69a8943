package assist

import (
	"cmp"
	"context"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"searchlab"
	"searchlab/kernel/check"
)

// A manual holds the doc comments of a package, by "Name" or "Type.member".
type manual map[string]entry

type entry struct{ signature, text string }

// packageDoc is the key of the package's own comment.
const packageDoc = "package"

var manuals sync.Map // import path to manual

// manualOf reads the library's comments from its embedded source, and the
// standard library's from the installed Go. With none, that manual is empty.
func manualOf(importPath string) manual {
	m, ok := manuals.Load(importPath)
	if !ok {
		if dir, ours := strings.CutPrefix(importPath, "searchlab/"); ours {
			m = readManual(searchlab.Library, dir)
		} else {
			m = readManual(os.DirFS(goRoot()), "src/"+importPath)
		}
		manuals.Store(importPath, m)
	}
	return m.(manual)
}

// goRoot returns the folder of an installed Go, or "". A kernel's PATH is often
// not the shell's, so the folders that Go's installers use count too.
var goRoot = sync.OnceValue(func() string {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	ask := exec.CommandContext(ctx, "go", "env", "GOROOT")
	ask.Env = append(os.Environ(), "GOTOOLCHAIN=local")
	onPath, _ := ask.Output() // there may be no go command
	for _, root := range []string{build.Default.GOROOT, strings.TrimSpace(string(onPath)), "/usr/local/go", `C:\Program Files\Go`} {
		if _, err := os.Stat(filepath.Join(root, "src", "builtin")); err == nil && root != "" {
			return root
		}
	}
	return ""
})

func readManual(sources fs.FS, dir string) manual {
	m := manual{}
	names, _ := fs.Glob(sources, dir+"/*.go") // the pattern is well formed
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		source, err := fs.ReadFile(sources, name)
		if err != nil {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil || file.Name.Name == "main" {
			continue
		}
		m.set(packageDoc, "", file.Doc)
		for _, decl := range file.Decls {
			m.add(decl)
		}
	}
	return m
}

// set enters the first of the comments that is there, unless the key has one.
func (m manual) set(key, signature string, comments ...*ast.CommentGroup) {
	if text := cmp.Or(comments...).Text(); text != "" && m[key].text == "" {
		m[key] = entry{signature, text}
	}
}

func (m manual) add(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		key := decl.Name.Name
		if decl.Recv != nil && len(decl.Recv.List) > 0 {
			key = check.BaseName(decl.Recv.List[0].Type) + "." + key
		}
		m.set(key, strings.Replace(types.ExprString(decl.Type), "func", "func "+key, 1), decl.Doc)
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					m.set(name.Name, "", spec.Doc, spec.Comment, decl.Doc)
				}
			case *ast.TypeSpec:
				m.set(spec.Name.Name, "", spec.Doc, spec.Comment, decl.Doc)
				m.addMembers(spec)
			}
		}
	}
}

func (m manual) addMembers(spec *ast.TypeSpec) {
	var members []*ast.Field
	switch t := spec.Type.(type) {
	case *ast.StructType:
		members = t.Fields.List
	case *ast.InterfaceType:
		members = t.Methods.List
	}
	for _, member := range members {
		for _, name := range member.Names {
			m.set(spec.Name.Name+"."+name.Name, "", member.Doc, member.Comment)
		}
	}
}
