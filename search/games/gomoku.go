package games

import (
	"cmp"
	"strings"
	"unicode"

	"searchlab/search"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

// A GomokuBoard is a position of a game won by k or more stones in a row, such
// as tic-tac-toe. X is Max. A move is a square, as in "b2".
type GomokuBoard struct {
	rows, cols, k int
	cells         string // row by row: 'X', 'O' or '.'
	turn          search.Player
	last          int // the cell played last, or -1
}

// smallGomoku is the most squares that a small board has.
const smallGomoku = 49

// TicTacToe returns the empty board, or a position such as "X.O/.X./...".
func TicTacToe(position ...string) GomokuBoard { return InARow(3, 3, 3, position...) }

// Gomoku returns the empty 15×15 board for five in a row, or a position of any size.
func Gomoku(position ...string) GomokuBoard {
	if d := readDiagram("gomoku", joined(position)); len(d.rows) > 0 {
		return InARow(len(d.rows), d.width(), 5, position...)
	}
	return InARow(15, 15, 5, position...)
}

// InARow returns a board of up to 26×26 for k in a row: empty, or a position in
// X, O and dots. X starts. If the counts do not tell whose turn it is, add a line "O to move".
func InARow(rows, cols, k int, position ...string) GomokuBoard {
	if min(rows, cols, k) < 1 || max(rows, cols, k) > len(letters) {
		panic(misuse("the rows, the columns and k must be from 1 to %d, not %d, %d and %d", len(letters), rows, cols, k))
	}
	b := GomokuBoard{rows, cols, k, strings.Repeat(".", rows*cols), search.Max, -1}
	text := joined(position)
	if text == "" {
		return b
	}
	d := readDiagram("the board", text)
	b.cells = strings.Map(unicode.ToUpper, string(d.squares(rows, cols, "XOxo")))
	xs, os := strings.Count(b.cells, "X"), strings.Count(b.cells, "O")
	switch {
	case d.turn == "o" || d.turn == "" && xs == os+1:
		b.turn = search.Min
	case d.turn == "x" || d.turn == "" && xs == os:
	default:
		panic(misuse(`with %d X and %d O, it is not clear whose turn it is; add a line "X to move" or "O to move"`, xs, os))
	}
	if c := b.cursor(); c.lines[0][k] > 0 && c.lines[1][k] > 0 {
		panic(misuse("both X and O have %d in a row", k))
	}
	return b
}

// Begin makes the board a search.Playable.
func (b GomokuBoard) Begin() search.Cursor[GomokuBoard, string] {
	c := b.cursor()
	return search.Cursor[GomokuBoard, string]{Board: c, Now: c.position}
}

// Turn returns the player to move.
func (b GomokuBoard) Turn() search.Player { return b.turn }

// Moves returns the legal moves.
func (b GomokuBoard) Moves() []string { return gametree.Names(b.cursor()) }

// Play returns the position after some moves.
func (b GomokuBoard) Play(moves ...string) GomokuBoard {
	return play[GomokuBoard](b.cursor(), moveList(moves))
}

// Next returns the position after each legal move.
func (b GomokuBoard) Next() []GomokuBoard { return next[GomokuBoard](b.cursor()) }

// Over reports whether the game is finished.
func (b GomokuBoard) Over() bool { return b.cursor().Over() }

// Value returns the outcome, or weighs the lines that each side can still complete.
func (b GomokuBoard) Value() int { return b.cursor().Value() }

// Key tells the position from others, however it was reached.
func (b GomokuBoard) Key() uint64 { return b.cursor().Key() }

// Size returns the numbers of rows and columns.
func (b GomokuBoard) Size() (rows, cols int) { return b.rows, b.cols }

// At returns whose stone is on a square, or 0, as it does off the board. Row 0 is on top.
func (b GomokuBoard) At(row, col int) search.Player {
	if !onBoard(row, col, b.rows, b.cols) {
		return 0
	}
	return stoneOwner(b.cells[row*b.cols+col])
}

// Lines counts the places for k in a row where p has exactly n stones and the opponent none.
func (b GomokuBoard) Lines(p search.Player, n int) int {
	if n < 0 || n > b.k {
		return 0
	}
	return b.cursor().lines[index(p)][n]
}

func stoneOwner(stone byte) search.Player {
	switch stone {
	case 'X':
		return search.Max
	case 'O':
		return search.Min
	}
	return 0
}

func (b GomokuBoard) spot(cell int) show.Spot {
	return show.Spot{Row: cell / b.cols, Col: cell % b.cols}
}

// String writes the position as [InARow] reads it.
func (b GomokuBoard) String() string {
	return writeDiagram(b.rows, b.cols, func(row, col int) rune { return rune(b.cells[row*b.cols+col]) }, status(b.cursor()))
}

// Draw shows the board with the last move, and any winning line.
func (b GomokuBoard) Draw() show.Picture {
	c := b.cursor()
	board := show.NewBoard(b.rows, b.cols)
	board.Coordinates = show.Algebraic
	if len(b.cells) > smallGomoku {
		board.Style = show.Wood
	}
	for cell, stone := range b.cells {
		switch owner, square := stoneOwner(byte(stone)), &board.Squares[cell]; {
		case owner == 0:
		case board.Style == show.Wood:
			square.Text, square.Disc = string(stone), [2]show.Color{show.Black, show.White}[index(owner)]
		default:
			square.Text, square.Ink = string(stone), [2]show.Color{show.Blue, show.Red}[index(owner)]
		}
	}
	if line := cmp.Or(c.lineWith(0, b.k), c.lineWith(1, b.k)); line != nil {
		for i := range b.k {
			board.Squares[line.first+i*line.step].Role = show.Route
		}
	}
	if b.last >= 0 {
		last := &board.Squares[b.last]
		if last.Role = show.Last; board.Style == show.Wood {
			last.Text = "" // to make room for the mark
		}
	}
	return board.Draw().WithText(b.String())
}
