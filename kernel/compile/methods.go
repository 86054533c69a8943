package compile

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
	"sync"

	"searchlab"
	"searchlab/kernel/session"
	"searchlab/stdlib"
)

// offer adds a method that only an interface may call. One that is stale or not
// repeatable becomes a stub, which gives the cell back if it is ever called.
func (c *Cell) offer(method *session.Checked) {
	if method == nil || c.reached[method.Name] {
		return
	}
	if effect := c.hindrance(method, map[string]bool{}); effect != nil || c.session.Verify(method) != nil {
		c.stubs[method] = effect
		c.visit(method.Decl.(*ast.FuncDecl).Type, method)
		return
	}
	c.reach(method.Name)
}

// hindrance returns the first unlisted thing that a definition uses, however indirectly.
func (c *Cell) hindrance(def *session.Checked, seen map[string]bool) error {
	seen[def.Name] = true
	err := unlisted(def.Decl, def.Program.Info)
	for _, name := range def.Uses {
		if used := c.lookup(name); err == nil && used != nil && !seen[name] {
			err = c.hindrance(used, seen)
		}
	}
	return err
}

// stubbed returns the methods that are written as stubs.
func (c *Cell) stubbed() []*session.Checked {
	stubs := slices.SortedFunc(maps.Keys(c.stubs), func(a, b *session.Checked) int { return strings.Compare(a.Name, b.Name) })
	return slices.DeleteFunc(stubs, func(def *session.Checked) bool { return c.reached[def.Name] })
}

// checkStubs refuses the cell if a trial might call a method that is not repeatable.
func (c *Cell) checkStubs() {
	for _, method := range c.stubbed() {
		_, name, _ := strings.Cut(method.Name, ".")
		if effect := c.stubs[method]; effect != nil && (c.abstract[name] || token.IsExported(name) && librariesCall(name)) {
			refuse(fmt.Errorf("%w in %s", effect, method.Name))
		}
	}
}

// librariesCall reports whether a listed package may call a user's method of this name.
func librariesCall(name string) bool {
	found := standardMethods()[name]
	_ = eachSource(searchlab.Library, func(_ string, source []byte) error { // embedded files cannot fail
		found = found || bytes.Contains(source, []byte("."+name+"("))
		return nil
	})
	return found
}

// standardMethods returns the names in the interfaces of the listed packages.
var standardMethods = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{"Error": true, "Unwrap": true, "Is": true, "As": true, "IsZero": true} // these have no declared interface
	for _, path := range listedPackages() {
		pkg, _ := stdlib.Import(path)
		for _, name := range pkg.Scope().Names() {
			if iface, ok := pkg.Scope().Lookup(name).Type().Underlying().(*types.Interface); ok {
				for method := range iface.Methods() {
					names[method.Name()] = true
				}
			}
		}
	}
	return names
})
