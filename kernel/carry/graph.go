// Package carry copies everything that a set of variables reaches: aside, to
// undo an attempt, or to another process and back. Shared data stays shared,
// cycles stay closed, and a slice keeps its spare capacity.
//
// A [Graph] finds the data. The kernel and the program built for a cell both
// link this package, so what it imports adds to every heavy cell's link time.
package carry

import (
	"errors"
	"io"
	"reflect"
	"strconv"
	"time"
	"unsafe"

	"searchlab/search/mirror"
)

// ErrTooLarge reports that a walk gave up at the graph's limit.
var ErrTooLarge = errors.New("too much data")

// A Graph is the memory that some variables reach. Nothing else may change that
// memory while one of its methods runs.
type Graph struct {
	// Types are the types found in interfaces, and Funcs the function values found.
	Types []mirror.Type
	Funcs []mirror.Value
	// Limit, if positive, is roughly how many bytes a walk may cover.
	Limit int
	// TakeChannels lets channels travel, at the price of emptying them. It is for a
	// process that is about to end and has no other goroutine.
	TakeChannels bool

	shapes   shapes
	pins     []unsafe.Pointer
	blocks   []block
	scanned  int                    // blocks before this one have been searched
	starts   map[blockEnd]uintptr   // the lowest start searched so far
	tables   []table                // the maps
	opened   int                    // tables before this one have been searched
	pipes    []pipe                 // the channels
	seen     map[unsafe.Pointer]int // the index of each map, channel and function
	seenType map[*shape]bool
	weight   int
	err      error
}

// A block is a run of elements in memory.
type block struct {
	start unsafe.Pointer
	elem  *shape
	count int
}

func (b block) low() uintptr  { return uintptr(b.start) }
func (b block) high() uintptr { return b.low() + uintptr(b.count)*b.elem.size }

func (b block) bytes() []byte { return unsafe.Slice((*byte)(b.start), b.high()-b.low()) }

func (b block) slice() reflect.Value { return reflect.SliceAt(b.elem.storage, b.start, b.count) }

// A blockEnd is what the tails of one slice have in common.
type blockEnd struct {
	high uintptr
	elem *shape
}

// A table is a map or, on arrival, a channel.
type table struct {
	shape *shape
	value reflect.Value
}

// What a reference weighs against the limit: following one costs about as much
// as copying this many bytes.
const (
	blockWeight = 512
	entryWeight = 64
)

// NewGraph returns an empty graph. The pins are pointers that are compared by
// identity and never copied, such as a package's error values; both processes
// list them in the same order.
func NewGraph(pins ...any) *Graph {
	g := &Graph{shapes: shapes{}}
	for _, pin := range append([]any{time.Local, time.UTC, io.EOF, io.ErrUnexpectedEOF, strconv.ErrRange, strconv.ErrSyntax}, pins...) {
		var address unsafe.Pointer
		if v := reflect.ValueOf(pin); v.Kind() == reflect.Pointer {
			address = v.UnsafePointer()
		}
		g.pins = append(g.pins, address)
	}
	g.forget()
	return g
}

// forget empties the graph.
func (g *Graph) forget() {
	*g = Graph{
		Limit: g.Limit, TakeChannels: g.TakeChannels, shapes: g.shapes, pins: g.pins,
		starts: map[blockEnd]uintptr{}, seen: map[unsafe.Pointer]int{}, seenType: map[*shape]bool{},
	}
}

// Add adds a variable and all that it reaches. The error describes a value that
// cannot be carried, or is [ErrTooLarge]; after one, the graph is of no use.
func (g *Graph) Add(variable mirror.Value) error {
	g.addBlock(g.blockOf(variable))
	return g.search()
}

// Weight returns roughly how many bytes the graph covers.
func (g *Graph) Weight() int { return g.weight }

// Possible returns an error if a variable of type t is plainly a handle, such as
// an open file or a context, and so cannot be carried once it is set.
func Possible(t mirror.Type) error {
	if t.Storage().Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Storage().Kind() == reflect.Struct && isBound(t.Storage()) || t.String() == "context.Context" {
		return errors.New("a value of type " + t.String())
	}
	return nil
}

// Touches reports whether the graph holds any part of the variable.
func (g *Graph) Touches(variable mirror.Value) bool {
	v := g.blockOf(variable)
	for _, b := range g.blocks {
		if b.low() < v.high() && v.low() < b.high() {
			return true
		}
	}
	return false
}

func (g *Graph) blockOf(variable mirror.Value) block {
	return block{variable.Data.Addr().UnsafePointer(), g.shapes.of(variable.Type), 1}
}

// search follows references until none is left. It works from a queue, since a
// linked list may be millions long.
func (g *Graph) search() error {
	for g.err == nil {
		switch {
		case g.scanned < len(g.blocks):
			g.scanned++
			g.scanBlock(g.blocks[g.scanned-1])
		case g.opened < len(g.tables):
			g.opened++
			g.scanTable(g.tables[g.opened-1])
		default:
			return nil
		}
	}
	return g.err
}

