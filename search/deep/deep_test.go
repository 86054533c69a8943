package deep_test

import (
	"testing"

	"searchlab/search/deep"
)

type piece struct {
	kind int8
	at   int
	next *piece
}

type board struct {
	cells   []int
	rows    [][]int
	pieces  [2]piece
	current *piece
	counts  map[string]int
	owners  map[*piece]bool
	set     map[int]struct{}
	extra   any
}

func newBoard() *board {
	b := &board{cells: make([]int, 4), counts: map[string]int{"a": 1, "b": 2, "c": 3}, set: map[int]struct{}{}, extra: []int{7}}
	b.rows = [][]int{b.cells[:2:2], b.cells[2:]}
	b.pieces = [2]piece{{1, 5, &b.pieces[1]}, {2, 6, &b.pieces[0]}}
	b.current, b.owners = &b.pieces[1], map[*piece]bool{&b.pieces[0]: true}
	return b
}

func TestDiffSpellsCharacters(t *testing.T) {
	if got := deep.Diff([]byte("o."), []byte("o\x01")); got != "[1] was 46 ('.') and is now 1" {
		t.Error(got)
	}
}

func TestCopyKeepsInnerSharing(t *testing.T) {
	c := deep.Copy(newBoard()).(*board)
	c.rows[1][0] = 9
	if c.cells[2] != 9 || c.current != &c.pieces[1] || c.current.next != &c.pieces[0] || !c.owners[&c.pieces[0]] {
		t.Errorf("the parts of the copy do not refer to each other: %+v", c)
	}
}

func TestChangesShowInHashAndDiffButNotInTheOriginal(t *testing.T) {
	for want, change := range map[string]func(*board){
		"cells[2] was 0 and is now 9":                func(b *board) { b.rows[1][0] = 9 },
		"pieces[0].next.at was 6 and is now 0":       func(b *board) { b.current.at = 0 },
		"counts[b] was 2 and is now 3":               func(b *board) { b.counts["b"]++ },
		"counts[a] was 1 and is now missing":         func(b *board) { delete(b.counts, "a") },
		"set[4] was missing and is now {}":           func(b *board) { b.set[4] = struct{}{} },
		"extra[0] was 7 and is now 8":                func(b *board) { b.extra.([]int)[0]++ },
		"rows had length 2 and now has length 1":     func(b *board) { b.rows = b.rows[:1] },
		"extra was [7] and is now another type here": func(b *board) { b.extra = "another type here" },
	} {
		b := newBoard()
		c := deep.Copy(b).(*board)
		if deep.Hash(c) != deep.Hash(b) || deep.Diff(b, c) != "" {
			t.Fatalf("a fresh copy differs: %s", deep.Diff(b, c))
		}
		change(c)
		if got := deep.Diff(b, c); got != want {
			t.Errorf("Diff = %q, want %q", got, want)
		}
		if deep.Hash(c) == deep.Hash(b) || deep.Hash(b) != deep.Hash(newBoard()) {
			t.Errorf("%s: only the copy's hash should change", want)
		}
	}
}

func TestDiffForgivesWhatAnUndoLeaves(t *testing.T) {
	if d := deep.Diff(board{}, board{cells: []int{}, counts: map[string]int{"a": 0}}); d != "" {
		t.Error(d)
	}
}

func TestHashTellsSmallStatesApart(t *testing.T) {
	type state struct {
		turn  int8
		heaps [3]int
	}
	seen := map[uint64]bool{}
	for i := range 1 << 16 {
		seen[deep.Hash(&state{int8(i & 1), [3]int{i >> 1 & 31, i >> 6 & 31, i >> 11}})] = true
	}
	if len(seen) != 1<<16 {
		t.Errorf("%d hashes for 65536 states", len(seen))
	}
}
