package games

import (
	"fmt"
	"slices"
	"strings"
)

var kindNames = [...]string{pawn: "pawn", knight: "knight", bishop: "bishop", rook: "rook", queen: "queen", king: "king"}

func (k pieceKind) letter() string { return pieceLetters[k-1 : k] }

// Name writes a move in standard algebraic notation.
func (c *chessCursor) Name(code move) string {
	m, p := chessMove(code), &c.now
	name, kind := m.to().String(), p.at[m.from()]
	if p.at[p.victim(m)] != noPiece {
		name = "x" + name
	}
	switch {
	case p.castles(m):
		name = [2]string{"O-O-O", "O-O"}[m.to().file()/4]
	case kind != pawn:
		name = kind.letter() + p.origin(m) + name
	case name[0] == 'x':
		name = m.from().String()[:1] + name
	}
	if m.promotion() != noPiece {
		name += "=" + m.promotion().letter()
	}
	after := *p
	if after.play(m); after.checked && after.canMove() {
		name += "+"
	} else if after.checked {
		name += "#"
	}
	return name
}

// origin returns as much of a move's first square as tells it from like moves.
func (p *chessPosition) origin(m chessMove) string {
	from, kind := m.from(), p.at[m.from()]
	var rivals squares
	for s := range (attacks(kind, m.to(), p.occupied()) & p.holding(p.side, kind) &^ from.set()).all {
		if p.safe(newChessMove(s, m.to(), noPiece)) {
			rivals |= s.set()
		}
	}
	switch name := from.String(); {
	case rivals == 0:
		return ""
	case rivals&(fileA<<from.file()) == 0:
		return name[:1]
	case rivals&(rank1<<(8*from.rank())) == 0:
		return name[1:]
	default:
		return name
	}
}

// A movePattern is what a typed move says.
type movePattern struct {
	kind      pieceKind // noPiece if only the squares are given
	from      squares
	to        square
	promotion pieceKind
}

// Parse takes "Nf3", "Ng1-f3" and "g1f3", in either case where that is clear.
func (c *chessCursor) Parse(text string) (m move, err error) {
	bare := strings.Map(func(r rune) rune {
		if _, kind, ok := pieceOf(r); ok && r > 127 {
			return rune(kind.letter()[0])
		} else if strings.ContainsRune("xX×:-–=+#!?() ", r) {
			return -1
		}
		return r
	}, text)
	if castling := strings.NewReplacer("0", "O", "o", "O").Replace(bare); castling == "OO" || castling == "OOO" {
		return c.parseCastling(len(castling) == 2)
	}
	// A leading b is first taken for a file, and a leading B for a bishop.
	err = fmt.Errorf("%q is not a move; write one such as e4, Nf3, g1f3 or O-O", text)
	explained := false
	for _, named := range [2]bool{strings.HasPrefix(bare, "B"), !strings.HasPrefix(bare, "B")} {
		if pattern, ok := readPattern(strings.ToLower(bare), named); ok {
			m, problem := c.find(pattern)
			if problem == nil {
				return m, nil
			} else if !explained {
				err, explained = problem, true
			}
		}
	}
	return 0, err
}

// readPattern reads a move in lower case, which does or does not start with a piece's name.
func readPattern(text string, named bool) (p movePattern, ok bool) {
	if len(text) < 2 {
		return p, false
	}
	if named {
		if _, p.kind, ok = pieceOf(rune(text[0])); !ok {
			return p, false
		}
		text = text[1:]
	}
	if _, kind, ok := pieceOf(rune(text[len(text)-1])); ok {
		p.promotion, text = kind, text[:len(text)-1]
	}
	origin := text[:max(0, len(text)-2)]
	if p.to, ok = parseSquare(text[len(origin):]); !ok || len(origin) > 2 {
		return p, false
	}
	p.from = ^squares(0)
	for _, r := range origin {
		switch {
		case r >= 'a' && r <= 'h':
			p.from &= fileA << (r - 'a')
		case r >= '1' && r <= '8':
			p.from &= rank1 << (8 * (r - '1'))
		default:
			return p, false
		}
	}
	if !named && len(origin) < 2 {
		if p.kind = pawn; origin == "" {
			p.from = fileA << p.to.file()
		}
	}
	return p, p.from != 0
}

// find returns the one legal move that fits a pattern. A pawn becomes a queen unless told otherwise.
func (c *chessCursor) find(want movePattern) (move, error) {
	p := &c.now
	misfits := func(code move) bool {
		m := chessMove(code)
		return m.to() != want.to || m.from().set()&want.from == 0 || want.kind != noPiece && p.at[m.from()] != want.kind ||
			m.promotion() != want.promotion && (want.promotion != noPiece || m.promotion() != queen)
	}
	legal := slices.DeleteFunc(p.moves(nil, false), misfits)
	rough := slices.DeleteFunc(p.roughMoves(nil, false), misfits)
	switch from := want.from.first(); {
	case len(legal) == 1:
		return legal[0], nil
	case len(legal) > 1:
		return 0, fmt.Errorf("that could be %s or %s", c.Name(legal[0]), c.Name(legal[1]))
	case len(rough) > 0 && p.checked:
		return 0, fmt.Errorf("the king is in check, and that move does not save it")
	case len(rough) > 0:
		return 0, fmt.Errorf("that move would put the king in check")
	case want.promotion != noPiece:
		return 0, fmt.Errorf("no pawn can become a %s on %v", kindNames[want.promotion], want.to)
	case want.kind != noPiece:
		return 0, fmt.Errorf("no %s of %s's can go to %v", kindNames[want.kind], c.Side(p.turn()), want.to)
	case p.sides[p.side]&from.set() == 0:
		return 0, fmt.Errorf("%s has no piece on %v", c.Side(p.turn()), from)
	default:
		return 0, fmt.Errorf("the %s on %v cannot go to %v", kindNames[p.at[from]], from, want.to)
	}
}

func (c *chessCursor) parseCastling(short bool) (move, error) {
	p := &c.now
	k := p.king(p.side)
	corner, m := rookHomes[2*p.side+1], move(newChessMove(k, k-2, noPiece))
	if short {
		corner, m = rookHomes[2*p.side], move(newChessMove(k, k+2, noPiece))
	}
	switch {
	case p.castling&corner.set() == 0:
		return 0, fmt.Errorf("castling is over on that side: the king or the rook has moved")
	case slide(k, 1, p.occupied())&corner.set() == 0:
		return 0, fmt.Errorf("a piece stands between the king and the rook")
	case !slices.Contains(p.moves(nil, false), m):
		return 0, fmt.Errorf("the king cannot castle out of check, through it or into it")
	}
	return m, nil
}
