package deep

import (
	"cmp"
	"reflect"
	"slices"
	"sort"
	"unsafe"

	"searchlab/search/mirror"
)

// Copy returns a value equal to x that shares no memory with it. Parts of x that
// share memory with each other do so in the copy too.
func Copy(x any) any {
	v := mirror.Of(x)
	if x == nil || Flat(x) {
		return x
	}
	if v.Kind() == reflect.Pointer && !v.Data.IsNil() && LayoutOf(v.Data.Type().Elem()).Flat() {
		fresh := settable(v.Elem()).Data.Addr()
		return v.Type.Wrap(fresh.Convert(v.Data.Type()))
	}
	c := copier{seen: map[reference]bool{}, maps: map[reference]reflect.Value{}}
	v = settable(v)
	c.survey(v)
	c.duplicate()
	clear(c.seen)
	c.redirect(v)
	return v.Interface()
}

// A copier finds the blocks of memory that a value reaches, duplicates each, and
// redirects the references.
type copier struct {
	blocks []block
	seen   map[reference]bool
	maps   map[reference]reflect.Value
}

// A block is a run of elements.
type block struct {
	start, duplicate unsafe.Pointer
	element          reflect.Type
	size             uintptr
}

func (b block) end() uintptr { return uintptr(b.start) + b.size }

// first reports whether v refers to something that has not been seen yet.
func (c *copier) first(v mirror.Value) bool {
	r := referenceOf(v)
	seen := c.seen[r]
	c.seen[r] = true
	return !seen && r.address != nil
}

func (c *copier) survey(v mirror.Value) {
	switch v.Kind() {
	case reflect.Struct, reflect.Array:
		parts(v, c.survey)
	case reflect.Interface:
		c.survey(v.Elem())
	case reflect.Pointer:
		if c.first(v) {
			c.note(v, 1)
			c.survey(v.Elem())
		}
	case reflect.Slice:
		c.note(v, v.Data.Cap())
		if c.first(v) {
			parts(v, c.survey)
		}
	case reflect.Map:
		if c.first(v) {
			for key, element := range v.Entries() {
				c.survey(key)
				c.survey(element)
			}
		}
	}
}

func (c *copier) note(v mirror.Value, count int) {
	element := v.Data.Type().Elem()
	if size := element.Size() * uintptr(count); size > 0 {
		c.blocks = append(c.blocks, block{start: v.Data.UnsafePointer(), element: element, size: size})
	}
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
	for i, b := range joined {
		old := reflect.SliceAt(b.element, b.start, int((b.size-1)/b.element.Size()+1))
		fresh := reflect.MakeSlice(old.Type(), old.Len(), old.Len())
		reflect.Copy(fresh, old)
		joined[i].duplicate = fresh.UnsafePointer()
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

// redirect makes the settable v refer to duplicates. Doing so twice is harmless.
func (c *copier) redirect(v mirror.Value) {
	switch v.Kind() {
	case reflect.Struct, reflect.Array:
		parts(v, c.redirect)
	case reflect.Interface:
		if !v.Data.IsNil() {
			v.Hold(c.redirected(v.Elem()).Interface())
		}
	case reflect.Pointer, reflect.Slice:
		address := (*unsafe.Pointer)(v.Data.Addr().UnsafePointer()) // the first word of either
		*address = c.moved(*address)
		if !c.first(v) {
			break
		} else if v.Kind() == reflect.Slice {
			parts(v, c.redirect)
		} else {
			c.redirect(v.Elem())
		}
	case reflect.Map:
		if !v.Data.IsNil() {
			v.Data.Set(c.duplicateMap(v))
		}
	}
}

func (c *copier) redirected(v mirror.Value) mirror.Value {
	v = settable(v)
	c.redirect(v)
	return v
}

func (c *copier) duplicateMap(v mirror.Value) reflect.Value {
	if fresh, ok := c.maps[referenceOf(v)]; ok {
		return fresh
	}
	v = settable(v) // the original may be redirected while it is read
	fresh := reflect.MakeMapWithSize(v.Data.Type(), v.Data.Len())
	c.maps[referenceOf(v)], c.maps[referenceOf(mirror.Value{Data: fresh})] = fresh, fresh
	for key, element := range v.Entries() {
		fresh.SetMapIndex(c.redirected(key).Data, c.redirected(element).Data)
	}
	return fresh
}
