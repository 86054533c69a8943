package search

import (
	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/gametree"
	"searchlab/search/show"
	"searchlab/search/states"
)

// A BoardGame is a two-player game on one board, where moves are played and
// undone in place. The algorithms hand the functions a copy of Board.
type BoardGame[B, M any] struct {
	Board B              // a pointer, a slice or a map
	Turn  func(B) Player // who is to move; a player may move twice in a row
	Moves func(B) []M    // the legal moves; none if the game is over
	Play  func(B, M)
	Undo  func(B, M)  // takes back the last move played
	Value func(B) int // the outcome if it is over, else an estimate; high is good for Max

	Draw func(B) show.Picture // optional

	// Unchecked turns off the checks that Undo restores the board, and that the
	// functions use their parameter.
	Unchecked bool
}

// Begin makes a BoardGame a [Playable].
func (g BoardGame[B, M]) Begin() Cursor[B, M] {
	core.NeedFunctions("BoardGame", "Turn Moves Play Undo Value", g.Turn != nil, g.Moves != nil, g.Play != nil, g.Undo != nil, g.Value != nil)
	states.NeedChangeable(g.Board)
	given := g.Board
	g.Board = deep.NewOriginal(given).Copy().(B)
	b := &boardCursor[B, M]{game: g, frames: make([]boardFrame[M], 1, 16)}
	c := Cursor[B, M]{Board: b, Now: func() B { return g.Board }, Draw: g.Draw}
	if !g.Unchecked {
		c.Guard = func() { b.guard = gametree.NewBoardGuard(g.Board) }
		c.Given = &gametree.Given{
			Board: given,
			Turn:  func(board any) int { return int(g.Turn(board.(B))) },
			Moves: func(board any) int { return len(g.Moves(board.(B))) },
			Value: func(board any) int { return g.Value(board.(B)) },
		}
	}
	return c
}

// String shows where the game starts.
func (g BoardGame[B, M]) String() string { return describeGame(drawPosition(g.Draw, g.Board)) }

// A boardCursor is the gametree.Board of a BoardGame. A move is an index into Moves' result.
type boardCursor[B, M any] struct {
	game   BoardGame[B, M]
	frames []boardFrame[M] // by ply
	ply    int
	guard  *gametree.BoardGuard // nil if the first moves are not watched
}

type boardFrame[M any] struct {
	moves  []M // a copy, since the game may use its slice again
	listed bool
}

func (b *boardCursor[B, M]) Moves(list []gametree.Move) []gametree.Move {
	f := &b.frames[b.ply]
	if !f.listed {
		f.moves, f.listed = append(f.moves[:0], b.game.Moves(b.game.Board)...), true
	}
	return gametree.AppendIndexes(list, len(f.moves))
}

func (b *boardCursor[B, M]) Play(m gametree.Move) {
	b.game.Play(b.game.Board, b.frames[b.ply].moves[m])
	if b.ply == 0 && b.guard != nil {
		b.guard.Played(b.Choice(m))
	}
	b.ply++
	if b.ply == len(b.frames) {
		b.frames = append(b.frames, boardFrame[M]{})
	}
	b.frames[b.ply].listed = false
}

func (b *boardCursor[B, M]) Undo(m gametree.Move) {
	b.ply--
	b.game.Undo(b.game.Board, b.frames[b.ply].moves[m])
	if b.ply == 0 && b.guard != nil {
		b.guard.Undone(b.Choice(m))
	}
}

// Key includes the turn, which a game may keep outside its board.
func (b *boardCursor[B, M]) Key() uint64 {
	if b.guard != nil {
		return b.guard.Key() + uint64(b.Turn())
	}
	return deep.Hash(b.game.Board) + uint64(b.Turn())
}

func (b *boardCursor[B, M]) Turn() Player                { return b.game.Turn(b.game.Board) }
func (b *boardCursor[B, M]) Value() int                  { return b.game.Value(b.game.Board) }
func (b *boardCursor[B, M]) State() any                  { return deep.Copy(b.game.Board) }
func (b *boardCursor[B, M]) Choice(m gametree.Move) any  { return b.frames[b.ply].moves[m] }
func (b *boardCursor[B, M]) Name(m gametree.Move) string { return gametree.NameMove(b.Choice(m), m) }
func (b *boardCursor[B, M]) Side(p Player) string        { return gametree.PlainSide(p) }
func (b *boardCursor[B, M]) Draw() show.Picture          { return drawPosition(b.game.Draw, b.game.Board) }
