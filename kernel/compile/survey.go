package compile

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"unsafe"

	"searchlab/kernel/carry"
	"searchlab/kernel/check"
	"searchlab/kernel/emit"
	"searchlab/kernel/interpret"
	"searchlab/kernel/rt"
	"searchlab/kernel/session"
	"searchlab/search/mirror"
)

// A Cell is a cell that can be repeated unseen, with all the code and data that it reaches.
type Cell struct {
	session *session.Session
	machine *interpret.Machine
	plan    *session.Plan

	defs       []*session.Checked         // constants, types, functions and methods
	reached    map[string]bool            // their names
	stubs      map[*session.Checked]error // nil for one that is merely stale
	abstract   map[string]bool            // the names of the interfaces' methods that the code calls
	localTypes map[string]bool
	packages   map[string]bool // the paths of those that the code and its types mention

	variables []*variable
	results   []*variable // those of the variables that hold the last expression
	byStorage map[storage]*variable
	byObject  map[*types.Var]*variable

	functions functions
	origins   []*origin
	held      []heldType // the types found in interfaces
	graph     *carry.Graph
	shared    bool
}

// A variable is a variable of the notebook.
type variable struct {
	name  string
	typ   types.Type
	value mirror.Value
	// setAfter, if positive, is the number of steps after which the variable has
	// been assigned without ever being read, so its old value need not travel.
	setAfter int
}

// storage identifies a variable: a cell may see one name with two types.
type storage struct{ name, shape string }

// Conditions are what a survey must know about the kernel.
type Conditions struct {
	// Limit is the most that the cell's data may weigh.
	Limit int
	// Shared tells that a goroutine of an earlier cell may be using any variable.
	Shared bool
}

// An Obstacle is why a cell cannot be repeated unseen. Its error is a clause such as "it uses os.Create".
type Obstacle struct {
	error
	// Step is the first step that is known to meet it.
	Step int
}

// Survey finds what a prepared cell reaches.
func Survey(s *session.Session, m *interpret.Machine, plan *session.Plan, conditions Conditions) (c *Cell, obstacle *Obstacle) {
	c = &Cell{session: s, machine: m, plan: plan, graph: carry.NewGraph(),
		reached: map[string]bool{}, stubs: map[*session.Checked]error{}, abstract: map[string]bool{}, localTypes: map[string]bool{},
		packages: map[string]bool{}, byStorage: map[storage]*variable{}, byObject: map[*types.Var]*variable{}}
	c.functions = functions{byID: map[unsafe.Pointer]*function{}, byExpr: map[ast.Expr]*function{}}
	c.graph.Limit, c.shared = conditions.Limit, conditions.Shared
	reached := 0
	defer func() {
		switch p := recover().(type) {
		case nil:
		case refusal:
			c, obstacle = nil, &Obstacle{p.error, reached}
		case rt.TooLarge: // the interpreter will report it
			c, obstacle = nil, &Obstacle{p, reached}
		default:
			c, obstacle = nil, &Obstacle{fmt.Errorf("it could not be examined: %v", p), reached}
		}
	}()
	for i, step := range plan.Steps {
		reached = i
		c.visit(step, plan.Body)
		for _, declared := range plan.Declared {
			if declared.Step == i {
				c.variable(declared.Var, i+1)
			}
		}
	}
	if plan.Result != nil {
		c.addResults(plan.Body.Program.Info.TypeOf(plan.Result))
	}
	c.checkStubs()
	return c, nil
}

// A refusal ends a survey.
type refusal struct{ error }

func refuse(err error) {
	if err != nil {
		panic(refusal{err})
	}
}

// Weight estimates the bytes of the cell's data.
func (c *Cell) Weight() int { return c.graph.Weight() }

// Snapshot saves all that the cell can change. Calling undo puts it back.
func (c *Cell) Snapshot() (undo func()) {
	var unread []mirror.Value
	for _, v := range c.variables {
		if v.setAfter > 0 {
			unread = append(unread, v.value)
		}
	}
	return c.graph.Snapshot(unread...)
}

// visit adds what some code of a definition refers to.
func (c *Cell) visit(code ast.Node, within *session.Checked) {
	info := within.Program.Info
	refuse(unlisted(code, info))
	called, fleeting := map[ast.Node]bool{}, fleetingIn(code, info)
	ast.Inspect(code, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.CallExpr:
			called[n.Fun], called[ast.Unparen(n.Fun)] = true, true
		case *ast.TypeSpec:
			if check.DefName(info.Defs[n.Name]) == "" {
				c.localTypes[n.Name.Name] = true
			}
		case *ast.Ident:
			c.use(info.Uses[n], within)
		}
		if e, ok := node.(ast.Expr); ok {
			if !fleeting[e] {
				c.noteOrigin(e, within)
			}
			c.noteFunction(e, within, called)
		}
		return true
	})
}

