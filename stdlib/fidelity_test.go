package stdlib

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"
)

// The generated declarations, the platform constants and the shims must say
// what the installed standard library says.
func TestDeclarationsMatchTheStandardLibrary(t *testing.T) {
	paths := slices.DeleteFunc(Paths(), inLibrary)
	genuine, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, paths...)
	if err != nil || len(genuine) != len(paths) {
		t.Fatalf("loaded %d of %d packages: %v", len(genuine), len(paths), err)
	}
	for _, pkg := range genuine {
		ours := mustImport(t, pkg.PkgPath).Scope()
		for _, name := range pkg.Types.Scope().Names() {
			want, got := pkg.Types.Scope().Lookup(name), ours.Lookup(name)
			_, isConstant := want.(*types.Const)
			switch {
			case !want.Exported():
			case got != nil:
				compareObjects(t, got, want)
			case isConstant || slices.Contains([]string{"fmt", "slices", "maps", "cmp", "iter", "strings"}, pkg.PkgPath):
				t.Errorf("%v is missing", want)
			}
		}
	}
}

func compareObjects(t *testing.T, got, want types.Object) {
	t.Helper()
	if got.Type().String() != want.Type().String() {
		t.Errorf("got %v, want %v", got, want)
	}
	switch got := got.(type) {
	case *types.Const:
		if !constant.Compare(got.Val(), token.EQL, want.(*types.Const).Val()) {
			t.Errorf("%v is %v, want %v", got, got.Val(), want.(*types.Const).Val())
		}
	case *types.TypeName:
		if types.Comparable(got.Type()) != types.Comparable(want.Type()) {
			t.Errorf("%v differs in being comparable", got)
		}
		for method := range types.NewMethodSet(types.NewPointer(got.Type())).Methods() {
			original := lookup(want.Pkg(), want.Name()+"."+method.Obj().Name())
			if method.Obj().Exported() && original.Type().String() != method.Obj().Type().String() {
				t.Errorf("got %v, want %v", method.Obj(), original)
			}
		}
	}
}
