package games

import (
	"slices"
	"strings"

	"searchlab/search"
)

type pieceKind uint8

const (
	noPiece pieceKind = iota
	pawn
	knight
	bishop
	rook
	queen
	king
)

const (
	pieceLetters = "PNBRQKpnbrqk"
	pieceGlyphs  = "♙♘♗♖♕♔♟♞♝♜♛♚"
)

// pieceOf returns the side (0 is White) and the kind of a piece's letter.
func pieceOf(letter rune) (side int, kind pieceKind, ok bool) {
	i := strings.IndexRune(pieceLetters, letter)
	if i < 0 {
		i = slices.Index([]rune(pieceGlyphs), letter)
	}
	return i / 6, pieceKind(i%6 + 1), i >= 0
}

// A chessMove has six bits for each of its squares, and then any promotion.
// Castling is the king's move.
type chessMove uint16

func newChessMove(from, to square, promotion pieceKind) chessMove {
	return chessMove(from) | chessMove(to)<<6 | chessMove(promotion)<<12
}

func (m chessMove) from() square         { return square(m & 63) }
func (m chessMove) to() square           { return square(m >> 6 & 63) }
func (m chessMove) promotion() pieceKind { return pieceKind(m >> 12) }

type chessPosition struct {
	sides    [2]squares
	kinds    [8]squares
	at       [64]pieceKind
	castling squares // the rooks that still may
	passant  squares // where a pawn can capture en passant
	hash     uint64  // of the pieces
	side     int     // to move: 0 for White, 1 for Black
	quiet    int     // plies since a capture or a pawn's move
	number   int     // of the move, from 1
	last     chessMove
	checked  bool
}

func (p *chessPosition) turn() search.Player  { return search.Player(1 - 2*p.side) }
func (p *chessPosition) occupied() squares    { return p.sides[0] | p.sides[1] }
func (p *chessPosition) king(side int) square { return p.holding(side, king).first() }

func (p *chessPosition) holding(side int, kind pieceKind) squares {
	return p.sides[side&1] & p.kinds[kind&7]
}

func (p *chessPosition) key() uint64 {
	return p.hash ^ scramble(uint64(p.castling|p.passant)^uint64(1<<10+p.side<<11))
}

func (p *chessPosition) letterAt(s square) rune {
	if p.at[s] == noPiece {
		return '.'
	}
	return rune(pieceLetters[int(p.at[s])-1+6*(p.sides[1]&s.set()).count()])
}

// toggle puts a piece on an empty square, or lifts it again.
func (p *chessPosition) toggle(side int, kind pieceKind, s square) {
	p.sides[side&1] ^= s.set()
	p.kinds[kind&7] ^= s.set()
	p.at[s&63] ^= kind
	p.hash ^= scramble(uint64(side)<<9 | uint64(kind)<<6 | uint64(s))
}

// victim returns the square whose piece m would capture, if one is there.
func (p *chessPosition) victim(m chessMove) square {
	if m.to().set() == p.passant && p.at[m.from()] == pawn {
		return m.to() ^ 8
	}
	return m.to()
}

func (p *chessPosition) castles(m chessMove) bool {
	return p.at[m.from()] == king && (m.to() == m.from()+2 || m.to() == m.from()-2)
}

func (p *chessPosition) play(m chessMove) {
	me, from, to, kind := p.side, m.from(), m.to(), p.at[m.from()]
	p.quiet++
	if victim := p.victim(m); p.at[victim] != noPiece {
		p.toggle(1-me, p.at[victim], victim)
		p.quiet = 0
	} else if p.castles(m) {
		p.toggle(me, rook, from&56+to&4/4*7)
		p.toggle(me, rook, (from+to)/2)
	}
	p.toggle(me, kind, from)
	p.toggle(me, max(kind, m.promotion()), to)
	p.castling &^= from.set() | to.set()
	p.side, p.number, p.last, p.passant = 1-me, p.number+me, m, 0
	switch kind {
	case king:
		p.castling &^= rank1 << (56 * me)
	case pawn:
		if p.quiet = 0; from^to == 16 {
			p.offerPassant(to ^ 8)
		}
	}
	p.checked = p.attackers(p.king(p.side), me, p.occupied()) != 0
}

// offerPassant notes the square that a pawn has passed, if it can be captured
// there. Otherwise the position is no different for the rule of repetition.
func (p *chessPosition) offerPassant(s square) {
	p.passant = s.set()
	for from := range (reach.pawn[1-p.side][s] & p.holding(p.side, pawn)).all {
		if p.safe(newChessMove(from, s, noPiece)) {
			return
		}
	}
	p.passant = 0
}

// dead reports whether neither side has the material to mate.
func (p *chessPosition) dead() bool {
	if p.kinds[pawn]|p.kinds[rook]|p.kinds[queen] != 0 {
		return false
	}
	bishops := p.kinds[bishop]
	return (bishops|p.kinds[knight]).count() <= 1 || p.kinds[knight] == 0 && (bishops&dark == 0 || bishops&^dark == 0)
}
