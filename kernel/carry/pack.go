package carry

import (
	"errors"
	"reflect"
	"sort"
	"time"
	"unsafe"
)

// Pack returns a message with the variables and all that they reach. It leaves
// out the variables with the given indexes, to which nothing may point.
func (x *Exchange) Pack(omit []int) (Message, error) {
	g := x.graph
	g.forget()
	omitted := setOf(omit)
	for i, r := range x.regions {
		if !omitted[i] {
			g.addBlock(r)
		}
	}
	for _, t := range x.tables {
		g.addTable(t)
	}
	funcs, err := x.search()
	if err != nil {
		return nil, err
	}

	p := packer{Exchange: x, typeIDs: map[*shape]int{}, strings: map[longKey]int{}}
	var head Buffer
	shared := len(x.regions)
	if err := p.findRegions(); err != nil {
		return nil, err
	}
	head.Int(len(x.regions) - shared)
	for _, r := range x.regions[shared:] {
		head.Int(p.typeID(r.elem))
		head.Int(r.count)
	}
	head.Int(len(g.tables) - len(x.tables))
	for _, t := range g.tables[len(x.tables):] {
		head.Int(p.typeID(t.shape))
		head.Int(t.value.Len())
	}
	x.tables = g.tables
	head.Int(len(g.pipes))
	for _, c := range g.pipes {
		head.Int(p.typeID(c.shape))
		head.Int(c.capacity)
	}
	head.Ints(omit)

	p.body.Int(len(funcs))
	for _, f := range funcs {
		p.function(f)
	}
	for i, r := range x.regions {
		if !omitted[i] {
			p.typeID(r.elem) // so that its layout is checked
			p.region(r)
		}
	}
	for _, t := range x.tables {
		p.body.Int(t.value.Len())
		g.eachPart(t, p.value)
	}
	for _, c := range g.pipes {
		p.channel(c)
	}

	var count Buffer
	count.Int(len(p.typeIDs))
	return append(append(Message{count, p.types, head}, p.done...), p.body), nil
}

// A function is how a function value travels.
type function struct {
	name     string
	captured []block
}

// search completes the graph, with what its closures have captured, and returns its functions.
func (x *Exchange) search() (funcs []function, err error) {
	g := x.graph
	for g.search() == nil && len(funcs) < len(g.Funcs) {
		name, captured, err := x.names.FuncName(g.Funcs[len(funcs)])
		if err != nil {
			return nil, err
		}
		f := function{name: name}
		for _, variable := range captured {
			f.captured = append(f.captured, g.blockOf(variable))
			g.addBlock(g.blockOf(variable))
		}
		funcs = append(funcs, f)
	}
	return funcs, g.err
}

func (p *packer) function(f function) {
	p.body.Text(f.name)
	p.body.Int(len(f.captured))
	for _, b := range f.captured {
		p.pointer(b.start, b.elem.size == 0)
	}
}

func setOf(indexes []int) map[int]bool {
	set := map[int]bool{}
	for _, i := range indexes {
		set[i] = true
	}
	return set
}

type packer struct {
	*Exchange
	types, body Buffer
	done        Message // the body so far, before that piece
	typeIDs     map[*shape]int
	strings     map[longKey]int
	byAddress   []numbered
}

type longKey struct {
	data   *byte
	length int
}

// A numbered block is a region, or with the number -1 a part of one.
type numbered struct {
	block
	id int
}

// findRegions joins overlapping blocks into regions, and numbers the new ones.
func (p *packer) findRegions() error {
	all := make(byAddress, 0, len(p.regions)+len(p.graph.blocks))
	for id, r := range p.regions {
		if r.low() < r.high() {
			all = append(all, numbered{r, id})
		}
	}
	for _, b := range p.graph.blocks {
		all = append(all, numbered{b, -1})
	}
	sort.Sort(all)
	joined := all[:0]
	for _, b := range all {
		if len(joined) == 0 || joined[len(joined)-1].high() <= b.low() {
			joined = append(joined, b)
		} else if last := &joined[len(joined)-1]; b.id >= 0 || b.high() > last.high() {
			if b.id >= 0 || last.id >= 0 || b.elem.size != last.elem.size {
				return errors.New("memory that is used as two types")
			}
			last.count = int((b.high() - last.low()) / last.elem.size)
		}
	}
	for i := range joined {
		if joined[i].id < 0 {
			joined[i].id = len(p.regions)
			p.regions = append(p.regions, joined[i].block)
		}
	}
	p.byAddress = joined
	return nil
}

