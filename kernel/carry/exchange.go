package carry

import (
	"reflect"
	"unsafe"

	"searchlab/search/mirror"
)

// Names gives the names by which two processes know what cannot travel as data.
type Names interface {
	// Type returns the type whose String is name.
	Type(name string) (mirror.Type, error)
	// FuncName names a function value, or describes why it has no name. Closures of
	// one origin share a name, and differ in the variables that they have captured.
	FuncName(f mirror.Value) (name string, captured []mirror.Value, err error)
	// Func returns the function with the given name, over variables that do not have their values yet.
	Func(name string, captured []unsafe.Pointer) (reflect.Value, error)
}

// An Exchange is one process's end of a round trip. Both ends start from
// variables of the same types, in the same order. One packs and the other
// unpacks, and then the other way round; whatever comes back lands in the memory
// that it left, so references from outside the graph see the changes.
type Exchange struct {
	graph     *Graph
	names     Names
	variables int
	// Both ends number what they share alike. The first regions are the variables.
	regions []block
	tables  []table
}

// NewExchange returns an end that walks with g, which it empties when it packs.
func NewExchange(g *Graph, variables []mirror.Value, names Names) *Exchange {
	x := &Exchange{graph: g, names: names, variables: len(variables)}
	for _, v := range variables {
		x.regions = append(x.regions, g.blockOf(v))
	}
	return x
}

// A Message is the pieces of a message, to be sent in order. Large arrays are in it
// as they are, so it holds only while the variables stay unchanged.
type Message [][]byte

// A message has a head and a body, all in unsigned varints and raw bytes:
//
//	head  types, new regions, new maps, channels, omitted variables
//	body  functions, and then the elements of every region, map and channel
//
// Only what comes before the elements can fail to make sense to the receiver.

// How the head finds a type.
const (
	typeOfVariable = iota
	typeOfPart
	typeByName
)

// How the body writes a pointer. Greater numbers are pins, and then regions.
const (
	nilPointer = iota
	emptyPointer
	firstPin
)

// Strings at least this long are sent once, however many values share them.
const longString = 64
