package carry

import (
	"errors"
	"reflect"
	"unsafe"
)

// A pipe is a channel whose buffer has been taken out.
type pipe struct {
	shape    *shape
	capacity int
	items    block
	closed   bool
}

func (g *Graph) addChannel(s *shape, p unsafe.Pointer) {
	if !g.TakeChannels {
		g.err = errors.New("a channel")
		return
	}
	if _, ok := g.seen[word(p)]; ok {
		return
	}
	c := reflect.NewAt(bothWays(s), p).Elem()
	items, closed := newSlice(c.Type().Elem(), c.Len()), false
	for i := range items.Len() {
		item, _ := c.TryRecv()
		items.Index(i).Set(item)
	}
	if zero, ok := c.TryRecv(); zero.IsValid() && !ok {
		closed = true
	}
	taken := pipe{s, c.Cap(), block{items.UnsafePointer(), g.shapes.part(s, elemPart), items.Len()}, closed}
	g.seen[word(p)] = len(g.pipes)
	g.pipes = append(g.pipes, taken)
	g.scanBlock(taken.items)
}

func bothWays(s *shape) reflect.Type { return reflect.ChanOf(reflect.BothDir, s.storage.Elem()) }

func (p *packer) channel(c pipe) {
	p.body.Int(c.items.count)
	p.block(c.items)
	if c.closed {
		p.body.Int(1)
	} else {
		p.body.Int(0)
	}
}

func (u *unpacker) channel(s *shape, c reflect.Value) {
	item := reflect.New(c.Type().Elem())
	for range u.in.ReadInt() {
		u.value(u.graph.shapes.part(s, elemPart), item.UnsafePointer())
		c.TrySend(item.Elem())
	}
	if u.in.ReadInt() == 1 {
		c.Close()
	}
}
