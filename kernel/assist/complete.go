package assist

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/stdlib"
)

const (
	// placeholder stands for the word being typed, which may be empty or a keyword.
	placeholder = "_cursor_"
	// maxDescribed bounds the definitions that are checked only to show their types.
	maxDescribed = 100
)

// Complete returns what may replace source[start:end], nearest names first.
// Letter case is ignored if nothing matches it.
func (a Assistant) Complete(source string, cursor int) (matches []cell.Match, start, end int) {
	cursor = clamp(source, cursor)
	var offer offers
	if start, _, ok := magicAround(source, cursor); ok {
		for _, name := range slices.Sorted(maps.Keys(a.Magics)) {
			offer.add(name, "keyword", a.Magics[name])
		}
		return offer.matching(source[start:cursor]), start, cursor
	}
	source = withoutMagics(source)
	start, wordEnd := wordAround(source, cursor)
	switch before := scan(source[:cursor]); {
	case before.endsInImport():
		start = before.last().offset + len(`"`)
		for _, path := range stdlib.Paths() {
			offer.add(path, "module", "")
		}
	case before.endsInside != token.ILLEGAL, before.last().isConstantTo(cursor):
	default:
		if d := a.newDraft(source[:start], placeholder, source[wordEnd:]); d != nil {
			defer d.parsed.Discard()
			d.complete(&offer, source[start:cursor])
		} else {
			offer.keywords()
		}
	}
	return offer.matching(source[start:cursor]), start, cursor
}

func (d *draft) complete(offer *offers, prefix string) {
	if selector, ok := d.parent(1).(*ast.SelectorExpr); ok && selector.Sel == d.focus {
		d.typeCheck()
		offer.objects(d.members(selector.X))
		return
	}
	var names []string
	for name, def := range d.defs {
		if def.Kind != check.Method && token.IsIdentifier(name) && hasPrefixFold(name, prefix) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	d.typeCheck(names[:min(len(names), maxDescribed)]...)

	fields, keyed := d.missingFields()
	if offer.objects(fields); keyed {
		return
	}
	offer.objects(d.locals())
	for _, name := range names {
		if obj := d.Package.Scope().Lookup(name); obj != nil {
			offer.object(obj)
		} else {
			offer.add(name, kindOfDef[d.defs[name].Kind], d.defs[name].Path)
		}
	}
	for _, path := range d.imports(nil) { // those with a dot
		if pkg, err := stdlib.Import(path); err == nil {
			offer.objects(exported(pkg))
		}
	}
	for _, name := range stdlib.Names() {
		path, _ := stdlib.PathOf(name)
		offer.add(name, "module", path)
	}
	for _, name := range types.Universe.Names() {
		offer.object(types.Universe.Lookup(name))
	}
	offer.keywords()
}

var kindOfDef = map[check.Kind]string{check.Import: "module", check.Const: "constant", check.Type: "type", check.Var: "variable", check.Func: "function"}

// members returns what may follow x and a dot.
func (d *draft) members(x ast.Expr) []types.Object {
	if id, ok := x.(*ast.Ident); ok {
		if name, ok := d.Info.Uses[id].(*types.PkgName); ok {
			return exported(name.Imported())
		}
	}
	t := d.Info.TypeOf(x)
	if t == nil {
		return nil
	}
	var members []types.Object
	if !d.Info.Types[x].IsType() {
		members = fieldsOf(t)
	}
	return append(members, methodsOf(t)...)
}

func exported(pkg *types.Package) (members []types.Object) {
	for _, name := range pkg.Scope().Names() {
		if token.IsExported(name) {
			members = append(members, pkg.Scope().Lookup(name))
		}
	}
	return members
}

func isAccessible(obj types.Object) bool { return obj.Exported() || obj.Pkg().Path() == check.MainPath }

// methodsOf returns the methods that a variable of type t has.
func methodsOf(t types.Type) (methods []types.Object) {
	for _, method := range typeutil.IntuitiveMethodSet(t, nil) {
		if isAccessible(method.Obj()) {
			methods = append(methods, method.Obj())
		}
	}
	return methods
}

// fieldsOf returns the fields of a struct or a pointer to one, with the promoted ones.
func fieldsOf(t types.Type) (fields []types.Object) {
	seen := map[*types.Struct]bool{nil: true}
	for queue := []*types.Struct{structOf(t)}; len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		for f := range queue[0].Fields() {
			if found, _, _ := types.LookupFieldOrMethod(t, true, f.Pkg(), f.Name()); found == f && isAccessible(f) {
				fields = append(fields, f)
			}
			if f.Embedded() {
				queue = append(queue, structOf(f.Type()))
			}
		}
	}
	return fields
}

