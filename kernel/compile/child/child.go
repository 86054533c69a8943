// Package child is the runtime of the program built for a heavy cell. It receives
// the variables, runs the cell, streams the output, and sends the variables back.
//
// Every heavy cell waits for the linker, so this package imports little that fmt
// does not.
package child

import (
	"errors"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"unsafe"

	"searchlab/kernel/carry"
	"searchlab/search/frontend"
	"searchlab/search/mirror"
)

// A Program is what the generated code tells the runtime.
type Program struct {
	// Variables points to each session variable.
	Variables []any
	// Names has what a message calls each of them.
	Names []string
	// Unset has a number for each variable. If it is positive, the variable is
	// not carried in, and goes back only once [Progress] has reached the number.
	Unset []int
	// Types has a pointer to each type that arrives inside an interface.
	Types []any
	// Funcs are the functions that may travel, named by their indexes.
	Funcs []any
	// Ask is [Ask], if any closure answers. Other programs need not link it.
	Ask func(reflect.Value) (string, []mirror.Value)
	// Pins are as for [carry.NewGraph].
	Pins []any
	// HasDeadlines tells that a context may wake a goroutine.
	HasDeadlines bool
	Cell         func()
}

// Progress counts the cell's statements that have completed.
var Progress int

// Main runs the program and ends the process.
func Main(p *Program) {
	_, start, err := ReadFrame(os.Stdin)
	if err != nil {
		os.Exit(1)
	}
	limits, hasDeadlines = readLimits(&start), p.HasDeadlines
	variables := make([]mirror.Value, len(p.Variables))
	for i, pointer := range p.Variables {
		variables[i] = mirror.Of(pointer).Elem()
	}
	graph := carry.NewGraph(p.Pins...)
	exchange := carry.NewExchange(graph, variables, (*names)(p))
	if err := exchange.Unpack(start); err != nil {
		exit(Ending{Stranded: Keeps(err)})
	}

	frontend.SetHost(kernel{})
	go listen()
	e := supervise(p.Cell)
	e.Progress = Progress
	graph.TakeChannels = runtime.NumGoroutine() <= ownGoroutines
	var back carry.Message
	if e.Stranded == "" && !e.Cause.losesVariables() {
		if back, err = exchange.Pack(p.stillUnset()); err != nil {
			e.Stranded = p.blame(variables, err)
		}
	}
	exit(e, back...)
}

// blame returns a clause that names the variable which cannot go back.
func (p *Program) blame(variables []mirror.Value, packing error) string {
	for i := range variables {
		graph := carry.NewGraph(p.Pins...)
		graph.TakeChannels = runtime.NumGoroutine() <= ownGoroutines
		if _, err := carry.NewExchange(graph, variables[i:i+1], (*names)(p)).Pack(nil); err != nil {
			return p.Names[i] + " holds " + err.Error()
		}
	}
	return Keeps(packing)
}

func (p *Program) stillUnset() (indexes []int) {
	for i, after := range p.Unset {
		if Progress < after {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func exit(e Ending, variables ...[]byte) {
	send(e.frame(), variables...)
	os.Exit(0)
}

// listen ends the process when the kernel's end of the pipe closes, which it does
// however the kernel dies.
func listen() {
	for {
		if _, _, err := ReadFrame(os.Stdin); err != nil {
			os.Exit(1)
		}
		end(Ending{Cause: Interrupted})
	}
}

// names is the child's side of [carry.Names].
type names Program

func (n *names) Type(name string) (mirror.Type, error) {
	for _, pointer := range n.Types {
		if t := reflect.TypeOf(pointer).Elem(); t.String() == name {
			return mirror.TypeOf(t), nil
		}
	}
	return nil, errors.New("a value of type " + name)
}

func (n *names) Func(name string, _ []unsafe.Pointer) (reflect.Value, error) {
	index, err := strconv.Atoi(name)
	return reflect.ValueOf(n.Funcs[index]), err
}

func (n *names) FuncName(f mirror.Value) (string, []mirror.Value, error) {
	for index, known := range n.Funcs {
		if mirror.FuncID(reflect.ValueOf(known)) == mirror.FuncID(f.Data) {
			return strconv.Itoa(index), nil, nil
		}
	}
	if n.Ask != nil {
		if name, captured := n.Ask(f.Data); name != "" {
			return name, captured, nil
		}
	}
	return "", nil, errors.New("a closure")
}
