package export

import (
	"fmt"
	"go/types"
	"strings"

	"searchlab/kernel/check"
	"searchlab/kernel/emit"
	"searchlab/kernel/session"
)

// A type in a program has the same methods throughout, and in a notebook it may not.
// That shows where a library looks for a method, as fmt does for String.

const pictureType = "searchlab/search/show.Picture"

// soughtMethods holds the result of each method that a library looks for.
var soughtMethods = map[string]string{
	"String": "string", "Draw": pictureType, "DrawPath": pictureType, "Error": "string", "GoString": "string", "HTML": "string",
}

func isSought(method *types.Func) bool {
	results := method.Signature().Results()
	return method.Signature().Recv() != nil && results.Len() == 1 && results.At(0).Type().String() == soughtMethods[method.Name()]
}

// introduce makes the cells before a new String or Draw method print their values without it.
func (n *notebook) introduce(d *declaration, method *session.Checked, copier *emit.Copier) {
	if !d.meaning.sought {
		return
	}
	sig := method.Object().(*types.Func).Signature()
	owner, byPointer := receiverOf(sig)
	plain, value := strings.TrimPrefix(copier.Type(sig.Recv().Type()), "*"), "plain(receiver)"
	if byPointer {
		value = "(*plain)(receiver)"
	}
	switch {
	case sig.Params().Len() > 0:
	case d.meaning.name == "String":
		d.plainly = fmt.Sprintf("type plain %s\nreturn %s.Sprint(%s)", plain, n.names.pkg("fmt", "fmt"), value)
	case d.meaning.name == "Draw":
		d.plainly = fmt.Sprintf("type plain %s\nreturn %s.Draw(%s)", plain, n.names.pkg("searchlab/search/show", "show"), value)
	}
	ownerDeclared := n.declared[meaningOf(owner.Obj(), n.epoch)]
	if ownerDeclared == nil || !n.hasRunSince(ownerDeclared.since) {
		return
	}
	for _, earlier := range n.declared {
		if m := earlier.meaning; earlier != d && m.sought && m.slot() == d.meaning.slot() && n.hasRunSince(earlier.since) {
			n.note("changes the receiver of %s. A program can have only one, so some cells print as if there were no such method", method.Name)
		}
	}
	if d.plainly == "" {
		n.note("adds %s, which in the program also changes how earlier cells print", method.Name)
	} else {
		d.versions = []version{{from: ownerDeclared.since}}
	}
}

// retire makes the cells from now on print without the methods that their types have lost.
func (n *notebook) retire() {
	current, owners := map[meaning]bool{}, map[string]bool{}
	for _, def := range n.session.Defs() {
		if def.IsBlank() || def.Kind != check.Method && def.Kind != check.Type {
			continue
		}
		if c := n.session.Lookup(def.Name); n.session.Verify(c) != nil {
			continue
		} else if def.Kind == check.Method {
			current[meaningOf(c.Object(), n.epoch)] = true
		} else {
			owners[check.Shape(c.Object().Type())] = true
		}
	}
	for _, part := range n.parts {
		d, ok := part.(*declaration)
		if !ok || !d.meaning.sought || d.meaning.epoch != n.epoch || !owners[d.meaning.scope] || current[d.meaning] || d.retired {
			continue
		}
		if d.retired = true; d.plainly == "" {
			n.note("takes the method %s from its type, and the program cannot", d.meaning.name)
		} else {
			d.versions = append(d.versions, version{from: n.cell})
		}
	}
}
