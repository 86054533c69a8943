package carry

import (
	"reflect"

	"searchlab/search/mirror"
)

// Snapshot copies the graph's memory aside, along with the given variables but
// not what they reach. Calling undo writes all of it back in place.
func (g *Graph) Snapshot(shallow ...mirror.Value) (undo func()) {
	blocks := g.blocks[:len(g.blocks):len(g.blocks)]
	for _, variable := range shallow {
		blocks = append(blocks, g.blockOf(variable))
	}
	saved := make([]reflect.Value, len(blocks))
	for i, b := range blocks {
		saved[i] = newSlice(b.elem.storage, b.count)
		reflect.Copy(saved[i], b.slice())
	}
	refills := make([]func(), len(g.tables))
	for i, t := range g.tables {
		refills[i] = snapshotMap(t.value)
	}
	return func() {
		for i, b := range blocks {
			reflect.Copy(b.slice(), saved[i])
		}
		for _, refill := range refills {
			refill()
		}
	}
}

func snapshotMap(m reflect.Value) (refill func()) {
	keys, elems := newSlice(m.Type().Key(), m.Len()), newSlice(m.Type().Elem(), m.Len())
	for i, it := 0, m.MapRange(); it.Next(); i++ {
		keys.Index(i).SetIterKey(it)
		elems.Index(i).SetIterValue(it)
	}
	return func() {
		m.Clear()
		for i := range keys.Len() {
			m.SetMapIndex(keys.Index(i), elems.Index(i))
		}
	}
}

func newSlice(elem reflect.Type, n int) reflect.Value {
	return reflect.MakeSlice(reflect.SliceOf(elem), n, n)
}