func structOf(t types.Type) *types.Struct {
	if t == nil {
		return nil
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	s, _ := t.Underlying().(*types.Struct)
	return s
}

// missingFields returns the fields not yet given in the struct literal whose
// key the focus may be, and whether it has to be a key.
func (d *draft) missingFields() (fields []types.Object, keyed bool) {
	around := d.parent(1)
	if pair, ok := around.(*ast.KeyValueExpr); ok && pair.Key == d.focus {
		around = d.parent(2)
	}
	literal, ok := around.(*ast.CompositeLit)
	if !ok || literal.Type == d.focus {
		return nil, false
	}
	s := structOf(d.Info.TypeOf(literal))
	if s == nil {
		return nil, false
	}
	given := map[string]bool{}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			given[types.ExprString(pair.Key)] = true
		} else if element != d.focus {
			return nil, false
		}
	}
	for f := range s.Fields() {
		if isAccessible(f) && !given[f.Name()] {
			fields = append(fields, f)
		}
	}
	return fields, len(given) > 0
}

// offers are completions in order of preference. Of two with one text, the first counts.
type offers []offer

type offer struct {
	cell.Match
	object types.Object // to be described if the offer matches
}

func (o *offers) add(text, kind, signature string) {
	*o = append(*o, offer{Match: cell.Match{Text: text, Kind: kind, Signature: signature}})
}

func (o *offers) object(obj types.Object) { *o = append(*o, offer{cell.Match{Text: obj.Name()}, obj}) }

func (o *offers) objects(list []types.Object) {
	for _, obj := range list {
		o.object(obj)
	}
}

func (o *offers) keywords() {
	for keyword := token.BREAK; keyword.IsKeyword(); keyword++ {
		o.add(keyword.String(), "keyword", "")
	}
}

func (o offers) matching(prefix string) (matches []cell.Match) {
	for _, hasPrefix := range []func(text, prefix string) bool{strings.HasPrefix, hasPrefixFold} {
		seen := map[string]bool{placeholder: true, "_": true}
		for _, offer := range o {
			if !seen[offer.Text] && hasPrefix(offer.Text, prefix) {
				seen[offer.Text] = true
				kind, signature := classify(offer.object)
				matches = append(matches, cell.Match{Text: offer.Text, Kind: cmp.Or(offer.Kind, kind), Signature: cmp.Or(offer.Signature, signature)})
			}
		}
		if len(matches) > 0 {
			break
		}
	}
	return matches
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// classify returns the kind of an object, and its type if that tells something.
func classify(obj types.Object) (kind, signature string) {
	switch obj := obj.(type) {
	case *types.Func, *types.Builtin:
		kind = "function"
	case *types.Const, *types.Nil:
		kind = "constant"
	case *types.Var:
		if kind = "variable"; obj.IsField() {
			kind = "property"
		}
	case *types.TypeName:
		return "type", ""
	default:
		return "", ""
	}
	if obj.Type() == types.Typ[types.Invalid] {
		return kind, ""
	}
	return kind, types.TypeString(obj.Type(), qualifier)
}

// qualifier names packages as a cell does.
func qualifier(pkg *types.Package) string {
	if pkg.Path() == check.MainPath {
		return ""
	}
	return pkg.Name()
}
