package core

import (
	"reflect"
	"time"

	"searchlab/search/deep"
	"searchlab/search/mirror"
)

// A Guard watches a sample of the calls of Next, for states that point to data
// outside themselves. It catches a Next that changes such data, and measures
// how much of it a state adds.
type Guard struct {
	// Outside is the bytes that a new state points to and its parent does not.
	Outside int

	checks bool
	sample sample
	before any
}

// NewGuard returns nil for states that point to nothing.
func NewGuard(shape *Shape, checks bool) *Guard {
	if !shape.Shares && len(shape.strings) == 0 {
		return nil
	}
	if checks && shape.Shares {
		return &Guard{checks: true}
	}
	return &Guard{sample: sample{next: 64, sparse: true}}
}

// Due tells whether to watch this call, with BeforeNext and AfterNext.
func (g *Guard) Due() bool { return g.sample.due() }

// BeforeNext saves the state.
func (g *Guard) BeforeNext(state any) {
	if g.checks {
		g.sample.measure(func() { g.before = deep.Copy(state) })
	}
}

// AfterNext compares the state with the saved one, and weighs the slice of children.
func (g *Guard) AfterNext(state, children any) {
	parent, next := mirror.Of(state), mirror.Of(children)
	if g.checks {
		if change := deep.Diff(g.before, state); change != "" {
			panic(Misuse("Next changed the state that it was given: %s. A copy of a state shares its slices, maps and pointers, "+
				"so clone them before changing them (if the change is harmless, set the problem's Unchecked)", change))
		}
		checkAppends(parent, next)
	}
	if count := next.Data.Len(); count > 0 {
		seen, bytes := map[uintptr]bool{}, 0
		weigh(parent, seen, reach)
		for i := range count {
			bytes += weigh(next.Index(i), seen, reach)
		}
		g.Outside = bytes / count
	}
}

// checkAppends panics if two children were made by appending to one slice of the
// parent, and the second has overwritten the first.
func checkAppends(parent, children mirror.Value) {
	lengths, extended := map[uintptr]int{}, map[uintptr]int{}
	eachSlice(parent, func(slice reflect.Value) {
		lengths[slice.Pointer()] = max(lengths[slice.Pointer()], slice.Len())
	})
	for i := range children.Data.Len() {
		eachSlice(children.Index(i), func(slice reflect.Value) {
			at := slice.Pointer()
			if length, shared := lengths[at]; !shared || slice.Len() <= length {
				return
			}
			if sibling, ok := extended[at]; ok && sibling != i {
				panic(Misuse("Next made two states by appending to the same slice, so the second overwrote the first and both hold %v; "+
					"write append(slices.Clone(s), x) for append(s, x)", slice))
			}
			extended[at] = i
		})
	}
}

// eachSlice visits the slices that are the state or its fields.
func eachSlice(v mirror.Value, visit func(reflect.Value)) {
	if v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	switch v.Kind() {
	case reflect.Slice:
		if v.Data.Cap() > 0 && v.Data.Type().Elem().Size() > 0 {
			visit(v.Data)
		}
	case reflect.Struct:
		for i := range v.Data.NumField() {
			if field := v.Field(i); field.Kind() != reflect.Pointer {
				eachSlice(field, visit)
			}
		}
	}
}

// CheckRepeatable is given the slices from two calls of Next on one state, and
// panics if states with the same contents are not equal.
func CheckRepeatable(shape *Shape, first, second any) {
	a, b := mirror.Of(first), mirror.Of(second)
	for i := range min(a.Data.Len(), 8) {
		state, alike, equal := a.Index(i).Interface(), false, false
		for j := range b.Data.Len() {
			equal = equal || state == b.Index(j).Interface()
		}
		for j := 0; j < b.Data.Len() && !equal && !alike; j++ {
			alike = deep.Diff(state, b.Index(j).Interface()) == ""
		}
		if alike {
			panic(Misuse("states of type %s never compare equal, because == compares pointers and Next makes new ones; "+
				"use states without pointers, or give the problem a Key, or set Tree if no state repeats", shape.Name))
		}
	}
}

// A sample picks the first few dozen of some events, and then ever fewer.
type sample struct {
	count, next int
	slow        bool // whether the last check was
	sparse      bool
}

func (s *sample) due() bool {
	if s.count++; s.count < s.next {
		return false
	}
	if s.next = s.count + 1 + s.count/8; s.sparse {
		s.next += s.count / 2
	}
	return true
}

// measure does the work of a check, and puts off the next if checks are slow, as
// they are when every state points to one large map.
func (s *sample) measure(work func()) {
	started := time.Now()
	work()
	took := time.Since(started)
	if took > 2*time.Millisecond && s.slow { // once may be chance
		s.next += int(took / time.Microsecond)
	}
	s.slow = took > 2*time.Millisecond
}
