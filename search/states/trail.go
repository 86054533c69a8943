package states

// A trail is the set of states on a path, which keeps it from going in circles.
type trail struct {
	*rules
	newest []int32 // by hash: the depth plus one
	links  []link  // by depth
	keys   []string
}

type link struct {
	hash  uint32
	older int32 // as in newest
	at    int   // in the Hand
}

// enter adds a state in the Hand to the end, unless it is on the path already.
func (t *trail) enter(at int) bool {
	if len(t.links) >= len(t.newest)/2 {
		t.grow()
	}
	var key string
	var hash uint32
	p := t.at(Ref{Hand, at})
	if t.Key != nil {
		key = t.Key(Ref{Hand, at})
		hash = t.hashKey(key)
	} else {
		hash = t.hash(p)
		t.refuseNaN(Ref{Hand, at})
	}
	for depth := *t.bucket(hash) - 1; depth >= 0; depth = t.links[depth].older - 1 {
		old := t.links[depth]
		if old.hash != hash {
			continue
		}
		if t.Key != nil && t.keys[depth] == key || t.Key == nil && t.equal(p, t.at(Ref{Hand, old.at})) {
			t.circled = true
			return false
		}
	}
	if t.Key != nil {
		t.keys = append(t.keys, key)
	}
	t.add(link{hash: hash, at: at})
	return true
}

// leave removes the last state.
func (t *trail) leave() {
	last := len(t.links) - 1
	*t.bucket(t.links[last].hash), t.links = t.links[last].older, t.links[:last]
	t.keys = t.keys[:min(last, len(t.keys))]
}

func (t *trail) add(l link) {
	newest := t.bucket(l.hash)
	l.older = *newest
	t.links = append(t.links, l)
	*newest = int32(len(t.links))
}

func (t *trail) grow() {
	links := t.links
	t.newest, t.links = make([]int32, max(256, 4*len(t.newest))), links[:0]
	for _, l := range links {
		t.add(l)
	}
}

func (t *trail) bucket(hash uint32) *int32 { return &t.newest[int(hash)&(len(t.newest)-1)] }

// bytes allows a nil trail.
func (t *trail) bytes() int {
	switch {
	case t == nil:
		return 0
	case len(t.keys) > 0:
		return len(t.keys) * (48 + len(t.keys[len(t.keys)-1]))
	}
	return 32 * len(t.links)
}
