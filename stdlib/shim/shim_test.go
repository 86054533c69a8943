package shim

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"io"
	"io/fs"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	ourcmp "searchlab/stdlib/shim/cmp"
	ourerrors "searchlab/stdlib/shim/errors"
	ourmaphash "searchlab/stdlib/shim/hash/maphash"
	ouriter "searchlab/stdlib/shim/iter"
	ourmaps "searchlab/stdlib/shim/maps"
	ourrand "searchlab/stdlib/shim/math/rand/v2"
	ourreflect "searchlab/stdlib/shim/reflect"
	oursync "searchlab/stdlib/shim/sync"
	ouratomic "searchlab/stdlib/shim/sync/atomic"
	ourunique "searchlab/stdlib/shim/unique"
)

func expect(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprintf("%#v", got) != fmt.Sprintf("%#v", want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestCmp(t *testing.T) {
	values := []float64{math.NaN(), math.Inf(-1), math.Copysign(0, -1), 0, 1}
	for _, x := range values {
		for _, y := range values {
			expect(t, ourcmp.Compare(x, y), cmp.Compare(x, y))
			expect(t, ourcmp.Less(x, y), cmp.Less(x, y))
			expect(t, ourcmp.Or(x, y), cmp.Or(x, y))
		}
	}
}

func TestMaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() (m map[int]int) {
		if random.IntN(5) > 0 {
			m = map[int]int{}
			for range random.IntN(4) {
				m[random.IntN(3)] = random.IntN(2)
			}
		}
		return m
	}
	for range 500 {
		a, b := draw(), draw()
		expect(t, ourmaps.Clone(a), maps.Clone(a))
		expect(t, ourmaps.Equal(a, b), maps.Equal(a, b))
		expect(t, slices.Sorted(ourmaps.Keys(a)), slices.Sorted(maps.Keys(a)))
		expect(t, slices.Sorted(ourmaps.Values(a)), slices.Sorted(maps.Values(a)))
		got, want := ourmaps.Collect(ourmaps.All(a)), maps.Collect(maps.All(a))
		ourmaps.Copy(got, b)
		maps.Copy(want, b)
		same := func(key, value int) bool { return key == value }
		ourmaps.DeleteFunc(got, same)
		maps.DeleteFunc(want, same)
		expect(t, got, want)
	}
}

func TestPull(t *testing.T) {
	finished := false
	next, stop := ouriter.Pull(func(yield func(int) bool) {
		for n := 1; yield(n); n++ {
		}
		finished = true
	})
	expect(t, fmt.Sprint(next())+", "+fmt.Sprint(next()), "1 true, 2 true")
	stop()
	expect(t, fmt.Sprint(next()), "0 false")
	expect(t, finished, true)

	next2, stop := ouriter.Pull2(slices.All([]int{7}))
	defer stop()
	expect(t, fmt.Sprint(next2())+", "+fmt.Sprint(next2()), "0 7 true, 0 0 false")
}

func TestOnce(t *testing.T) {
	calls := 0
	one := oursync.OnceValue(func() int { calls++; return calls })
	two := oursync.OnceValues(func() (int, int) { calls++; return calls, -calls })
	expect(t, fmt.Sprint(one(), one()), "1 1")
	expect(t, fmt.Sprint(two())+" "+fmt.Sprint(two()), "2 -2 2 -2")
}

func TestAtomicPointer(t *testing.T) {
	var p ouratomic.Pointer[int]
	a, b := new(1), new(2)
	expect(t, []bool{p.Load() == nil, p.CompareAndSwap(a, b), p.CompareAndSwap(nil, a), p.Swap(b) == a, p.Load() == b}, []bool{true, false, true, true, true})
}

func TestAsType(t *testing.T) {
	inner := &fs.PathError{Err: io.EOF}
	found, ok := ourerrors.AsType[*fs.PathError](fmt.Errorf("%w", inner))
	expect(t, ok && found == inner, true)
	_, ok = ourerrors.AsType[*fs.PathError](io.EOF)
	expect(t, ok, false)
}

func TestComparableHash(t *testing.T) {
	type state struct {
		name string
		cell [2]int
	}
	seed := maphash.MakeSeed()
	hash := ourmaphash.Comparable(seed, state{"ab", [2]int{1, 2}})
	expect(t, ourmaphash.Comparable(seed, state{fmt.Sprint("a", "b"), [2]int{1, 2}}) == hash, true)
	expect(t, ourmaphash.Comparable(seed, state{"ab", [2]int{2, 1}}) == hash, false)
}

func TestRandN(t *testing.T) {
	seen := map[int8]bool{}
	for range 1000 {
		seen[ourrand.N(int8(3))] = true
	}
	expect(t, slices.Sorted(maps.Keys(seen)), []int8{0, 1, 2})
}

func TestUnique(t *testing.T) {
	handle := ourunique.Make(1)
	expect(t, []any{handle == ourunique.Make(1), handle == ourunique.Make(2), ourunique.Make[any](1).Value()}, []any{true, false, 1})
}

func TestTypeFor(t *testing.T) { expect(t, ourreflect.TypeFor[error]().String(), "error") }
