package main

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// A source is Go text under construction, with the imports that it needs.
type source struct {
	strings.Builder
	self    *types.Package // whose names are not qualified, or nil
	imports map[string]bool
}

func newSource(self *types.Package) *source { return &source{self: self, imports: map[string]bool{}} }

func (s *source) line(format string, args ...any) { fmt.Fprintf(&s.Builder, format+"\n", args...) }

func (s *source) qualify(pkg *types.Package) string {
	if pkg == s.self {
		return ""
	}
	s.imports[pkg.Path()] = true
	return pkg.Name()
}

func (s *source) typ(t types.Type) string { return types.TypeString(t, s.qualify) }

// signature returns the parameters and results of a function.
func (s *source) signature(fn types.Object) string {
	return strings.TrimPrefix(s.typ(fn.Type()), "func")
}

// file returns the text as a file of the named package.
func (s *source) file(packageName string) string {
	var head strings.Builder
	fmt.Fprintf(&head, "package %s\n\n", packageName)
	for _, path := range slices.Sorted(maps.Keys(s.imports)) {
		fmt.Fprintf(&head, "import %q\n", path)
	}
	return head.String() + s.String()
}
