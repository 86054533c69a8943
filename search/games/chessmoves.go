package games

import "slices"

// moves appends the legal moves: all of them, or only captures and promotions.
func (p *chessPosition) moves(list []move, onlyTactics bool) []move {
	start := len(list)
	list = p.roughMoves(list, onlyTactics)
	// Only a move by a suspect, or en passant, can leave the king in check.
	suspects := p.suspects()
	legal := slices.DeleteFunc(list[start:], func(code move) bool {
		m := chessMove(code)
		return (m.from().set()&suspects != 0 || m.to().set() == p.passant) && !p.safe(m)
	})
	return list[:start+len(legal)]
}

// suspects returns the king and the pieces that may be pinned; in check, all pieces.
func (p *chessPosition) suspects() squares {
	if p.checked {
		return ^squares(0)
	}
	k, enemies := p.king(p.side), p.sides[^p.side&1]
	suspects := k.set()
	for line, kind := range [4]pieceKind{rook, rook, bishop, bishop} {
		if slide(k, line, enemies)&enemies&(p.kinds[kind]|p.kinds[queen]) != 0 {
			suspects |= slide(k, line, p.occupied())
		}
	}
	return suspects
}

// safe reports whether the king is out of check after m.
func (p *chessPosition) safe(m chessMove) bool {
	k, taken := p.king(p.side), p.victim(m).set()
	if k == m.from() {
		k = m.to()
	}
	return p.attackers(k, 1-p.side, p.occupied()&^(m.from().set()|taken)|m.to().set())&^taken == 0
}

// roughMoves is moves before the check that the king is safe.
func (p *chessPosition) roughMoves(list []move, onlyTactics bool) []move {
	own, occupied := p.sides[p.side&1], p.occupied()
	targets, pushes := ^own, ^occupied
	if onlyTactics {
		targets, pushes = occupied&^own, pushes&(rank1|rank8)
	}
	list = p.pawnMoves(list, pushes)
	for from := range (own &^ p.kinds[pawn]).all {
		for to := range (attacks(p.at[from&63], from, occupied) & targets).all {
			list = append(list, move(newChessMove(from, to, noPiece)))
		}
	}
	if !onlyTactics && !p.checked {
		list = p.castlings(list)
	}
	return list
}

func (p *chessPosition) pawnMoves(list []move, pushes squares) []move {
	pawns, empty, prey := p.holding(p.side, pawn), ^p.occupied(), p.sides[^p.side&1]|p.passant
	add := func(targets squares, offset int) {
		for to := range targets.all {
			from := to - square(offset)
			if to.set()&(rank1|rank8) == 0 {
				list = append(list, move(newChessMove(from, to, noPiece)))
				continue
			}
			for kind := queen; kind > pawn; kind-- {
				list = append(list, move(newChessMove(from, to, kind)))
			}
		}
	}
	for _, d := range [2]int{2 * p.side, 2*p.side + 1} {
		add(pawns.shifted(d)&prey, int(diagonals[d]))
	}
	if p.side == 0 {
		add(pawns<<8&pushes, 8)
		add((pawns<<8&empty&(rank1<<16))<<8&pushes, 16)
	} else {
		add(pawns>>8&pushes, -8)
		add((pawns>>8&empty&(rank8>>16))>>8&pushes, -16)
	}
	return list
}

// castlings appends those where the way is clear and the king passes no attacked square.
func (p *chessPosition) castlings(list []move) []move {
	k := p.king(p.side)
	for corner := range (p.castling & p.sides[p.side&1] & slide(k, 1, p.occupied())).all {
		passed, to := k+1, k+2
		if corner < k {
			passed, to = k-1, k-2
		}
		if p.attackers(passed, 1-p.side, p.occupied()) == 0 {
			list = append(list, move(newChessMove(k, to, noPiece)))
		}
	}
	return list
}

// canMove reports whether there is a legal move. Nearly always a free pawn shows it.
func (p *chessPosition) canMove() bool {
	free := p.holding(p.side, pawn) &^ p.suspects()
	if [2]squares{free << 8, free >> 8}[p.side&1]&^p.occupied() != 0 {
		return true
	}
	var room [64]move
	return slices.ContainsFunc(p.roughMoves(room[:0], false), func(m move) bool { return p.safe(chessMove(m)) })
}
