package core

// A deque serves as a stack or as a queue.
type deque struct {
	items  []ID
	oldest int // items before it have left
}

func (d *deque) len() int   { return len(d.items) - d.oldest }
func (d *deque) bytes() int { return 4 * cap(d.items) }
func (d *deque) all() []ID  { return d.items[d.oldest:] }

func (d *deque) push(s ID) {
	if len(d.items) == cap(d.items) && d.oldest > len(d.items)/2 {
		d.items, d.oldest = append(d.items[:0], d.all()...), 0
	}
	d.items = append(d.items, s)
}

func (d *deque) popOldest() ID {
	d.oldest++
	return d.items[d.oldest-1]
}

func (d *deque) popNewest() ID {
	s := d.items[len(d.items)-1]
	d.items = d.items[:len(d.items)-1]
	return s
}
