package deep

import (
	"cmp"
	"reflect"
	"slices"
	"sort"
	"sync"
	"unsafe"

	"searchlab/search/mirror"
)

// Copy returns a value equal to x that shares no memory with it. Parts of x that
// share memory with each other do so in the copy too.
func Copy(x any) any {
	if x == nil {
		return nil
	}
	v := mirror.Of(x)
	switch p := planOf(v.Type); {
	case p.flat:
		return x
	case v.Kind() == reflect.Pointer && !v.Data.IsNil() && p.element().flat:
		fresh := settable(v.Elem()).Data.Addr()
		return v.Type.Wrap(fresh.Convert(v.Data.Type()))
	}
	c := copiers.Get().(*copier)
	v = c.surveyed(v)
	c.duplicate()
	for _, site := range c.sites {
		*(*unsafe.Pointer)(c.moved(unsafe.Pointer(site))) = c.moved(*site)
	}
	for _, fill := range c.fills {
		fill()
	}
	c.release()
	return v.Interface()
}

// A copier finds the blocks of memory that a value reaches, duplicates each, and
// redirects the references.
type copier struct {
	blocks []block
	sites  []*unsafe.Pointer // the pointers, and the first words of the slices
	fills  []func()          // put the copies into interfaces and maps, the innermost first
	seen   map[target]bool
	maps   map[unsafe.Pointer]reflect.Value
}

// A target is a run of elements.
type target struct {
	start   unsafe.Pointer
	element *plan
	size    uintptr
}

type block struct {
	target
	duplicate unsafe.Pointer
}

func (b *block) end() uintptr { return uintptr(b.start) + b.size }

var copiers = sync.Pool{New: func() any { return &copier{seen: map[target]bool{}} }}

// release lets a small copier be used again.
func (c *copier) release() {
	if len(c.sites) <= 256 {
		clear(c.blocks)
		clear(c.sites)
		clear(c.seen)
		*c = copier{blocks: c.blocks[:0], sites: c.sites[:0], seen: c.seen}
		copiers.Put(c)
	}
}

// surveyed returns a shallow copy of v, which will be a deep one in the end.
func (c *copier) surveyed(v mirror.Value) mirror.Value {
	v = settable(v)
	c.survey(v.Data.Addr().UnsafePointer(), planOf(v.Type))
	return v
}

func (c *copier) survey(value unsafe.Pointer, p *plan) {
	for _, link := range p.links {
		site := unsafe.Add(value, link.offset)
		switch {
		case *(*unsafe.Pointer)(site) == nil:
		case link.kind == reflect.Pointer:
			c.surveyRun(site, link.element(), 1, 1)
		case link.kind == reflect.Slice:
			c.surveyRun(site, link.element(), len(*(*[]struct{})(site)), cap(*(*[]struct{})(site)))
		case link.kind == reflect.Interface:
			held := c.surveyed(link.at(site).Elem())
			c.fills = append(c.fills, func() { link.at(c.moved(site)).Hold(held.Interface()) })
		default:
			c.surveyMap(site, link.plan)
		}
	}
}

func (c *copier) surveyRun(site unsafe.Pointer, element *plan, length, capacity int) {
	start := *(*unsafe.Pointer)(site)
	if element.size == 0 || capacity == 0 {
		return
	}
	c.sites = append(c.sites, (*unsafe.Pointer)(site))
	c.blocks = append(c.blocks, block{target: target{start, element, element.size * uintptr(capacity)}})
	if used := (target{start, element, element.size * uintptr(length)}); len(element.links) > 0 && !c.seen[used] {
		c.seen[used] = true
		for i := range uintptr(length) {
			c.survey(unsafe.Add(start, i*element.size), element)
		}
	}
}

func (c *copier) surveyMap(site unsafe.Pointer, p *plan) {
	old := p.at(site)
	fresh, seen := c.maps[old.Data.UnsafePointer()]
	if !seen {
		if c.maps == nil {
			c.maps = map[unsafe.Pointer]reflect.Value{}
		}
		fresh = reflect.MakeMapWithSize(p.storage, old.Data.Len())
		c.maps[old.Data.UnsafePointer()] = fresh
		plain := len(planOf(p.Key()).links)+len(p.element().links) == 0
		for key, element := range old.Entries() {
			if plain {
				fresh.SetMapIndex(key.Data, element.Data)
				continue
			}
			key, element := c.surveyed(key), c.surveyed(element)
			c.fills = append(c.fills, func() { fresh.SetMapIndex(key.Data, element.Data) })
		}
	}
	c.fills = append(c.fills, func() { *(*unsafe.Pointer)(c.moved(site)) = fresh.UnsafePointer() })
}

// duplicate joins the blocks that overlap, and makes a shallow copy of each.
func (c *copier) duplicate() {
	slices.SortFunc(c.blocks, func(a, b block) int {
		return cmp.Or(cmp.Compare(uintptr(a.start), uintptr(b.start)), cmp.Compare(b.size, a.size))
	})
	joined := c.blocks[:0]
	for _, b := range c.blocks {
		if len(joined) == 0 || joined[len(joined)-1].end() <= uintptr(b.start) {
			joined = append(joined, b)
			continue
		}
		last := &joined[len(joined)-1]
		last.size = max(last.end(), b.end()) - uintptr(last.start)
	}
	clear(c.blocks[len(joined):])
	for i, b := range joined {
		joined[i].duplicate = b.element.clone(b.start, b.size)
	}
	c.blocks = joined
}

// moved returns the duplicate of an address. Any other address stays as it is.
func (c *copier) moved(p unsafe.Pointer) unsafe.Pointer {
	i := sort.Search(len(c.blocks), func(i int) bool { return c.blocks[i].end() > uintptr(p) })
	if i == len(c.blocks) || uintptr(p) < uintptr(c.blocks[i].start) {
		return p
	}
	return unsafe.Add(c.blocks[i].duplicate, uintptr(p)-uintptr(c.blocks[i].start))
}
