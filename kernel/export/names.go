package export

import (
	"fmt"
	"go/types"
	"maps"
	"slices"

	"searchlab/kernel/check"
)

// A meaning is one of the things that a name stands for in the course of a notebook.
// Redefining a function or a variable with the same type keeps its meaning.
type meaning struct {
	scope, name string // the scope of a method is its type
	shape       string
	epoch       int  // counts %reset
	sought      bool // it is a method that a library looks for
}

// slot returns what the meanings that compete for a name have in common.
func (m meaning) slot() meaning {
	if m.scope == "" {
		return meaning{name: m.name}
	}
	return meaning{scope: m.scope, name: m.name, epoch: m.epoch}
}

// names gives each meaning and each package a name of its own in the program.
type names struct {
	meanings []meaning // in order of appearance
	firstAt  map[meaning]int
	spelled  map[meaning]string
	packages map[string]string // by path
	reserved map[string]bool   // no definition may have these
	seen     map[string]bool   // no new name may be one of these
}

// What the program itself declares or uses.
var ownNames = []string{"main", "init", "cellNumber", "runCell", "display", "displayCall",
	"any", "int", "nil", "string", "recover", "len", "append", "false"}

func newNames() *names {
	n := &names{firstAt: map[meaning]int{}, spelled: map[meaning]string{}, packages: map[string]string{},
		reserved: map[string]bool{}, seen: map[string]bool{}}
	for _, name := range ownNames {
		n.reserved[name] = true
	}
	return n
}

// meaningOf returns the meaning of a notebook's definition or variable.
func meaningOf(object types.Object, epoch int) meaning {
	m := meaning{name: object.Name(), epoch: epoch}
	switch object := object.(type) {
	case *types.Var:
		m.shape = "var " + check.Shape(object.Type())
	case *types.Const:
		m.shape = fmt.Sprint("const ", object.Type(), check.Shape(object.Type()), object.Val().ExactString())
	case *types.TypeName:
		m.shape = fmt.Sprint("type ", check.Shape(object.Type()), object.IsAlias())
		if constraint, ok := object.Type().Underlying().(*types.Interface); ok && !constraint.IsMethodSet() {
			m.shape += constraint.String()
		}
	case *types.Func:
		sig := object.Origin().Signature()
		m.shape = "func " + check.Shape(sig)
		for param := range sig.TypeParams().TypeParams() {
			m.shape += param.Constraint().String()
		}
		if sig.Recv() != nil {
			owner, byPointer := receiverOf(sig)
			m.sought = isSought(object)
			m.scope, m.shape = check.Shape(owner), fmt.Sprint(m.shape, byPointer)
		}
	}
	return m
}

func receiverOf(method *types.Signature) (owner *types.Named, byPointer bool) {
	t := types.Unalias(method.Recv().Type())
	pointer, byPointer := t.(*types.Pointer)
	if byPointer {
		t = types.Unalias(pointer.Elem())
	}
	return t.(*types.Named).Origin(), byPointer
}

// of returns the name of a meaning that the given cell uses.
func (n *names) of(m meaning, cell int) string {
	if _, ok := n.firstAt[m]; !ok {
		n.meanings, n.firstAt[m] = append(n.meanings, m), cell
	}
	if spelled := n.spelled[m]; spelled != "" {
		return spelled
	}
	return m.name
}

// pkg returns the name of a package; wanted is the user's name for it.
func (n *names) pkg(path, wanted string) string {
	if n.packages[path] == "" {
		if slices.Contains(slices.Collect(maps.Values(n.packages)), wanted) || slices.Contains(ownNames, wanted) {
			wanted = n.fresh(wanted + "2")
		}
		n.packages[path], n.reserved[wanted] = wanted, true
	}
	return n.packages[path]
}

func (n *names) fresh(name string) string {
	for n.seen[name] || n.reserved[name] {
		name += "_"
	}
	n.seen[name] = true
	return name
}

// settle gives each name to its last meaning, and names the others after their cells.
// A method that a library looks for comes first, since it is found by its name.
func (n *names) settle() {
	taken := map[meaning]bool{}
	for _, sought := range []bool{true, false} {
		for _, m := range slices.Backward(n.meanings) {
			if m.sought != sought {
				continue
			}
			if taken[m.slot()] || m.scope == "" && n.reserved[m.name] {
				n.spelled[m] = n.fresh(fmt.Sprint(m.name, "_", n.firstAt[m]))
			}
			taken[m.slot()] = true
		}
	}
}
