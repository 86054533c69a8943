package show

import "slices"

// A Spot names a square. Row 0 is at the top and column 0 on the left.
type Spot struct{ Row, Col int }

// A Square is what a board shows in one place.
type Square struct {
	Text string // a number, a letter or a chess piece such as "♛"
	Role Role
	Fill Color // of the square
	Ink  Color // of the text
	Disc Color // of a stone, which lies under the text
}

// A Path is a line through the centres of squares.
type Path struct {
	Spots []Spot
	Color Color
	Arrow bool // whether it ends in an arrowhead
}

// A Style is the material of a board.
type Style uint8

// The styles.
const (
	Plain     Style = iota // ruled paper
	Checkered              // a chessboard
	Faint                  // a pale chessboard, on which colours stand out
	Tiles                  // sliding tiles; a square without text is the gap
	Rack                   // the frame of Connect Four
	Wood                   // stones on crossing lines, as in gomoku
	Felt                   // the green cloth of reversi
	Terrain                // a maze or a map
)

// Coordinates says how the margins name rows and columns.
type Coordinates uint8

// The ways to name rows and columns.
const (
	NoCoordinates Coordinates = iota
	Algebraic                 // a1 is at the bottom left
	Indices                   // rows and columns count from 0, as in a Spot
	ColumnNumbers             // columns count from 1, and rows have no names
)

// A Board is a rectangle of squares to draw on.
type Board struct {
	Rows, Cols       int
	Squares          []Square // row by row
	Style            Style
	Coordinates      Coordinates
	BoxRows, BoxCols int // the size of the boxes that thick lines set apart, as in Sudoku
	Paths            []Path
	Size             int // of a square in pixels; 0 suits it to the board
}

const (
	maxSquares = 1 << 24
	maxShapes  = 64 * 64 // a board of more squares is drawn in pixels
	maxCells   = 32 * 32 // a board of more squares is an image, not a table
)

// NewBoard returns an empty board.
func NewBoard(rows, cols int) Board {
	checkSize(rows, cols)
	return Board{Rows: rows, Cols: cols, Squares: make([]Square, rows*cols)}
}

func checkSize(rows, cols int) {
	if rows < 0 || cols < 0 || rows > maxSquares/max(cols, 1) {
		panic(misuse("a board has from 0 to %s squares, not %d×%d", grouped(maxSquares), rows, cols))
	}
}

// Chessboard returns an empty n×n chessboard with its coordinates.
func Chessboard(n int) Board {
	b := NewBoard(n, n)
	b.Style, b.Coordinates = Checkered, Algebraic
	return b
}

// At returns a square, to read or to change.
func (b Board) At(row, col int) *Square {
	if len(b.Squares) != b.Rows*b.Cols || !b.Contains(row, col) {
		b.checkSpot(Spot{row, col})
	}
	return &b.Squares[row*b.Cols+col]
}

// Contains reports whether the board has such a square.
func (b Board) Contains(row, col int) bool {
	return 0 <= row && row < b.Rows && 0 <= col && col < b.Cols
}

func (b Board) check() {
	b.checkSpot(Spot{})
	for _, path := range b.Paths {
		for _, s := range path.Spots {
			b.checkSpot(s)
		}
	}
}

func (b Board) checkSpot(s Spot) {
	if len(b.Squares) != b.Rows*b.Cols {
		panic(misuse("a %d×%d board has %d squares; make it with show.NewBoard", b.Rows, b.Cols, len(b.Squares)))
	}
	if !b.Contains(s.Row, s.Col) {
		panic(misuse("row %d, column %d is off the %d×%d board", s.Row, s.Col, b.Rows, b.Cols))
	}
}

// AddPath draws a line through the given squares.
func (b *Board) AddPath(spots ...Spot) {
	b.Paths = append(slices.Clip(b.Paths), Path{Spots: slices.Clone(spots)})
}

// AddArrow draws an arrow from one square to another.
func (b *Board) AddArrow(from, to Spot) {
	b.Paths = append(slices.Clip(b.Paths), Path{Spots: []Spot{from, to}, Arrow: true})
}

// Clone returns a board that shares nothing with b.
func (b Board) Clone() Board {
	b.Squares, b.Paths = slices.Clone(b.Squares), slices.Clone(b.Paths)
	for i := range b.Paths {
		b.Paths[i].Spots = slices.Clone(b.Paths[i].Spots)
	}
	return b
}

// Draw returns a picture of the board as it is now.
func (b Board) Draw() Picture {
	if b.Rows <= 0 || b.Cols <= 0 {
		return Text("(an empty board)")
	}
	if b.check(); len(b.Squares) > maxShapes { // pixels take less room than squares
		return b.drawMosaic(b.mosaic())
	}
	b = b.Clone()
	if b.Style == Checkered && slices.ContainsFunc(b.Squares, func(s Square) bool { return s.Role == Searched }) {
		b.Style = Faint // the searched area would be lost among the browns
	}
	return Picture{kind: boardKind, board: &b}
}

func (b *Board) spot(i int) Spot { return Spot{i / b.Cols, i % b.Cols} }

func (s *Square) occupied() bool {
	return s.Text != "" || s.Disc != 0 || s.Role == Start || s.Role == Goal
}

// occupied returns the indexes of the squares that hold something.
func (b *Board) occupied() (indexes []int) {
	for i := range b.Squares {
		if b.Squares[i].occupied() {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// lines returns the colour of the path, if any, that runs through each square
// of the top left corner, row by row. Arrows do not count.
func (b Board) lines(rows, cols int) []Color {
	lines := make([]Color, rows*cols)
	for _, path := range b.Paths {
		for _, s := range path.Spots {
			if !path.Arrow && len(path.Spots) > 1 && uint(s.Row) < uint(rows) && uint(s.Col) < uint(cols) {
				lines[s.Row*cols+s.Col] = b.pathColor(path)
			}
		}
	}
	return lines
}

func startsBox(i, box int) bool { return box > 0 && i > 0 && i%box == 0 }

// corners returns the path without the spots at which it runs straight on.
func (p Path) corners() []Spot {
	var corners []Spot
	for i, s := range p.Spots {
		if i > 0 && i < len(p.Spots)-1 {
			before, after := p.Spots[i-1], p.Spots[i+1]
			if s.Row-before.Row == after.Row-s.Row && s.Col-before.Col == after.Col-s.Col {
				continue
			}
		}
		corners = append(corners, s)
	}
	return corners
}
