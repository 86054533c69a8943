package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"
)

// shimmedNames returns the names that a package's shim declares.
func shimmedNames(path string) (map[string]bool, error) {
	name := filepath.Join("shim", filepath.FromSlash(path), "shim.go")
	text, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	names := map[string]bool{}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				names[decl.Name.Name] = true
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok {
					names[spec.Name.Name] = true
				}
			}
		}
	}
	return names, nil
}

// declarations returns a package's API, less what its shim declares, as source
// for go/types.
func (a *api) declarations(pkg *types.Package, shimmed map[string]bool) string {
	s := newSource(pkg)
	for obj := range a.members(pkg) {
		if shimmed[obj.Name()] {
			continue
		}
		switch obj := obj.(type) {
		case *types.Const:
			if !variesByPlatform(obj) {
				s.constant(obj)
			}
		case *types.Var:
			s.line("var %s %s", obj.Name(), s.typ(obj.Type()))
		case *types.Func:
			if isGeneric(obj) {
				s.line("func %s%s {}", obj.Name(), s.signature(obj)) // go/types insists on a body
			} else {
				s.line("func %s%s", obj.Name(), s.signature(obj))
			}
		case *types.TypeName:
			if alias, ok := obj.Type().(*types.Alias); ok {
				s.line("type %s = %s", obj.Name(), s.typ(alias.Rhs()))
			} else {
				a.declareType(s, obj.Type().(*types.Named))
			}
		}
	}
	return s.file(pkg.Name())
}

func (s *source) constant(c *types.Const) {
	value := strings.ReplaceAll(c.Val().ExactString(), "`", `\x60`)
	basic, _ := c.Type().(*types.Basic)
	untyped := basic != nil && basic.Info()&types.IsUntyped != 0
	switch {
	case !untyped:
		s.line("const %s %s = %s", c.Name(), s.typ(c.Type()), value)
		return
	case basic.Kind() == types.UntypedRune:
		r, _ := constant.Int64Val(c.Val())
		if value = strconv.QuoteRuneToASCII(rune(r)); !utf8.ValidRune(rune(r)) {
			value = fmt.Sprintf(`'\x00' + %d`, r)
		}
	case basic.Kind() == types.UntypedFloat:
		value = strings.ReplaceAll(value, "/", ".0 / ") + ".0" // it is an integer or a quotient of two
	}
	s.line("const %s = %s", c.Name(), value)
}

func (a *api) declareType(s *source, t *types.Named) {
	head := s.typ(t) // with the type parameters, if any
	switch u := t.Underlying().(type) {
	case *types.Struct:
		s.line("type %s struct {", head)
		a.declareFields(s, t.Obj().Name(), u)
		s.line("}")
	case *types.Interface:
		if !u.IsMethodSet() {
			s.line("type %s %s", head, s.typ(u))
			return
		}
		s.line("type %s interface {", head)
		for m := range u.Methods() {
			if m.Exported() {
				s.line("\t%s%s", m.Name(), s.signature(m))
			} else {
				s.line("\t%s()", m.Name())
			}
		}
		s.line("}")
		return
	default:
		s.line("type %s %s", head, s.typ(u))
	}
	if !isGeneric(t.Obj()) {
		a.declareMethods(s, t)
	}
}

// declareFields writes the exported fields. Private ones change with the
// release and the platform, so one field stands for them all; stdlib.Layout
// knows its name.
func (a *api) declareFields(s *source, typeName string, t *types.Struct) {
	hidden := false
	for f := range t.Fields() {
		switch {
		case !a.showsField(f):
			hidden = true
		case f.Embedded():
			s.line("\t%s", s.typ(f.Type()))
		default:
			s.line("\t%s %s", f.Name(), s.typ(f.Type()))
		}
	}
	if hidden && types.Comparable(t) {
		s.line("\thidden%s struct{}", typeName)
	} else if hidden {
		s.line("\thidden%s func()", typeName)
	}
}

func (a *api) showsField(f *types.Var) bool { return f.Exported() && a.expressible(f.Type()) }

// declareMethods writes the exported methods, with those that hidden fields promote.
func (a *api) declareMethods(s *source, t *types.Named) {
	ofValue := types.NewMethodSet(t)
	for m := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		promoted := len(m.Index()) > 1 && a.showsField(t.Underlying().(*types.Struct).Field(m.Index()[0]))
		if promoted || !m.Obj().Exported() || !a.expressible(m.Type()) {
			continue
		}
		receiver := t.Obj().Name()
		if ofValue.Lookup(nil, m.Obj().Name()) == nil {
			receiver = "*" + receiver
		}
		s.line("func (%s) %s%s", receiver, m.Obj().Name(), s.signature(m.Obj()))
	}
}
