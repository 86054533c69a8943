package states

import (
	"reflect"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/mirror"
)

// A Guard watches a sample of the calls of Next, for states that point to data
// outside themselves. It catches a Next that changes such data, and measures
// how much of it a state adds.
type Guard struct {
	outside int // bytes that a new state points to and its parent does not

	checks            bool
	sample, estimates sample
	before            any
}

// NewGuard is given a pointer to a state. It returns nil for states that point to nothing.
func NewGuard(pointer any, checks bool) *Guard {
	return newGuard(deep.LayoutOf(mirror.Of(pointer).Data.Type().Elem()), checks)
}

func newGuard(state *deep.Layout, checks bool) *Guard {
	switch {
	case state.Flat():
		return nil
	case checks && state.Shares:
		return &Guard{checks: true}
	}
	return &Guard{sample: sample{next: 64, sparse: true}}
}

// Due tells whether to watch this call, with BeforeNext and AfterNext.
func (g *Guard) Due() bool { return g.sample.due() }

// BeforeNext saves the state.
func (g *Guard) BeforeNext(state any) {
	if g.checks {
		g.before = g.sample.copy(state)
	}
}

// AfterNext compares the state with the saved one, and weighs the slice of children.
func (g *Guard) AfterNext(state, children any) {
	parent, next := mirror.Of(state), mirror.Of(children)
	if g.checks {
		needUnchanged("Next", g.before, state)
		checkAppends(parent, next)
	}
	if count := next.Data.Len(); count > 0 {
		seen, bytes := map[uintptr]bool{}, 0
		weigh(parent, seen, reach)
		for i := range count {
			bytes += weigh(next.Index(i), seen, reach)
		}
		g.outside = bytes / count
	}
}

func needUnchanged(function string, before, after any) {
	if change := deep.Diff(before, after); change != "" {
		panic(core.Misuse("%s changed the state that it was given: %s. A copy of a state shares its slices, maps and pointers, "+
			"so clone them before changing them (if the change is harmless, set the problem's Unchecked)", function, change))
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
				panic(core.Misuse("Next made two states by appending to the same slice, so the second overwrote the first and both hold %v; "+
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