func (g *Graph) addBlock(b block) {
	if b.low() == b.high() {
		return
	}
	// Arrays count as their elements, so that blocks which overlap in part agree.
	for b.elem.kind == reflect.Array {
		b.elem, b.count = b.elem.parts[elemPart], b.count*b.elem.storage.Len()
	}
	end := blockEnd{b.high(), b.elem}
	known, ok := g.starts[end]
	if ok && known <= b.low() {
		return
	}
	g.starts[end] = b.low()
	if ok { // only the head is new; one known element joins it to the tail
		b.count = int((known-b.low())/b.elem.size) + 1
	}
	g.blocks = append(g.blocks, b)
	g.charge(blockWeight + b.count*int(b.elem.size))
}

func (g *Graph) addTable(t table) {
	if _, ok := g.seen[t.value.UnsafePointer()]; !ok {
		g.seen[t.value.UnsafePointer()] = len(g.tables)
		g.tables = append(g.tables, t)
		g.charge(blockWeight + t.value.Len()*(entryWeight+int(t.shape.storage.Key().Size()+t.shape.storage.Elem().Size())))
	}
}

func (g *Graph) charge(weight int) {
	if g.weight += weight; g.Limit > 0 && g.weight > g.Limit {
		g.err = ErrTooLarge
	}
}

func (g *Graph) scanBlock(b block) {
	for i := 0; i < b.count && !b.elem.flat && g.err == nil; i++ {
		g.scan(b.elem, unsafe.Add(b.start, uintptr(i)*b.elem.size))
	}
}

func (g *Graph) scanTable(t table) {
	if !g.shapes.part(t.shape, keyPart).flat || !g.shapes.part(t.shape, elemPart).flat {
		g.eachPart(t, g.scan)
	}
}

// scan adds what the value at p refers to.
func (g *Graph) scan(s *shape, p unsafe.Pointer) {
	if s.flat || g.err != nil {
		return
	}
	if s.bound && !s.at(p).Data.IsZero() {
		g.err = errors.New("a value of type " + s.typ.String())
		return
	}
	switch s.kind {
	case reflect.Struct:
		for i, field := range s.parts {
			g.scan(field, unsafe.Add(p, s.offsets[i]))
		}
	case reflect.Array:
		g.scanBlock(block{p, s.parts[elemPart], s.storage.Len()})
	case reflect.Pointer:
		if target := word(p); target != nil && g.pin(target) < 0 {
			g.addBlock(block{target, g.shapes.part(s, elemPart), 1})
		}
	case reflect.Slice:
		header := (*sliceHeader)(p)
		g.addBlock(block{header.data, g.shapes.part(s, elemPart), header.capacity})
	case reflect.Map:
		if word(p) != nil {
			g.addTable(table{s, s.copyOf(p)})
		}
	case reflect.Interface:
		if held, at := g.held(s, p); held != nil {
			if !g.seenType[held] {
				g.seenType[held] = true
				g.Types = append(g.Types, held.typ)
			}
			g.charge(blockWeight)
			g.scan(held, at)
		}
	case reflect.Func:
		if _, ok := g.seen[word(p)]; !ok && word(p) != nil {
			g.seen[word(p)] = len(g.Funcs)
			g.Funcs = append(g.Funcs, mirror.Value{Type: s.typ, Data: s.copyOf(p)})
		}
	case reflect.Chan:
		if word(p) != nil {
			g.addChannel(s, p)
		}
	}
}

// pin returns the number of a pinned pointer, or -1.
func (g *Graph) pin(p unsafe.Pointer) int {
	for i, pin := range g.pins {
		if pin == p {
			return i
		}
	}
	return -1
}

// held returns a copy of what the interface at p holds, or a nil shape.
func (g *Graph) held(s *shape, p unsafe.Pointer) (*shape, unsafe.Pointer) {
	v := s.at(p).Elem()
	if v.Kind() == reflect.Invalid {
		return nil, nil
	}
	room := reflect.New(v.Data.Type())
	room.Elem().Set(v.Data)
	return g.shapes.of(v.Type), room.UnsafePointer()
}

// eachPart visits a copy of each key and then of its element.
func (g *Graph) eachPart(t table, visit func(*shape, unsafe.Pointer)) {
	e := g.newEntry(t)
	for it := t.value.MapRange(); it.Next(); {
		e.key.SetIterKey(it)
		e.elem.SetIterValue(it)
		visit(e.keyShape, e.keyAt)
		visit(e.elemShape, e.elemAt)
	}
}

// An entry is room for one key and element of a table.
type entry struct {
	keyShape, elemShape *shape
	key, elem           reflect.Value
	keyAt, elemAt       unsafe.Pointer
}

func (g *Graph) newEntry(t table) entry {
	key, elem := reflect.New(t.shape.storage.Key()), reflect.New(t.shape.storage.Elem())
	return entry{
		g.shapes.part(t.shape, keyPart), g.shapes.part(t.shape, elemPart),
		key.Elem(), elem.Elem(), key.UnsafePointer(), elem.UnsafePointer(),
	}
}

// at returns the settable value at p.
func (s *shape) at(p unsafe.Pointer) mirror.Value {
	return mirror.Value{Type: s.typ, Data: reflect.NewAt(s.storage, p).Elem()}
}

// copyOf returns the value at p, detached from p.
func (s *shape) copyOf(p unsafe.Pointer) reflect.Value {
	v := reflect.New(s.storage).Elem()
	v.Set(s.at(p).Data)
	return v
}

// word returns the pointer that is a pointer, map, channel or function value.
func word(p unsafe.Pointer) unsafe.Pointer { return *(*unsafe.Pointer)(p) }

type sliceHeader struct {
	data             unsafe.Pointer
	length, capacity int
}
