// Package lower translates checked Go into the small part of Go that yaegi runs rightly.
//
// The target has plain functions whose bodies are flat: one operation a
// statement, and goto for all control. Every type, constant and library function
// in it is a symbol from the host, so yaegi never declares or infers a type.
// Whatever else Go has becomes a call into package rt.
package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"

	"searchlab/kernel/rt"
	"searchlab/kernel/session"
)

// A Ref names one instance of a function or method.
type Ref struct {
	// Name is "F" or "T.m", in the package with the given Path.
	Path, Name string
	// Args holds the type arguments of the function, or of the method's type.
	Args []*rt.Type
	// Type is the signature, with the receiver first and a variadic parameter as a slice.
	Type *rt.Type
}

// Key returns a string that identifies the instance.
func (r Ref) Key() string {
	return fmt.Sprintf("%s.%s[%s]%d", r.Path, r.Name, rt.IDs(r.Args), r.Type.ID())
}

// A Source is a checked function to lower.
type Source struct {
	Ref
	Signature *types.Signature
	Body      *ast.BlockStmt
	Info      *types.Info
	// Within is the definition that holds the function, or nil in a library.
	Within *session.Checked
}

// A Linker connects lowered code to the rest of the session.
type Linker interface {
	// Function returns a variable that always holds the function's current code.
	Function(Ref) reflect.Value
	// Claim returns the source of a function that has no code yet, to be lowered with its caller.
	Claim(Ref) *Source
	// Value returns the value of a function, which follows its redefinitions.
	Value(Ref) reflect.Value
	// Literal returns the value of a function literal that captures nothing.
	Literal(*ast.FuncLit, *Source) reflect.Value
	// Variable returns the storage of a variable of the notebook.
	Variable(*types.Var) reflect.Value
	// Watch returns a flag that is raised when one of the constants or variables
	// may have changed, and a function that lowers it again or ends the cell.
	Watch(objects []types.Object, within *session.Checked) (raised *[1]bool, verify func())
	// Declaration returns the current definition of a type of the notebook, or nil.
	Declaration(name string) *types.Named
}

// A Unit is a lowered program: the package "unit", which dot-imports its symbols from "host".
type Unit struct {
	Text    string
	Symbols map[string]reflect.Value
	// Entry names the function that was asked for.
	Entry string
	// Functions lists by name what the unit defines, the entry and the claimed ones.
	Functions map[string]Ref
	// Frames tells, for each function of a notebook, its user's name and where it has got to.
	Frames map[string]*rt.Frame
}

// Function lowers a function, and with it the functions that it can claim.
func Function(src *Source, ts *Types) (*Unit, error) {
	u := newUnit(ts)
	return u.finish(func() string { return u.include(src) })
}

// Maker lowers a function that makes a literal's closure, given a pointer to each variable that it captures.
func Maker(origin *Origin, ts *Types) (*Unit, error) {
	u := newUnit(ts)
	return u.finish(func() string { return u.maker(origin) })
}

// An Outcome is filled in by a cell's statements as they run.
type Outcome struct {
	// Done counts the steps that have ended.
	Done int
	// Results holds the values of the last expression, less the nil error of a call.
	Results []any
}

// Cell lowers the statements of a cell into a function without parameters, which fills in outcome.
// If defers is not nil, the function leaves its deferred calls there and does not make them.
func Cell(plan *session.Plan, ts *Types, defers *rt.Defers, outcome *Outcome) (*Unit, error) {
	u := newUnit(ts)
	return u.finish(func() string { return u.cell(plan, defers, outcome) })
}

// An Unsupported is a construct that the interpreter cannot run.
type Unsupported struct {
	Pos  token.Pos
	What string
}

func (e *Unsupported) Error() string { return e.What }

// unsupported abandons the lowering.
func unsupported(pos token.Pos, format string, args ...any) {
	panic(&Unsupported{pos, fmt.Sprintf(format, args...)})
}
