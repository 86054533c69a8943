package games

import "math/bits"

// attackTables tell what each piece attacks from each square of an empty board.
type attackTables struct {
	rays         [64][8]squares // by compass direction
	knight, king [64]squares
	pawn         [2][64]squares
}

var reach = func() (t attackTables) {
	for s := range square(64) {
		for i, d := range compass {
			for n := 1; n < 8; n++ {
				t.rays[s][i] |= s.step(direction{n * d.rank, n * d.file})
			}
			t.king[s] |= s.step(d)
			if d.rank*d.file != 0 {
				t.knight[s] |= s.step(direction{2 * d.rank, d.file}) | s.step(direction{d.rank, 2 * d.file})
				t.pawn[(1-d.rank)/2][s] |= s.step(d)
			}
		}
	}
	return t
}()

// slide returns the squares on the two rays along a line, as far as the first piece on each.
func slide(s square, line int, occupied squares) squares {
	up, down := reach.rays[s&63][line&3], reach.rays[s&63][line&3+4]
	above, below := up&occupied, down&occupied|1
	return up&(above^(above-1)) | down&-(1<<(bits.Len64(uint64(below))-1))
}

func rookAttacks(s square, occupied squares) squares {
	return slide(s, 0, occupied) | slide(s, 1, occupied)
}

func bishopAttacks(s square, occupied squares) squares {
	return slide(s, 2, occupied) | slide(s, 3, occupied)
}

// attacks returns the squares that any piece but a pawn attacks.
func attacks(kind pieceKind, s square, occupied squares) squares {
	switch kind {
	case knight:
		return reach.knight[s&63]
	case bishop:
		return bishopAttacks(s, occupied)
	case rook:
		return rookAttacks(s, occupied)
	case queen:
		return rookAttacks(s, occupied) | bishopAttacks(s, occupied)
	}
	return reach.king[s&63]
}

// attackers returns a side's pieces that would attack s if the occupied squares were as given.
func (p *chessPosition) attackers(s square, side int, occupied squares) squares {
	return p.sides[side&1] & (reach.pawn[^side&1][s&63]&p.kinds[pawn] | reach.knight[s&63]&p.kinds[knight] | reach.king[s&63]&p.kinds[king] |
		rookAttacks(s, occupied)&(p.kinds[rook]|p.kinds[queen]) | bishopAttacks(s, occupied)&(p.kinds[bishop]|p.kinds[queen]))
}