// byAddress puts a block before the blocks inside it.
type byAddress []numbered

func (s byAddress) Len() int      { return len(s) }
func (s byAddress) Swap(i, j int) { s[i], s[j] = s[j], s[i] }

func (s byAddress) Less(i, j int) bool {
	switch a, b := s[i], s[j]; {
	case a.low() != b.low():
		return a.low() < b.low()
	case a.high() != b.high():
		return a.high() > b.high()
	default:
		return a.id > b.id
	}
}

// typeID returns the number of a type in the head, adding it if need be.
func (p *packer) typeID(s *shape) int {
	if id, ok := p.typeIDs[s]; ok {
		return id
	}
	variable := 0
	for variable < p.variables && p.regions[variable].elem != s {
		variable++
	}
	switch {
	case variable < p.variables:
		p.types.Int(typeOfVariable)
		p.types.Int(variable)
	case s.owner != nil:
		owner := p.typeID(s.owner)
		p.types.Int(typeOfPart)
		p.types.Int(owner)
		p.types.Int(s.index)
	default:
		p.types.Int(typeByName)
		p.types.Text(s.typ.String())
	}
	p.types.uint(s.layout())
	p.typeIDs[s] = len(p.typeIDs)
	return p.typeIDs[s]
}

// pieceSize is the size from which copying a piece of a message costs more than writing it by itself.
const pieceSize = 64 << 10

// region is block for memory that outlasts the packing, and so need not be copied.
func (p *packer) region(b block) {
	if b.elem.flat && b.high()-b.low() >= pieceSize {
		p.done, p.body = append(p.done, p.body, b.bytes()), p.body[len(p.body):]
	} else {
		p.block(b)
	}
}

func (p *packer) block(b block) {
	if len(p.body) >= pieceSize {
		p.done, p.body = append(p.done, p.body), make(Buffer, 0, pieceSize+pieceSize/8)
	}
	if b.elem.flat {
		p.body = append(p.body, b.bytes()...)
		return
	}
	for i := range b.count {
		p.value(b.elem, unsafe.Add(b.start, uintptr(i)*b.elem.size))
	}
}

func (p *packer) value(s *shape, at unsafe.Pointer) {
	if s.flat {
		p.block(block{at, s, 1})
		return
	}
	switch s.kind {
	case reflect.Struct:
		if s.clock { // a monotonic reading counts from the start of its process
			wall := (*time.Time)(at).Round(0)
			at = unsafe.Pointer(&wall)
		}
		for i, field := range s.parts {
			p.value(field, unsafe.Add(at, s.offsets[i]))
		}
	case reflect.Array:
		p.block(block{at, s.parts[elemPart], s.storage.Len()})
	case reflect.String:
		p.string(*(*string)(at))
	case reflect.Pointer:
		p.pointer(word(at), word(at) != nil && p.graph.shapes.part(s, elemPart).size == 0)
	case reflect.Slice:
		header := (*sliceHeader)(at)
		p.pointer(header.data, header.capacity == 0 || p.graph.shapes.part(s, elemPart).size == 0)
		p.body.Int(header.length)
		p.body.Int(header.capacity)
	case reflect.Map, reflect.Chan, reflect.Func:
		if word(at) == nil {
			p.body.Int(0)
		} else {
			p.body.Int(1 + p.graph.seen[word(at)])
		}
	case reflect.Interface:
		if held, at := p.graph.held(s, at); held == nil {
			p.body.Int(0)
		} else {
			p.body.Int(1 + p.typeID(held))
			p.value(held, at)
		}
	}
}

func (p *packer) string(s string) {
	p.body.Int(len(s))
	if len(s) >= longString {
		key := longKey{unsafe.StringData(s), len(s)}
		id, sent := p.strings[key]
		p.body.Int(id)
		if sent {
			return
		}
		p.strings[key] = len(p.strings) + 1
	}
	p.body = append(p.body, s...)
}

func (p *packer) pointer(target unsafe.Pointer, empty bool) {
	if target == nil {
		p.body.Int(nilPointer)
	} else if empty {
		p.body.Int(emptyPointer)
	} else if pin := p.graph.pin(target); pin >= 0 {
		p.body.Int(firstPin + pin)
	} else {
		r := p.byAddress[sort.Search(len(p.byAddress), func(i int) bool { return p.byAddress[i].high() > uintptr(target) })]
		p.body.Int(firstPin + len(p.graph.pins) + r.id)
		p.body.Int(int(uintptr(target) - r.low()))
	}
}