func (c *Cell) use(object types.Object, within *session.Checked) {
	if check.IsImported(object) {
		c.packages[object.Pkg().Path()] = true
	}
	if v, ok := object.(*types.Var); ok {
		if within.IsTopLevel(v) {
			c.variable(v, 0)
		}
	} else if name := check.DefName(object); name != "" {
		c.reach(name)
	} else if f, ok := object.(*types.Func); ok && f.Signature().Recv() != nil && types.IsInterface(f.Signature().Recv().Type()) {
		c.abstract[f.Name()] = true
	}
}

// lookup returns the definition of a name that is not a variable.
func (c *Cell) lookup(name string) *session.Checked {
	if old := c.plan.Replaced[name]; old != nil {
		return old
	}
	return c.session.Lookup(name)
}

// reach adds a definition that is not a variable.
func (c *Cell) reach(name string) {
	if c.reached[name] {
		return
	}
	def := c.lookup(name)
	c.reached[name], c.defs = true, append(c.defs, def)
	c.visit(def.Decl, def)
	if named, ok := def.Object().Type().(*types.Named); ok && def.Kind == check.Type {
		for method := range named.Methods() {
			c.offer(c.lookup(name + "." + method.Name()))
		}
	}
}

// reachType adds the definitions that spell a type.
func (c *Cell) reachType(t types.Type) {
	emit.TypeText(t, func(object types.Object) string {
		if name := check.DefName(object); name != "" {
			c.reach(name)
		} else if object.Pkg() != nil {
			if c.packages[object.Pkg().Path()] = true; !isListed(object) {
				refuse(fmt.Errorf("it uses %s.%s", object.Pkg().Name(), object.Name()))
			}
		}
		return ""
	})
}

// variable adds a variable. Unless setAfter is positive, it also adds its data.
func (c *Cell) variable(object *types.Var, setAfter int) {
	if c.byObject[object] != nil {
		return
	}
	key := storage{object.Name(), check.Shape(object.Type())}
	if c.byObject[object] = c.byStorage[key]; c.byObject[object] != nil {
		return
	}
	v := &variable{name: object.Name(), typ: object.Type(), value: c.machine.Variable(object), setAfter: setAfter}
	c.byStorage[key], c.byObject[object], c.variables = v, v, append(c.variables, v)
	if setAfter == 0 || c.graph.Touches(v.value) {
		v.setAfter = 0
		c.addData(v)
	} else if err := carry.Possible(v.value.Type); err != nil {
		refuse(holds(v.name, err))
	}
	c.reachType(v.typ)
}

// title returns what a message calls a variable.
func (c *Cell) title(v *variable) string {
	if slices.Contains(c.results, v) {
		return "its result"
	}
	return "the variable " + v.name
}

func holds(name string, what error) error { return fmt.Errorf("the variable %s holds %w", name, what) }

// addData adds the data of a variable, and the types and functions in it.
func (c *Cell) addData(v *variable) {
	if c.shared {
		refuse(fmt.Errorf("a goroutine of an earlier cell is still running, and may be using %s", v.name))
	}
	types, funcs := len(c.graph.Types), len(c.graph.Funcs)
	if err := c.graph.Add(v.value); err != nil {
		refuse(holds(v.name, err))
	}
	newTypes, newFuncs := c.graph.Types[types:], c.graph.Funcs[funcs:]
	for _, t := range newTypes {
		if err := c.addHeld(t); err != nil {
			refuse(holds(v.name, err))
		}
	}
	for _, f := range newFuncs {
		if err := c.addStored(f); err != nil {
			refuse(holds(v.name, err))
		}
	}
}

// addResults adds a variable for each value of the last expression.
func (c *Cell) addResults(t types.Type) {
	tuple, ok := t.(*types.Tuple)
	if !ok {
		tuple = types.NewTuple(types.NewVar(token.NoPos, nil, "", types.Default(t)))
	}
	for result := range tuple.Variables() {
		c.reachType(result.Type())
		described := c.machine.Types.Of(result.Type())
		v := &variable{name: "result", typ: result.Type(), setAfter: len(c.plan.Steps),
			value: mirror.Value{Type: described.Mirror(), Data: reflect.New(described.Storage()).Elem()}}
		c.variables, c.results = append(c.variables, v), append(c.results, v)
	}
}
