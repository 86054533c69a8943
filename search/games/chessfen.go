package games

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// rookHomes are the corners, in the order of the castling letters KQkq.
var rookHomes = [4]square{7, 0, 63, 56}

// readChess reads FEN, whose fields after the first are optional, or a picture.
func readChess(text string) chessPosition {
	p := chessPosition{number: 1}
	d := readDiagram("chess", text)
	placement, fields := findFEN(text)
	if fields = append(fields, "", "", "", "", ""); placement != "" {
		d.rows, d.turn = expandRanks(placement), cmp.Or(strings.ToLower(fields[0]), d.turn)
	}
	for i, letter := range d.squares(8, 8, pieceLetters+pieceGlyphs) {
		if side, kind, ok := pieceOf(letter); ok {
			p.toggle(side, kind, squareAt(i/8, i%8))
		}
	}
	p.side = index(whiteOrBlack(d.turn, 1))
	p.validate()
	p.readCastling(fields[1])
	p.readPassant(fields[2])
	p.quiet, p.number = readCounter(fields[3], 0), max(1, readCounter(fields[4], 1))
	p.checked = p.attackers(p.king(p.side), 1-p.side, p.occupied()) != 0
	return p
}

// findFEN returns the first field of a FEN and those after it on its line. It
// passes over a title, a label and quotes.
func findFEN(text string) (placement string, rest []string) {
	for line := range strings.Lines(text) {
		fields := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"[]:`, r) })
		for i, field := range fields {
			if strings.Count(field, "/") < 3 || !strings.ContainsAny(field, pieceLetters+pieceGlyphs) {
				continue
			}
			switch rest = fields[i+1:]; slices.Index(rest, "to") {
			case 0: // a picture whose last row is "Black to move"
				return "", nil
			case 1:
				return field, rest[:1]
			}
			return field, rest
		}
	}
	return "", nil
}

func expandRanks(placement string) []string {
	for n := 1; n <= 9; n++ {
		placement = strings.ReplaceAll(placement, strconv.Itoa(n), strings.Repeat(".", n))
	}
	return strings.Split(strings.TrimSuffix(placement, "/"), "/")
}

func (p *chessPosition) validate() {
	names := [2]string{"White", "Black"}
	for side, name := range names {
		if n := p.holding(side, king).count(); n != 1 {
			panic(misuse("%s needs one king, not %d", name, n))
		}
	}
	if stray := p.kinds[pawn] & (rank1 | rank8); stray != 0 {
		panic(misuse("a pawn cannot stand on %v", stray.first()))
	}
	if p.attackers(p.king(1-p.side), p.side, p.occupied()) != 0 {
		panic(misuse("%s is in check, but it is %s's move", names[1-p.side], names[p.side]))
	}
}

// readCastling grants the rights that are listed, or with no list all, where
// the king and the rook are at home.
func (p *chessPosition) readCastling(rights string) {
	if strings.Trim(rights, "KQkq-") != "" {
		panic(misuse("the castling rights in FEN are - or some of KQkq, not %q", rights))
	}
	for i, corner := range rookHomes {
		listed := rights == "" || strings.Contains(rights, "KQkq"[i:i+1])
		if listed && p.holding(i/2, rook)&corner.set() != 0 && p.king(i/2) == corner&56+4 {
			p.castling |= corner.set()
		}
	}
}

func (p *chessPosition) readPassant(name string) {
	if name == "" || name == "-" {
		return
	}
	s, ok := parseSquare(name)
	if !ok || s.rank() != 5-3*p.side || p.holding(1-p.side, pawn)&(s^8).set() == 0 || p.at[s] != noPiece {
		panic(misuse("the FEN gives %q for en passant, but no pawn has just passed there", name))
	}
	p.offerPassant(s)
}

// readCounter reads one of the last two fields. EPD has operations in their place.
func readCounter(field string, otherwise int) int {
	n, err := strconv.Atoi(field)
	if err != nil {
		return otherwise
	} else if n < 0 {
		panic(misuse("the move counters in FEN cannot be negative, as %d is", n))
	}
	return n
}

// FEN returns the position in Forsyth-Edwards Notation. It names an en passant
// square only if the capture is legal.
func (b ChessBoard) FEN() string {
	p := &b.now
	var text strings.Builder
	for i := range 64 {
		if text.WriteRune(b.At(i/8, i%8)); i%8 == 7 && i < 63 {
			text.WriteByte('/')
		}
	}
	placement, rights, passant := text.String(), "", "-"
	for n := 8; n > 0; n-- {
		placement = strings.ReplaceAll(placement, strings.Repeat(".", n), strconv.Itoa(n))
	}
	for i, corner := range rookHomes {
		if p.castling&corner.set() != 0 {
			rights += "KQkq"[i : i+1]
		}
	}
	if rights == "" {
		rights = "-"
	}
	if p.passant != 0 {
		passant = p.passant.first().String()
	}
	return fmt.Sprintf("%s %c %s %s %d %d", placement, "wb"[p.side], rights, passant, p.quiet, p.number)
}
