package gametree

import (
	"searchlab/search/core"
	"searchlab/search/deep"
)

// These help to make a Board of a user's functions.

// A BoardGuard checks the moves from the start of a game that is played in place.
type BoardGuard struct {
	first, board any         // first is a copy from the start
	start        uint64      // the key of both
	blanks       deep.Blanks // the maps in which Undo leaves zeros behind
}

// NewBoardGuard watches a board that stands at the start.
func NewBoardGuard(board any) *BoardGuard {
	return &BoardGuard{deep.Copy(board), board, deep.Hash(board), deep.Blanks{}}
}

// Key returns the hash of the board, without what earlier moves have left behind.
func (g *BoardGuard) Key() uint64 { return g.blanks.Hash(g.board) }

// Played panics unless the move has changed the board.
func (g *BoardGuard) Played(move any) {
	if g.Key() == g.start {
		panic(core.Misuse("Play of %v does not change the board that it is given. The search works on a copy of Board, "+
			"so the functions must use their parameter, and the board must say whose turn it is", move))
	}
}

// Undone panics unless the board is back at the start.
func (g *BoardGuard) Undone(move any) {
	if g.Key() == g.start {
		return
	}
	if change := deep.Diff(g.first, g.board); change != "" {
		panic(core.Misuse("Undo does not restore the board: after the move %v, and any that followed, had been played and undone, %s. "+
			"search.CheckGame can show where (if that is harmless, set the game's Unchecked)", move, change))
	}
	g.blanks.Learn(g.first, g.board)
	g.start = g.Key()
}

// AppendIndexes appends the moves 0 to n-1.
func AppendIndexes(list []Move, n int) []Move {
	for i := range Move(n) {
		list = append(list, i)
	}
	return list
}

// PlainSide returns the textbook's name for a player.
func PlainSide(p Player) string {
	if p == Max {
		return "Max"
	}
	return "Min"
}
