package games

import (
	"strconv"
	"strings"

	"searchlab/search"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

// A CheckersBoard is a position of English draughts. Black starts, at the top;
// White is Max. A move is written "b6-a5" or "a5xc3xe1", or with the standard
// numbers of the squares, "9-13". The game is drawn when a position stands for
// the third time, or after 40 moves each with no capture and no man moved.
type CheckersBoard struct {
	now    checkersPosition
	before history
}

// Checkers returns the start, or a position: a picture in b and w for men, B and
// W for kings and dots, with a line "White to move" if so; or the standard form
// "W:W18,K24:B12,16".
func Checkers(position ...string) CheckersBoard {
	p := checkersPosition{turn: search.Min}
	switch text := strings.TrimSpace(joined(position)); {
	case text == "":
		p.pieces = [2]squares{dark & 0xffffff, dark & (0xffffff << 40)}
	case strings.Count(text, ":") >= 2:
		p.readNumbers(text)
	default:
		p.readPicture(readDiagram("checkers", text))
	}
	if astray := (p.pieces[0] | p.pieces[1]) &^ dark; astray != 0 {
		panic(misuse("the piece on %v is on a light square; a1 is dark", astray.first()))
	}
	if uncrowned := (p.pieces[0]&rank8 | p.pieces[1]&rank1) &^ p.kings; uncrowned != 0 {
		panic(misuse("the man on %v would have been crowned; White moves up and Black down", uncrowned.first()))
	}
	return CheckersBoard{now: p}
}

func (p *checkersPosition) put(side int, s square, king bool) {
	if (p.pieces[0]|p.pieces[1])&s.set() != 0 {
		panic(misuse("there are two pieces on %v", s))
	}
	if p.pieces[side] |= s.set(); king {
		p.kings |= s.set()
	}
}

func (p *checkersPosition) readPicture(d diagram) {
	for i, r := range d.squares(8, 8, "wbWB") {
		if kind := strings.IndexRune("wbWB", r); kind >= 0 {
			p.put(kind%2, squareAt(i/8, i%8), kind >= 2)
		}
	}
	p.turn = whiteOrBlack(d.turn, p.turn)
}

// whiteOrBlack returns the player with a name or an initial, given in lower case.
func whiteOrBlack(name string, otherwise search.Player) search.Player {
	switch name {
	case "white", "w":
		return search.Max
	case "black", "b":
		return search.Min
	case "":
		return otherwise
	}
	panic(misuse("%q is not a side; they are White and Black", name))
}

func (p *checkersPosition) readNumbers(text string) {
	text = strings.Trim(strings.TrimPrefix(strings.ToLower(strings.Join(strings.Fields(text), "")), "[fen"), `"].`)
	parts := strings.Split(text, ":")
	p.turn = whiteOrBlack(parts[0], p.turn)
	for _, part := range parts[1:] {
		side := index(whiteOrBlack(part[:min(1, len(part))], search.Max))
		for item := range strings.FieldsFuncSeq(part[min(1, len(part)):], isSpacer) {
			span, king := strings.CutPrefix(item, "k")
			from, to, isRange := strings.Cut(span, "-")
			if !isRange {
				to = from
			}
			first, _ := strconv.Atoi(from)
			last, _ := strconv.Atoi(to)
			if first < 1 || last < first || last > 32 {
				panic(misuse("%q is not a square of checkers; they go from 1 to 32", item))
			}
			for n := first; n <= last; n++ {
				p.put(side, numberedSquare(n), king)
			}
		}
	}
}

// numberedSquare returns the dark square with a standard number: 1 is b8, 32 is g1.
func numberedSquare(n int) square {
	row := (n - 1) / 4
	return squareAt(row, (n-1)%4*2+1-row%2)
}

// Begin makes the board a search.Playable.
func (b CheckersBoard) Begin() search.Cursor[CheckersBoard, string] {
	c := b.cursor()
	return search.Cursor[CheckersBoard, string]{Board: c, Now: c.position}
}

// Turn returns the player to move.
func (b CheckersBoard) Turn() search.Player { return b.now.turn }

// Moves returns the legal moves.
func (b CheckersBoard) Moves() []string { return gametree.Names(b.cursor()) }

// Play returns the position after some moves.
func (b CheckersBoard) Play(moves ...string) CheckersBoard {
	return play[CheckersBoard](b.cursor(), moveList(withoutNotes(moves)))
}

// Next returns the position after each legal move.
func (b CheckersBoard) Next() []CheckersBoard { return next[CheckersBoard](b.cursor()) }

// Over reports whether the game is finished.
func (b CheckersBoard) Over() bool { return b.cursor().Over() }

// Value returns the outcome, or an estimate in which a man is 100 and a king 150.
func (b CheckersBoard) Value() int { return b.cursor().Value() }

// Key tells the position from others, however it was reached.
func (b CheckersBoard) Key() uint64 { return b.now.key() }

// At returns the piece on a square: 'w', 'b', 'W', 'B', or '.' for none, as off
// the board. Row 0 is on top.
func (b CheckersBoard) At(row, col int) rune {
	for _, piece := range "wbWB" {
		if onBoard(row, col, 8, 8) && b.now.holding(piece)&squareAt(row, col).set() != 0 {
			return piece
		}
	}
	return '.'
}

// Count returns how many there are of a piece: 'w', 'b', 'W' or 'B'.
func (b CheckersBoard) Count(piece rune) int { return b.now.holding(piece).count() }

func (p *checkersPosition) holding(piece rune) squares {
	switch piece {
	case 'w':
		return p.pieces[0] &^ p.kings
	case 'b':
		return p.pieces[1] &^ p.kings
	case 'W':
		return p.pieces[0] & p.kings
	case 'B':
		return p.pieces[1] & p.kings
	}
	panic(misuse("checkers has no piece %q; men are 'w' and 'b', kings 'W' and 'B'", piece))
}

// String writes the position as [Checkers] reads it.
func (b CheckersBoard) String() string { return writeDiagram(8, 8, b.At, status(b.cursor())) }

// Draw shows the board with the last move.
func (b CheckersBoard) Draw() show.Picture {
	board := show.Chessboard(8)
	for i := range board.Squares {
		if kind := strings.IndexRune("wbWB", b.At(i/8, i%8)); kind >= 0 {
			board.Squares[i].Disc = [2]show.Color{show.White, show.Black}[kind%2]
			board.Squares[i].Text = [2]string{"", "★"}[kind/2]
		}
	}
	if b.now.last != 0 {
		var spots []show.Spot
		for _, s := range route(b.now.last).stops() {
			spots = append(spots, s.spot())
			board.At(s.spot().Row, s.file()).Role = show.Last
		}
		board.Paths = append(board.Paths, show.Path{Spots: spots, Arrow: true})
	}
	return board.Draw().WithText(b.String())
}
