package compile

import (
	"errors"
	"fmt"
	"go/token"
	"go/types"
	"math/rand"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"searchlab/kernel/check"
	"searchlab/kernel/emit"
	"searchlab/kernel/rt"
	"searchlab/search/mirror"
	"searchlab/stdlib"
)

// A heldType is the type of a value in an interface. The program must name it, or
// for a standard type that has no name, make a sample of it.
type heldType struct {
	typ    types.Type
	sample *sample
}

type sample struct {
	value      any
	path, call string
}

var samples = []sample{
	{errors.New(""), "errors", `New("")`},
	{errors.Join(os.ErrExist), "errors", `Join(_child.ErrSample)`},
	{fmt.Errorf("%w", os.ErrExist), "fmt", `Errorf("%w", _child.ErrSample)`},
	{fmt.Errorf("%w%w", os.ErrExist, os.ErrExist), "fmt", `Errorf("%w%w", _child.ErrSample, _child.ErrSample)`},
	{rand.NewSource(0), "math/rand", "NewSource(0)"},
	{syscall.Errno(0), "syscall", "Errno(0)"},
}

func sampleOf(name string) *sample {
	for i, s := range samples {
		if reflect.TypeOf(s.value).String() == name {
			return &samples[i]
		}
	}
	return nil
}

func (c *Cell) addHeld(t mirror.Type) (err error) {
	held := heldType{sample: sampleOf(t.String())}
	if held.sample == nil {
		held.typ, err = c.spell(t)
	}
	c.held = append(c.held, held)
	return err
}

// spell returns t as the program can write it, and adds the definitions for that.
func (c *Cell) spell(t mirror.Type) (types.Type, error) {
	spelled := c.evaluate(t.String())
	// A local type, or one since redefined, only has the same name.
	if spelled == nil || c.machine.Types.Of(spelled).Mirror() != t {
		return nil, errors.New("a value of type " + t.String())
	}
	c.reachType(spelled)
	return spelled, nil
}

func (c *Cell) spellAll(list []*rt.Type) (spelled []types.Type, err error) {
	for _, t := range list {
		one, err := c.spell(t.Mirror())
		if err != nil {
			return nil, err
		}
		spelled = append(spelled, one)
	}
	return spelled, nil
}

// isSpellable reports whether a type can be written outside the function that uses it.
func isSpellable(t types.Type) bool {
	ok := true
	emit.TypeText(t, func(object types.Object) string {
		ok = ok && (object.Pkg() == nil || check.MemberName(object) != "")
		return ""
	})
	return ok
}

// qualifiedName matches a quoted tag, to pass over it, or a name such as main.T or searchlab/search.Result.
var qualifiedName = regexp.MustCompile(`"(?:\\.|[^"\\])*"|([\pL\pN_/]+)\.([\pL\pN_]+)`)

// evaluate returns the type that reflection prints as name, or nil.
func (c *Cell) evaluate(name string) types.Type {
	pkg := types.NewPackage(check.MainPath, check.MainPath)
	expression := qualifiedName.ReplaceAllStringFunc(name, func(match string) string {
		qualifier, name, _ := strings.Cut(match, ".")
		if match[0] == '"' {
			return match
		}
		object := c.typeNamed(qualifier, name)
		if object == nil {
			return "?"
		}
		alias := types.NewTypeName(token.NoPos, pkg, fmt.Sprint("_", pkg.Scope().Len()), object.Type())
		pkg.Scope().Insert(alias)
		return alias.Name()
	})
	if evaluated, err := types.Eval(token.NewFileSet(), pkg, token.NoPos, expression); err == nil && evaluated.IsType() {
		return evaluated.Type
	}
	return nil
}

// typeNamed finds a type by its name and its package's path or name, or returns nil.
func (c *Cell) typeNamed(qualifier, name string) types.Object {
	if qualifier == check.MainPath {
		if def := c.lookup(name); def != nil && def.Kind == check.Type && !c.localTypes[name] {
			return def.Object()
		}
		return nil
	}
	var found []types.Object
	for _, importPath := range stdlib.Paths() {
		if importPath != qualifier && path.Base(strings.TrimSuffix(importPath, "/v2")) != qualifier {
			continue
		}
		if pkg, err := stdlib.Import(importPath); err == nil {
			if object, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok {
				found = append(found, object)
			}
		}
	}
	if len(found) > 1 { // as with rand: the cell most likely knows only one
		found = slices.DeleteFunc(found, func(object types.Object) bool { return !c.packages[object.Pkg().Path()] })
	}
	if len(found) != 1 {
		return nil
	}
	return found[0]
}
