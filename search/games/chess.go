package games

import (
	"strings"

	"searchlab/search"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

// A ChessBoard is a position of chess. White is Max. A move is written "Nf3" or
// "g1f3". Draws need no claim: stalemate, a position standing for the third time,
// 50 moves each with no capture and no pawn moved, and too little material to mate.
type ChessBoard struct {
	now    chessPosition
	before history
}

// Chess returns the start, or a position: in FEN, or a picture in KQRBNP for
// White, kqrbnp for Black and dots, with a line "Black to move" if so. In a
// picture, a king and a rook on their first squares may castle.
func Chess(position ...string) ChessBoard {
	text := strings.TrimSpace(joined(position))
	if text == "" {
		text = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	}
	return ChessBoard{now: readChess(text)}
}

// Begin makes the board a search.Playable.
func (b ChessBoard) Begin() search.Cursor[ChessBoard, string] {
	c := b.cursor()
	return search.Cursor[ChessBoard, string]{Board: c, Now: c.position}
}

// Turn returns the player to move.
func (b ChessBoard) Turn() search.Player { return b.now.turn() }

// Moves returns the legal moves, in standard algebraic notation.
func (b ChessBoard) Moves() []string { return gametree.Names(b.cursor()) }

// Play returns the position after some moves, as in Play("1. e4 e5 2. Nf3"), or a game in PGN.
func (b ChessBoard) Play(moves ...string) ChessBoard {
	return play[ChessBoard](b.cursor(), moveList(withoutNotes(moves)))
}

// Next returns the position after each legal move.
func (b ChessBoard) Next() []ChessBoard { return next[ChessBoard](b.cursor()) }

// Over reports whether the game is finished.
func (b ChessBoard) Over() bool { return b.cursor().Over() }

// Value returns the outcome, or an estimate in which a pawn is 100.
func (b ChessBoard) Value() int { return b.cursor().Value() }

// Key tells the position from others, however it was reached.
func (b ChessBoard) Key() uint64 { return b.now.key() }

// InCheck reports whether the player to move is in check.
func (b ChessBoard) InCheck() bool { return b.now.checked }

// At returns the piece on a square as a letter of FEN, or '.' for none, as off
// the board. Row 0 is on top.
func (b ChessBoard) At(row, col int) rune {
	if !onBoard(row, col, 8, 8) {
		return '.'
	}
	return b.now.letterAt(squareAt(row, col))
}

// Count returns how many there are of a piece, such as 'Q' for white queens.
func (b ChessBoard) Count(piece rune) int {
	side, kind, ok := pieceOf(piece)
	if !ok {
		panic(misuse("chess has no piece %q; White's are KQRBNP and Black's kqrbnp", piece))
	}
	return b.now.holding(side, kind).count()
}

// String writes the position as a picture that [Chess] reads.
func (b ChessBoard) String() string { return writeDiagram(8, 8, b.At, status(b.cursor())) }

// Draw shows the board with the last move, and a king in check.
func (b ChessBoard) Draw() show.Picture {
	board, glyphs := show.Chessboard(8), []rune(pieceGlyphs)
	for i := range board.Squares {
		if piece := strings.IndexRune(pieceLetters, b.At(i/8, i%8)); piece >= 0 {
			board.Squares[i].Text = string(glyphs[piece])
		}
	}
	mark := func(s square, role show.Role) { board.At(s.spot().Row, s.file()).Role = role }
	if last := b.now.last; last != 0 {
		mark(last.from(), show.Last)
		mark(last.to(), show.Last)
	}
	if b.now.checked {
		mark(b.now.king(b.now.side), show.Wrong)
	}
	return board.Draw().WithText(b.String())
}
