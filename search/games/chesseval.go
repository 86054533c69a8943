package games

// worth is each piece's value, in hundredths of a pawn.
var worth = [8]int{pawn: 100, knight: 310, bishop: 325, rook: 500, queen: 930}

// centrality runs from 0 in a corner to 6 in the centre.
func centrality(s square) int { return min(s.rank(), 7-s.rank()) + min(s.file(), 7-s.file()) }

// estimate adds up material and the places of the pieces, for White.
func (p *chessPosition) estimate() int {
	officers := p.occupied() &^ (p.kinds[pawn] | p.kinds[king])
	ending := officers.count() <= 4 || p.kinds[queen] == 0 && officers.count() <= 8
	value := p.standing(0, ending) - p.standing(1, ending)
	if ending && max(value, -value) > 300 { // to mate, the king must help
		value += value / max(value, -value) * 8 * (7 - distance(p.king(0), p.king(1)))
	}
	return value
}

// ratings has the worth of each piece on each square: before the ending, and in it.
var ratings = func() (r [2][8][64]int16) {
	for kind := pawn; kind <= king; kind++ {
		for s := range square(64) {
			r[0][kind][s] = int16(worth[kind] + placeBonus(kind, s, false))
			r[1][kind][s] = int16(worth[kind] + placeBonus(kind, s, true))
		}
	}
	return r
}()

func (p *chessPosition) standing(side int, ending bool) (value int) {
	rating := &ratings[0]
	if ending {
		rating = &ratings[1]
	}
	for s := range p.sides[side&1].all {
		value += int(rating[p.at[s&63]&7][(s^square(56*side))&63])
	}
	if p.holding(side, bishop).count() > 1 {
		value += 30
	}
	return value
}

// placeBonus rates a square for a piece, as White sees the board.
func placeBonus(kind pieceKind, s square, ending bool) int {
	rank, inward := s.rank(), min(s.file(), 7-s.file())
	switch {
	case kind == pawn && ending:
		return 3 * rank * (rank - 1)
	case kind == pawn:
		return min(rank-1, 2)*[4]int{0, 0, 4, 12}[inward] + 12*max(0, rank-4)
	case kind == knight:
		return 9*centrality(s) - 30
	case kind == bishop:
		return 3*centrality(s) + 12*min(rank, 1) - 20
	case kind == rook && rank == 6:
		return 20
	case kind == rook:
		return 3 * inward
	case kind == queen:
		return centrality(s)
	case ending:
		return 10 * centrality(s)
	}
	return [4]int{20, 30, 10, 0}[inward] - 25*min(rank, 3) // the king keeps to its shelter
}

// gain ranks a capture or a promotion: the greatest victim first, by the least
// attacker. It is 0 for other moves, and where a guarded victim is worth less.
func (p *chessPosition) gain(m chessMove) int {
	attacker, prize := p.at[m.from()], worth[p.at[p.victim(m)]&7]
	if m.promotion() == queen {
		prize += worth[queen]
	} else if prize == 0 || m.promotion() != noPiece {
		return 0
	}
	if worth[attacker&7] > prize+50 && p.attackers(m.to(), 1-p.side, p.occupied()^m.from().set()) != 0 {
		return 0
	}
	return prize - int(attacker)
}
