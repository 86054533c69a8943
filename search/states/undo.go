package states

import (
	"reflect"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/mirror"
)

// An undoCheck makes sure that Undo restores the board. It checks the first
// moves, a thinning sample of the later ones, and every move from the start.
// What a bad Undo leaves behind stays on the board, so the last kind catches
// whatever the sample misses.
type undoCheck struct {
	boardBytes int

	board      any
	on         bool
	sample     sample
	depth      int
	saved      []savedBoard
	firstMoves uint64 // as hashInAnyOrder gives
}

type savedBoard struct {
	depth int
	board any
}

func newUndoCheck(board any, on bool) *undoCheck {
	return &undoCheck{board: board, on: on, boardBytes: weigh(mirror.Of(board), map[uintptr]bool{}, reach)}
}

// beforePlay saves the board if the move is to be checked.
func (c *undoCheck) beforePlay() {
	if c.on && (c.sample.due() || c.depth == 0) {
		c.save()
	}
	c.depth++
}

func (c *undoCheck) save() {
	c.saved = append(c.saved, savedBoard{c.depth, c.sample.copy(c.board)})
}

// afterUndo tells whether the board was saved before this move, and so whether
// to call compare.
func (c *undoCheck) afterUndo() bool {
	c.depth--
	return len(c.saved) > 0 && c.saved[len(c.saved)-1].depth == c.depth
}

// compare panics if the board differs from the saved one.
func (c *undoCheck) compare(move any, original *originalCheck) {
	before := c.saved[len(c.saved)-1].board
	c.saved = c.saved[:len(c.saved)-1]
	if change := deep.Diff(before, c.board); change != "" {
		original.checkRules(before) // no Undo can take back a move that was not legal
		panic(core.Misuse("Undo does not restore the board: after the move %v, and any that followed, had been played and undone, %s"+
			" (if that is harmless, set the problem's Unchecked)", move, change))
	}
}

// compareMoves panics if the moves from the start have changed, which shows a
// bad Undo of something kept outside the board.
func (c *undoCheck) compareMoves(move, moves any) {
	if hashInAnyOrder(moves) != c.firstMoves {
		panic(core.Misuse("Undo does not restore everything that Play changes: after the move %v had been played and undone, "+
			"the first moves became %v (if that is harmless, set the problem's Unchecked)", move, moves))
	}
}

// SameMoves tells whether two slices hold the same moves, in any order.
func SameMoves(a, b any) bool { return hashInAnyOrder(a) == hashInAnyOrder(b) }

func hashInAnyOrder(slice any) (sum uint64) {
	items := mirror.Of(slice)
	for i := range items.Data.Len() {
		sum += deep.Hash(items.Index(i).Interface())
	}
	return sum
}

// NeedChangeable panics unless a function that is passed the board can change it.
func NeedChangeable(board any) {
	v := mirror.Of(board)
	switch kind := v.Kind(); {
	case kind == reflect.Invalid, kind == reflect.Pointer && v.Data.IsNil():
		panic(core.Misuse("the problem has no Board"))
	case v.Data.Type().Size() > 0 && !deep.LayoutOf(v.Data.Type()).Shares:
		panic(core.Misuse("Play is passed a copy of a %s and cannot change the board; make the board a *%[1]s", v.Type))
	}
}
