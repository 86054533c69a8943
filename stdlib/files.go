package stdlib

import (
	"bytes"
	"embed"
	"go/ast"
	"go/build"
	"go/parser"
	"go/scanner"
	"go/token"
	"io"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"

	"searchlab"
	"searchlab/stdlib/bind"
)

//go:embed shim/*/shim.go shim/*/*/shim.go shim/*/*/*/shim.go
var shims embed.FS

// declarationsFile ends the name under which generated declarations are parsed.
const declarationsFile = "/(declarations)"

// A file is source text. Few of its function bodies are ever wanted, so at
// first only its outline is parsed.
type file struct {
	name           string // as its positions show it
	text           []byte
	outline, whole *ast.File
}

func parsePackage(path string) ([]*file, error) {
	read := standardFiles
	if inLibrary(path) {
		read = libraryFiles
	}
	files, err := read(path)
	for i := 0; err == nil && i < len(files); i++ {
		text := files[i].text
		if !strings.HasSuffix(files[i].name, declarationsFile) {
			text = withoutBodies(text)
		}
		files[i].outline, err = parser.ParseFile(Fset, files[i].name, text, parser.SkipObjectResolution)
	}
	return files, err
}

// withoutBodies blanks the bodies of the declared functions, and keeps every position.
func withoutBodies(text []byte) []byte {
	outline := bytes.Clone(text)
	positions := token.NewFileSet().AddFile("", -1, len(text))
	var tokens scanner.Scanner
	tokens.Init(positions, text, nil, 0)
	var depth, body int // body is the offset inside the open one, or 0
	var inFunction bool
	for previous := token.SEMICOLON; previous != token.EOF; {
		pos, tok, _ := tokens.Scan()
		switch tok {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			if tok == token.LBRACE && depth == 0 && inFunction && previous != token.STRUCT && previous != token.INTERFACE {
				body = positions.Offset(pos) + 1
			}
			depth++
		case token.RPAREN, token.RBRACK, token.RBRACE:
			if depth--; depth == 0 && body > 0 {
				blank(outline[body:positions.Offset(pos)])
				body = 0
			}
		}
		if depth == 0 && previous == token.SEMICOLON && tok != token.RBRACE && tok != token.RPAREN {
			inFunction = tok == token.FUNC
		}
		previous = tok
	}
	return outline
}

func blank(text []byte) {
	for i, b := range text {
		if b != '\n' {
			text[i] = ' '
		}
	}
}

// declarationAt returns the function of the outline at pos, with its body.
func (f *file) declarationAt(pos token.Pos) (*ast.FuncDecl, error) {
	if f.whole == nil {
		same := token.NewFileSet() // whose next file gets the outline's positions
		if filler := int(f.outline.FileStart) - 1; filler > 0 {
			same.AddFile("", filler, 0)
		}
		whole, err := parser.ParseFile(same, f.name, f.text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		f.whole = whole
	}
	i := slices.IndexFunc(f.whole.Decls, func(decl ast.Decl) bool { return decl.Pos() == pos })
	return f.whole.Decls[i].(*ast.FuncDecl), nil
}

// standardFiles returns a package's generated declarations, and its shim if it has one.
func standardFiles(path string) ([]*file, error) {
	pkg := bind.Packages[path]
	if pkg == nil {
		return nil, unknownPackage(path)
	}
	files := []*file{{name: path + declarationsFile, text: []byte(pkg.Declarations + platformConstants(path))}}
	if text, err := shims.ReadFile("shim/" + path + "/shim.go"); err == nil {
		files = append(files, &file{name: path + "/shim.go", text: text})
	}
	return files, nil
}

// libraryFiles returns the files of a search package for this platform.
func libraryFiles(importPath string) ([]*file, error) {
	dir := strings.TrimPrefix(importPath, "searchlab/")
	entries, err := searchlab.Library.ReadDir(dir)
	if err != nil {
		return nil, unknownPackage(importPath)
	}
	context := build.Context{
		GOOS: runtime.GOOS, GOARCH: runtime.GOARCH, Compiler: "gc",
		ReleaseTags: build.Default.ReleaseTags,
		JoinPath:    path.Join,
		OpenFile:    func(name string) (io.ReadCloser, error) { return searchlab.Library.Open(name) },
	}
	var files []*file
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
		files = append(files, &file{name: name, text: text})
	}
	return files, nil
}
