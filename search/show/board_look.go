package show

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxLabel is the most characters that a square or a node shows.
const maxLabel = 24

// A look is how one square appears, in a table and in a figure alike.
type look struct {
	fill, ink, ring Color
	disc, discEdge  Color
	text            string
	textSize        float64
	bold            bool
	whitePiece      bool // drawn as the black piece in white, with an outline
}

func (b Board) look(at Spot) look {
	square, side := b.Squares[at.Row*b.Cols+at.Col], float64(b.side())
	role := *square.Role.costume()
	l := look{fill: cmp.Or(square.Fill, b.ground(at)), ring: role.ring, disc: square.Disc, bold: role.bold}
	l.text, l.textSize = clip(square.Text, maxLabel), side*0.52

	switch {
	case square.Role == Last && square.Disc != 0 && b.Style != Checkered:
		l.text, l.textSize = cmp.Or(l.text, "●"), side*0.3
	case square.Role == Searched && b.Style == Faint && b.isDark(at):
		l.fill = cmp.Or(square.Fill, role.fill).Mix(Black, 0.07)
	case square.Fill == 0 || square.Role == Front || role.cover < 1:
		l.fill = l.fill.Mix(role.fill, role.cover)
	}
	if l.text == "" && l.disc == 0 && side >= 10 {
		l.text = role.mark
	}
	if l.disc != 0 {
		l.discEdge = l.disc.Mix(Black, 0.45)
		role.ink = 0
	} else if b.Style == Rack {
		l.disc, l.discEdge = paper, l.fill.Mix(Black, 0.3)
	}
	l.ink = cmp.Or(square.Ink, role.ink, cmp.Or(l.disc, l.fill).contrast())
	l.bold = l.bold || b.Style == Tiles

	room := side * 0.84
	if isChessPiece(l.text) && l.disc == 0 {
		piece, _ := utf8.DecodeRuneInString(l.text)
		l.textSize, l.bold, l.ink, l.whitePiece = side*0.82, false, cmp.Or(square.Ink, ink), piece < '♚'
		return l
	} else if l.disc != 0 {
		room = side * 0.62
	}
	l.textSize = max(5, fitted(l.text, l.textSize, room))
	return l
}

// glyph returns the text in the form to draw.
func (l look) glyph() string {
	text := l.text
	if piece, _ := utf8.DecodeRuneInString(text); l.whitePiece {
		text = string(piece + '♚' - '♔')
	}
	return strings.Replace(text, "♟", "♟\ufe0e", 1) // not the emoji
}

func isChessPiece(text string) bool {
	r, size := utf8.DecodeRuneInString(text)
	return '♔' <= r && r <= '♟' && size == len(text)
}

// ground returns the colour of a square with nothing on it.
func (b *Board) ground(at Spot) Color {
	switch {
	case b.Style == Checkered && b.isDark(at):
		return opaque | 0xbf9570
	case b.Style == Faint && b.isDark(at):
		return opaque | 0xdedad2
	case b.Style == Tiles && b.Squares[at.Row*b.Cols+at.Col].Text != "":
		return opaque | 0xf6e3bb
	}
	return b.Style.base()
}

// isDark follows chess, where the bottom left square is dark.
func (b *Board) isDark(at Spot) bool { return (b.Rows-1-at.Row+at.Col)%2 == 0 }

func (s Style) base() Color {
	switch s {
	case Checkered:
		return opaque | 0xf1dfc0
	case Faint:
		return opaque | 0xf6f4ef
	case Tiles:
		return opaque | 0x8a6f55
	case Rack:
		return opaque | 0x2a62b0
	case Wood:
		return opaque | 0xe6bf7a
	case Felt:
		return opaque | 0x2f8560
	case Terrain:
		return opaque | 0xefebe4
	}
	return White
}

// ruling returns the colour of the lines between squares, if there are any.
func (b Board) ruling() Color {
	switch {
	case b.Style == Plain:
		return rule
	case b.Style == Felt:
		return opaque | 0x1d5a40
	case b.Style == Terrain && b.side() >= 12:
		return opaque | 0xfbfaf7
	}
	return 0
}

// frame returns the colour of the line around the board.
func (b Board) frame() Color {
	switch b.Style {
	case Plain:
		if b.BoxRows > 0 || b.BoxCols > 0 {
			return ink
		}
		return Gray
	case Terrain:
		return rule
	case Tiles, Rack:
		return b.Style.base()
	}
	return b.Style.base().Mix(Black, 0.55)
}

// side returns the size of a square in pixels.
func (b Board) side() int {
	if b.Size > 0 {
		return min(b.Size, 200)
	}
	longest := max(b.Rows, b.Cols, 1)
	if longest <= 10 {
		return min(44, 320/longest)
	}
	return max(6, min(28, 480/b.Rows, 660/b.Cols))
}

// margins returns the room for the names of rows, on the left, and of columns, below.
func (b Board) margins() (left, below int) {
	switch {
	case b.Coordinates == NoCoordinates || b.side() < 15:
		return 0, 0
	case b.Coordinates == ColumnNumbers:
		return 0, 18
	}
	return 18, 18
}

// badged gives a disc to plain text on a path, so that the line does not cross it.
func (b Board) badged(l look, role Role, line Color) look {
	if l.disc != 0 || l.text == "" || isChessPiece(l.text) {
		return l
	}
	l.disc, l.discEdge, l.ink = White, line, ink
	if role == Start || role == Goal {
		l.disc, l.discEdge, l.ink = l.fill, l.fill, l.fill.contrast()
	}
	side := float64(b.side())
	l.textSize = fitted(l.text, min(l.textSize, max(12, side*0.36)), 1.7*b.badgeRadius())
	return l
}

func (b Board) badgeRadius() float64 {
	side := float64(b.side())
	return min(side*0.42, max(10, side*0.31))
}

func (b Board) pathColor(p Path) Color {
	if b.Style == Rack {
		return cmp.Or(p.Color, Black)
	}
	return cmp.Or(p.Color, Purple)
}

// A boardScene is what the look of a square takes from the rest of its board.
type boardScene struct {
	lines []Color // by square, the path that runs through it
	marks bool    // whether X and O are the marks of a game, and not two of many letters
}

func (b Board) scene() boardScene {
	lettered := slices.ContainsFunc(b.Squares, func(s Square) bool {
		if s.Text == "" {
			return s.Disc == 0 && (s.Role == Start || s.Role == Goal)
		}
		return !isMark(s.Text) && strings.ContainsFunc(s.Text, unicode.IsLetter)
	})
	return boardScene{b.lines(b.Rows, b.Cols), !lettered}
}

func isMark(text string) bool { return text == "X" || text == "O" }

// lookIn returns the look of the i'th square among the others.
func (b Board) lookIn(scene boardScene, i int) look {
	l := b.look(b.spot(i))
	if scene.lines[i] != 0 {
		l = b.badged(l, b.Squares[i].Role, scene.lines[i])
	}
	if scene.marks && isMark(l.text) && l.disc == 0 {
		l.textSize, l.bold = max(5, float64(b.side())*0.68), true
	}
	return l
}

// discRadius returns the size of a stone, or the smaller one of a badge.
func (b Board) discRadius(i int) float64 {
	if b.Squares[i].Disc == 0 && b.Style != Rack {
		return b.badgeRadius()
	}
	if b.Style == Wood {
		return float64(b.side()) * 0.45
	}
	return float64(b.side()) * 0.39
}
