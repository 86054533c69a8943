package assist

import (
	"cmp"
	"fmt"
	"go/doc/comment"
	"go/format"
	"go/token"
	"go/types"
	"strings"

	"searchlab/kernel/check"
	"searchlab/search/frontend"
	"searchlab/stdlib"
)

// Inspect describes the name at the cursor or, failing that, the function or
// type whose brackets the cursor is in.
func (a Assistant) Inspect(source string, cursor int) frontend.Bundle {
	cursor = clamp(source, cursor)
	if start, end, ok := magicAround(source, cursor); ok && a.Magics[source[start:end]] != "" {
		return page(source[start:end], a.Magics[source[start:end]])
	}
	source = withoutMagics(source)
	start, end := wordAround(source, cursor)
	for _, name := range append([]lexeme{{offset: start, text: source[start:end]}}, scan(source[:cursor]).callees()...) {
		head := source[:name.offset]
		if !token.IsIdentifier(name.text) || scan(head).endsInside != token.ILLEGAL {
			continue
		}
		if d := a.newDraft(head, name.text, source[name.offset+len(name.text):]); d != nil {
			description := d.describe()
			if d.parsed.Discard(); description != nil {
				return description
			}
		}
	}
	return nil
}

func (d *draft) describe() frontend.Bundle {
	d.typeCheck()
	obj := cmp.Or(d.Info.Uses[d.focus], d.Info.Defs[d.focus])
	switch obj := obj.(type) {
	case nil:
		if path, ok := d.packageNamed(d.focus.Name); ok {
			return packagePage(path)
		}
		return nil
	case *types.PkgName:
		return packagePage(obj.Imported().Path())
	case *types.Builtin:
		builtin := manualOf("builtin")[obj.Name()]
		return page(cmp.Or(builtin.signature, "func "+obj.Name()), builtin.text)
	case *types.TypeName:
		return page(d.typeDeclaration(obj), d.doc(obj)+methodList(obj))
	default:
		if obj.Type() == types.Typ[types.Invalid] {
			return nil
		}
		return page(declaration(obj), d.doc(obj))
	}
}

func packagePage(path string) frontend.Bundle {
	pkg, err := stdlib.Import(path)
	if err != nil {
		return nil
	}
	return page(fmt.Sprintf("package %s // import %q", pkg.Name(), path), manualOf(path)[packageDoc].text)
}

// page lays out Go text above a doc comment.
func page(code, doc string) frontend.Bundle {
	parser := comment.Parser{LookupSym: func(_, _ string) bool { return true }}
	parsed := parser.Parse(doc)
	printer := comment.Printer{ // with no anchors, since a tooltip is no place to link to
		HeadingID:  func(*comment.Heading) string { return "" },
		DocLinkURL: func(*comment.DocLink) string { return "" },
	}
	return frontend.Bundle{
		"text/plain":    strings.TrimSpace(code + "\n\n" + string(printer.Text(parsed))),
		"text/markdown": strings.TrimSpace("````go\n" + code + "\n````\n\n" + string(printer.Markdown(parsed))),
	}
}

// within names packages as the source of obj's own package does.
func within(obj types.Object) types.Qualifier {
	return func(pkg *types.Package) string {
		if pkg == obj.Pkg() {
			return ""
		}
		return qualifier(pkg)
	}
}

// declaration returns the first line of an object that is not a type.
func declaration(obj types.Object) string {
	switch obj := obj.(type) {
	case *types.Func:
		receiver := ""
		if r := obj.Signature().Recv(); r != nil {
			receiver = "(" + strings.TrimSpace(r.Name()+" "+types.TypeString(r.Type(), within(obj))) + ") "
		}
		return "func " + receiver + obj.Name() + strings.TrimPrefix(types.TypeString(obj.Type(), within(obj)), "func")
	case *types.Const:
		return types.ObjectString(obj, within(obj)) + " = " + obj.Val().String()
	}
	return types.ObjectString(obj, within(obj))
}

// typeDeclaration returns a type with the fields that a cell can use.
func (d *draft) typeDeclaration(name *types.TypeName) string {
	text := types.ObjectString(name, within(name))
	if s, ok := name.Type().Underlying().(*types.Struct); ok {
		text = "type " + types.TypeString(name.Type(), within(name)) + " struct {\n"
		for f := range s.Fields() {
			if !isAccessible(f) {
				continue
			}
			for line := range strings.Lines(d.doc(f)) {
				text += "// " + line
			}
			if !f.Embedded() {
				text += f.Name() + " "
			}
			text += types.TypeString(f.Type(), within(name)) + "\n"
		}
		text += "}"
		if aligned, err := format.Source([]byte(text)); err == nil {
			text = string(aligned)
		}
	}
	return text
}

// methodList returns a type's methods as a last paragraph for its doc comment.
func methodList(name *types.TypeName) string {
	methods := methodsOf(name.Type())
	if len(methods) == 0 || types.IsInterface(name.Type()) {
		return ""
	}
	text := "\nMethods:\n\n"
	for _, method := range methods {
		text += "\t" + declaration(method) + "\n"
	}
	return text
}

// doc returns an object's doc comment.
func (d *draft) doc(obj types.Object) string {
	if obj.Pkg() == nil {
		return manualOf("builtin")[obj.Name()].text
	}
	key := manualKey(obj)
	if obj.Pkg().Path() != check.MainPath {
		return manualOf(obj.Pkg().Path())[key].text
	}
	owner, _, _ := strings.Cut(key, ".")
	m := manual{}
	if def := cmp.Or(d.defs[key], d.defs[owner]); def != nil {
		m.add(def.Decl)
	}
	return m[key].text
}

// manualKey returns "Name" or "Type.member", or "" for what is local.
func manualKey(obj types.Object) string {
	if name := check.MemberName(obj); name != "" || obj.Parent() != nil {
		return name
	}
	scope := obj.Pkg().Scope()
	for _, name := range scope.Names() {
		if t, ok := scope.Lookup(name).(*types.TypeName); ok && !t.IsAlias() {
			member, path, _ := types.LookupFieldOrMethod(t.Type(), true, obj.Pkg(), obj.Name())
			if member != nil && len(path) == 1 && member.Pos() == obj.Pos() {
				return name + "." + obj.Name()
			}
		}
	}
	return ""
}
