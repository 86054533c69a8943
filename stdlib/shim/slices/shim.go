// Package slices is the interpreter's version of the standard one.
// Results have the same nil-ness, capacity and sharing as the standard ones.
package slices

import (
	"cmp"
	"iter"
	"sort"

	"searchlab/stdlib/native"
)

// Iterators.

func All[Slice ~[]E, E any](s Slice) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := 0; i < len(s) && yield(i, s[i]); i++ {
		}
	}
}

func Backward[Slice ~[]E, E any](s Slice) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := len(s) - 1; i >= 0 && yield(i, s[i]); i-- {
		}
	}
}

func Values[Slice ~[]E, E any](s Slice) iter.Seq[E] {
	return func(yield func(E) bool) {
		for i := 0; i < len(s) && yield(s[i]); i++ {
		}
	}
}

func Chunk[Slice ~[]E, E any](s Slice, n int) iter.Seq[Slice] {
	if n < 1 {
		panic("cannot be less than 1")
	}
	return func(yield func(Slice) bool) {
		for rest := s; len(rest) > 0; {
			size := min(n, len(rest))
			if !yield(rest[:size:size]) {
				break
			}
			rest = rest[size:]
		}
	}
}

func AppendSeq[Slice ~[]E, E any](s Slice, seq iter.Seq[E]) Slice {
	for e := range seq {
		s = append(s, e)
	}
	return s
}

func Collect[E any](seq iter.Seq[E]) []E {
	var none []E
	return AppendSeq(none, seq)
}

// Sorting.

func Sort[S ~[]E, E cmp.Ordered](x S) { native.Sort([]E(x)) }

func SortFunc[S ~[]E, E any](x S, cmp func(a, b E) int) { native.SortFunc([]E(x), cmp, false) }

func SortStableFunc[S ~[]E, E any](x S, cmp func(a, b E) int) { native.SortFunc([]E(x), cmp, true) }

func Sorted[E cmp.Ordered](seq iter.Seq[E]) []E {
	sorted := Collect(seq)
	native.Sort(sorted)
	return sorted
}

func SortedFunc[E any](seq iter.Seq[E], cmp func(E, E) int) []E {
	sorted := Collect(seq)
	SortFunc(sorted, cmp)
	return sorted
}

func SortedStableFunc[E any](seq iter.Seq[E], cmp func(E, E) int) []E {
	sorted := Collect(seq)
	SortStableFunc(sorted, cmp)
	return sorted
}

func IsSorted[S ~[]E, E cmp.Ordered](x S) bool { return IsSortedFunc(x, cmp.Compare[E]) }

func IsSortedFunc[S ~[]E, E any](x S, cmp func(a, b E) int) bool {
	return sort.SliceIsSorted([]E(x), func(i, j int) bool { return cmp(x[i], x[j]) < 0 })
}

// Searching.

func BinarySearch[S ~[]E, E cmp.Ordered](x S, target E) (int, bool) {
	return BinarySearchFunc(x, target, cmp.Compare[E])
}

func BinarySearchFunc[S ~[]E, E, T any](x S, target T, cmp func(E, T) int) (int, bool) {
	at := sort.Search(len(x), func(i int) bool { return cmp(x[i], target) >= 0 })
	return at, at < len(x) && cmp(x[at], target) == 0
}

func Index[S ~[]E, E comparable](s S, v E) int {
	for i := 0; i < len(s); i++ {
		if s[i] == v {
			return i
		}
	}
	return -1
}

func IndexFunc[S ~[]E, E any](s S, f func(E) bool) int {
	for i := 0; i < len(s); i++ {
		if f(s[i]) {
			return i
		}
	}
	return -1
}

func Contains[S ~[]E, E comparable](s S, v E) bool { return Index(s, v) != -1 }

func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool { return IndexFunc(s, f) != -1 }

func Min[S ~[]E, E cmp.Ordered](x S) E {
	needElements(len(x), "Min")
	least := x[0]
	for _, e := range x[1:] {
		least = min(least, e)
	}
	return least
}

func Max[S ~[]E, E cmp.Ordered](x S) E {
	needElements(len(x), "Max")
	greatest := x[0]
	for _, e := range x[1:] {
		greatest = max(greatest, e)
	}
	return greatest
}

func MinFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	needElements(len(x), "MinFunc")
	least := x[0]
	for _, e := range x[1:] {
		if cmp(e, least) < 0 {
			least = e
		}
	}
	return least
}

func MaxFunc[S ~[]E, E any](x S, cmp func(a, b E) int) E {
	needElements(len(x), "MaxFunc")
	greatest := x[0]
	for _, e := range x[1:] {
		if cmp(e, greatest) > 0 {
			greatest = e
		}
	}
	return greatest
}

func needElements(n int, function string) {
	if n == 0 {
		panic("slices." + function + ": empty list")
	}
}

// Comparing.

func Equal[S ~[]E, E comparable](s1, s2 S) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = s1[i] == s2[i]
	}
	return same
}

func EqualFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, eq func(E1, E2) bool) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = eq(s1[i], s2[i])
	}
	return same
}

func Compare[S ~[]E, E cmp.Ordered](s1, s2 S) int { return CompareFunc(s1, s2, cmp.Compare[E]) }

func CompareFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, cmp func(E1, E2) int) int {
	for i := range min(len(s1), len(s2)) {
		if order := cmp(s1[i], s2[i]); order != 0 {
			return order
		}
	}
	return max(-1, min(len(s1)-len(s2), +1))
}

// Copying.

func Clone[S ~[]E, E any](s S) S {
	if s != nil {
		s = append(make(S, 0), s...)
	}
	return s
}

func Clip[S ~[]E, E any](s S) S {
	n := len(s)
	return s[:n:n]
}

func Grow[S ~[]E, E any](s S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	}
	missing := n - (cap(s) - len(s))
	if missing <= 0 {
		return s
	}
	grown := append(s[:cap(s)], make(S, missing)...)
	return grown[:len(s)]
}

func Concat[S ~[]E, E any](slices ...S) S {
	total := 0
	for _, part := range slices {
		total += len(part)
	}
	var joined S
	joined = Grow(joined, total)
	for _, part := range slices {
		joined = append(joined, part...)
	}
	return joined
}

func Repeat[S ~[]E, E any](x S, count int) S {
	total := len(x) * count
	if count < 0 {
		panic("cannot be negative")
	} else if count > 0 && total/count != len(x) {
		panic("the result of (len(x) * count) overflows")
	}
	repeated := make(S, total)
	for done := copy(repeated, x); done < total; done *= 2 {
		copy(repeated[done:], repeated[:done])
	}
	return repeated
}

// Editing in place.

func Reverse[S ~[]E, E any](s S) {
	last := len(s) - 1
	for i := range len(s) / 2 {
		s[i], s[last-i] = s[last-i], s[i]
	}
}

func Insert[S ~[]E, E any](s S, i int, v ...E) S { return splice(s, i, s[i:], v) }

func Replace[S ~[]E, E any](s S, i, j int, v ...E) S {
	_ = s[i:j]
	return splice(s, i, s[j:], v)
}

// splice returns s[:i], middle and tail joined, in the array of s if they fit.
func splice[S ~[]E, E any](s S, i int, tail S, middle []E) S {
	rest := append(Clone(middle), tail...) // both may overlap s
	spliced := append(s[:i], rest...)
	if len(spliced) < len(s) {
		clear(s[len(spliced):])
	}
	return spliced
}

func Delete[S ~[]E, E any](s S, i, j int) S {
	_ = s[i:j:len(s)]
	return truncate(s, i+copy(s[i:], s[j:]))
}

func DeleteFunc[S ~[]E, E any](s S, del func(E) bool) S {
	kept := 0
	for _, e := range s {
		if !del(e) {
			s[kept] = e
			kept++
		}
	}
	return truncate(s, kept)
}

func Compact[S ~[]E, E comparable](s S) S {
	return CompactFunc(s, func(a, b E) bool { return a == b })
}

func CompactFunc[S ~[]E, E any](s S, eq func(E, E) bool) S {
	kept := min(1, len(s))
	for i := 1; i < len(s); i++ {
		if !eq(s[i], s[i-1]) {
			s[kept] = s[i]
			kept++
		}
	}
	return truncate(s, kept)
}

// truncate returns s[:n], having zeroed the rest.
func truncate[S ~[]E, E any](s S, n int) S {
	clear(s[n:])
	return s[:n]
}
