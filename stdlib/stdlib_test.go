package stdlib

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"reflect"
	"strings"
	"testing"

	"searchlab/stdlib/bind"
)

func mustImport(t testing.TB, path string) *types.Package {
	t.Helper()
	pkg, err := Import(path)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

func TestEveryFunctionIsBoundInterpretedOrRefused(t *testing.T) {
	for _, path := range Paths() {
		scope := mustImport(t, path).Scope()
		for _, name := range scope.Names() {
			switch obj := scope.Lookup(name).(type) {
			case *types.Func, *types.Var:
				_, bound := Symbol(path, name)
				_, _, interpreted := Source(path, name)
				if obj.Exported() && !bound && !interpreted && Refusal(path, name) == "" {
					t.Errorf("%s.%s has no implementation: run go generate ./stdlib", path, name)
				}
			}
		}
	}
}

func TestEveryGenericBodyChecks(t *testing.T) {
	for _, path := range Paths() {
		pkg := mustImport(t, path)
		for name := range loaded.units[path].functions {
			fn := lookup(pkg, name).(*types.Func)
			decl, info, ok := Source(path, name)
			if !ok {
				if !inLibrary(path) || fn.Signature().TypeParams().Len()+fn.Signature().RecvTypeParams().Len() > 0 {
					t.Error(checkedFunction(path, name).err)
				}
				continue
			}
			if info.Defs[decl.Name] != fn {
				t.Errorf("%s.%s is not the imported function", path, name)
			}
			for node := range ast.Preorder(decl.Type.Params) {
				if field, ok := node.(*ast.Field); ok && len(field.Names) > 0 && field == decl.Type.Params.List[0] {
					if info.Defs[field.Names[0]] != fn.Signature().Params().At(0) {
						t.Errorf("%s.%s: the body's first parameter is not the signature's", path, name)
					}
				}
			}
		}
	}
}

func TestAdaptersHaveTheTypesOfTheirOriginals(t *testing.T) {
	for path, pkg := range bind.Packages {
		for _, original := range pkg.Symbols {
			symbol, _ := Symbol(path, original.Name)
			if want := reflect.Indirect(reflect.ValueOf(original.Value)).Type(); symbol.Type() != want {
				t.Errorf("%s.%s is a %v, want %v", path, original.Name, symbol.Type(), want)
			}
		}
		for _, named := range pkg.Types {
			for method := range reflect.TypeOf(named.Value).Methods() {
				if adapter, ok := Symbol(path, named.Name+"."+method.Name); ok && adapter.Type() != method.Type {
					t.Errorf("%s.%s.%s is a %v, want %v", path, named.Name, method.Name, adapter.Type(), method.Type)
				}
			}
		}
	}
}

func TestImportRefusals(t *testing.T) {
	for path, want := range map[string]string{
		"unsafe":                "unsafe is not available",
		"C":                     "cgo",
		"github.com/some/thing": "github.com/some/thing is not available",
		"rand":                  `did you mean "math/rand/v2"`,
		nativePath:              "not available",
	} {
		if _, err := Import(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Import(%q) = %v, want %q", path, err, want)
		}
	}
}

func TestRefusal(t *testing.T) {
	for _, c := range []struct{ path, refused, allowed string }{
		{"reflect", "ValueOf Value.Kind Type.NumMethod TypeAssert", "TypeOf TypeFor DeepEqual Type.Name Kind.String"},
		{"runtime", "Caller SetFinalizer AddCleanup", "GC NumCPU KeepAlive Gosched"},
		{"fmt", "", "Println Errorf Sscan"},
		{"container/list", "", "List.PushBack New"},
		{"slices", "", "SortFunc Contains"},
		{"sync", "", "Map.Store OnceValue Pool.Put"},
	} {
		for name := range strings.FieldsSeq(c.refused) {
			if why := Refusal(c.path, name); !strings.Contains(why, name) {
				t.Errorf("Refusal(%s, %s) = %q", c.path, name, why)
			}
		}
		for name := range strings.FieldsSeq(c.allowed) {
			if why := Refusal(c.path, name); why != "" {
				t.Error(why)
			}
		}
	}
}

func TestLayout(t *testing.T) {
	underlying := mustImport(t, "time").Scope().Lookup("Time").Type().Underlying().(*types.Struct)
	if got, ok := Layout(underlying); !ok || got.String() != "time.Time" {
		t.Errorf("Layout = %v, %v", got, ok)
	}
}

func TestWithoutBodies(t *testing.T) {
	// A # stands for what is to be blanked.
	for _, source := range []string{
		"func f() {#}\nvar v = func() { kept() }\nfunc (t T[K]) m(struct{ a int }) interface{ M() } {#}\n",
		"const c = \"`\" + `\nfunc f() {\n}\n`\nfunc g() struct{ a int } {#}\ntype T struct{ f func() }\n",
	} {
		const body = "if x { s = \"}```\" + `}` /* } */; r = '}' }"
		got := withoutBodies([]byte("package p\n" + strings.ReplaceAll(source, "#", body)))
		if want := "package p\n" + strings.ReplaceAll(source, "#", strings.Repeat(" ", len(body))); string(got) != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestOutlinesDifferOnlyInBodies(t *testing.T) {
	for _, path := range Paths() {
		files, err := parsePackage(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range files {
			positions := token.NewFileSet()
			whole, err := parser.ParseFile(positions, f.name, f.text, 0)
			if err != nil {
				t.Fatal(err)
			}
			outline := withoutBodies(f.text)
			for _, decl := range whole.Decls {
				if decl, ok := decl.(*ast.FuncDecl); ok && decl.Body != nil {
					from, to := positions.Position(decl.Body.Lbrace).Offset+1, positions.Position(decl.Body.Rbrace).Offset
					copy(outline[from:to], f.text[from:to])
				}
			}
			if string(outline) != string(f.text) {
				t.Errorf("the outline of %s lacks more than bodies", f.name)
			}
		}
	}
}
