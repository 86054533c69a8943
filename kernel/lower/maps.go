package lower

import (
	"go/ast"
	"go/token"
	"reflect"

	"searchlab/kernel/rt"
)

// yaegi's own map operations are the quickest, and serve until a notebook has
// goroutines. From then on, those of package rt keep a race from ending the process.

// lookup returns m[key], to be used at once.
func (f *function) lookup(m, key operand, pos token.Pos) operand {
	if f.types.Concurrent {
		return f.tryLookup(m, key, pos)[0]
	}
	return f.entry(m, key, pos)
}

// tryLookup returns the two values of m[key].
func (f *function) tryLookup(m, key operand, pos token.Pos) []operand {
	if f.types.Concurrent {
		f.mark(pos)
		return f.helper([]*rt.Type{m.typ.Elem(), f.native(true).typ}, []operand{m, key}, func(in values) values {
			v, ok := rt.Lookup(in[0], in[1])
			return values{v, reflect.ValueOf(ok)}
		}).parts
	}
	entry := f.entry(m, key, pos)
	v, ok := f.load(f.zero(m.typ.Elem())), f.temp(f.native(true).typ) // yaegi leaves v alone on a miss
	f.emit("%s, %s = %s", v, ok, entry)
	return []operand{v, ok}
}

// storeEntry writes `m[key] = x`.
func (f *function) storeEntry(m, key, x operand, pos token.Pos) {
	x = f.variableOperand(x) // to store a constant, yaegi first looks the key up
	m, key = f.settle(m), f.settle(key)
	if f.mark(pos); f.types.Concurrent {
		f.perform(func(in values) { rt.Store(in[0], in[1], in[2]) }, m, key, x)
	} else {
		f.emit("%s[%s] = %s", f.base(m), key, x)
	}
}

// entry returns an element of a map as yaegi reads it.
func (f *function) entry(m, key operand, pos token.Pos) operand {
	base, key := f.base(m), f.settle(key)
	if !key.typ.Storage().Comparable() || key.typ.Kind() == reflect.Interface {
		f.mark(pos)
	}
	return expression(operation, m.typ.Elem(), "%s[%s]", base, key)
}

func (f *function) rangeMap(s *ast.RangeStmt) {
	m := f.copy(f.eval(s.X))
	iterator := f.load(f.compute(rt.NativeOf[*reflect.MapIter](f.types.Universe),
		func(in values) reflect.Value { return reflect.ValueOf(in[0].MapRange()) }, m))
	f.pull(s, func() []operand {
		return f.helper([]*rt.Type{m.typ.Key(), m.typ.Elem(), f.native(true).typ}, []operand{m, iterator}, func(in values) values {
			key, v, ok := rt.NextEntry(in[0], in[1].Interface().(*reflect.MapIter))
			return values{key, v, reflect.ValueOf(ok)}
		}).parts
	})
}
