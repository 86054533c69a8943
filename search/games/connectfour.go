package games

import (
	"math/bits"
	"slices"
	"strings"

	"searchlab/search"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

// A ConnectFourBoard is a position of Connect Four on 7 columns of 6. Red (X in
// text) starts and is Max. A move is a column, from "1" to "7".
type ConnectFourBoard struct {
	mine, all discs // mine are those of the player to move
	last      discs
}

// ConnectFour returns the empty board, the position after columns such as
// "4453", or a picture in X, O and dots (R and Y will do).
func ConnectFour(position ...string) (b ConnectFourBoard) {
	text := joined(position)
	if strings.Trim(text, "0123456789,;- \t\r\n") == "" && !strings.Contains(text, "--") {
		return b.Play(strings.ReplaceAll(text, "-", " "))
	}
	var red discs
	d := readDiagram("Connect Four", text)
	for i, r := range d.squares(rackRows, rackCols, "XORYxory") {
		if disc := discAt(i/rackCols, i%rackCols); r != '.' {
			if b.all |= disc; strings.ContainsRune("XRxr", r) {
				red |= disc
			}
		}
	}
	if floating := b.all &^ (b.all<<1 | bottomRow); floating != 0 {
		panic(misuse("a disc in column %d has nothing under it", floating.column()+1))
	}
	if yellow := b.all ^ red; uint(red.count()-yellow.count()) > 1 {
		panic(misuse("Red (X) starts, so it has as many discs as Yellow (O) or one more, not %d against %d", red.count(), yellow.count()))
	} else if b.mine = red; b.Turn() == search.Min {
		b.mine = yellow
	}
	if names := [2][]string{{"", "red", "r", "x"}, {"", "yellow", "y", "o"}}; !slices.Contains(names[index(b.Turn())], d.turn) {
		panic(misuse("Red (X) starts, so with these discs %s is to move, not %q", sideName(b.Turn(), "Red (X)", "Yellow (O)"), d.turn))
	}
	if b.mine.hasFour() {
		panic(misuse("%s has four in a row, yet the game went on", sideName(b.Turn(), "Red", "Yellow")))
	}
	return b
}

// Begin makes the board a search.Playable.
func (b ConnectFourBoard) Begin() search.Cursor[ConnectFourBoard, string] {
	c := b.cursor()
	return search.Cursor[ConnectFourBoard, string]{Board: c, Now: c.position}
}

// Turn returns the player to move.
func (b ConnectFourBoard) Turn() search.Player { return search.Player(1 - 2*(b.all.count()&1)) }

// Moves returns the legal moves.
func (b ConnectFourBoard) Moves() []string { return gametree.Names(b.cursor()) }

// Play returns the position after some moves, which need no spaces between them.
func (b ConnectFourBoard) Play(moves ...string) ConnectFourBoard {
	return play[ConnectFourBoard](b.cursor(), strings.Split(strings.Join(moveList(moves), ""), ""))
}

// Next returns the position after each legal move.
func (b ConnectFourBoard) Next() []ConnectFourBoard { return next[ConnectFourBoard](b.cursor()) }

// Over reports whether the game is finished.
func (b ConnectFourBoard) Over() bool { return b.all == wholeRack || (b.all ^ b.mine).hasFour() }

// Value returns the outcome, or weighs the lines that each side can still complete.
func (b ConnectFourBoard) Value() int {
	if theirs := b.all ^ b.mine; !theirs.hasFour() {
		return int(b.Turn()) * (b.mine.promise(theirs) - theirs.promise(b.mine))
	}
	return -int(b.Turn()) * search.Win
}

// Key tells the position from all others, however it was reached.
func (b ConnectFourBoard) Key() uint64 { return uint64(b.all + bottomRow + b.mine) }

// Size returns the numbers of rows and columns.
func (b ConnectFourBoard) Size() (rows, cols int) { return rackRows, rackCols }

// At returns whose disc is on a square, or 0, as it does off the board. Row 0 is on top.
func (b ConnectFourBoard) At(row, col int) search.Player {
	switch {
	case !onBoard(row, col, rackRows, rackCols) || b.all&discAt(row, col) == 0:
		return 0
	case b.mine&discAt(row, col) != 0:
		return b.Turn()
	}
	return -b.Turn()
}

// Lines counts the places for four in a row where p has exactly n discs and the opponent none.
func (b ConnectFourBoard) Lines(p search.Player, n int) int {
	own := b.mine
	if p != b.Turn() {
		own ^= b.all
	}
	if n < 0 || n > 4 {
		return 0
	}
	return own.lines(b.all ^ own)[n]
}

// Score solves the position. For the player to move, it returns 0 for a draw,
// and for a win 22 less the discs that the winner needs in all; for a loss, the
// negative of that. Positions with fewer than about eight discs take long.
func (b ConnectFourBoard) Score() int {
	value, plies, _ := gametree.Foresee(b.cursor())
	return value / search.Win * int(b.Turn()) * (22 - (b.all.count()+plies+1)/2)
}

// String writes the position as [ConnectFour] reads it.
func (b ConnectFourBoard) String() string {
	var text strings.Builder
	for i := range rackRows * rackCols {
		text.WriteByte("O.X"[b.At(i/rackCols, i%rackCols)+1])
		text.WriteByte("      \n"[i%rackCols])
	}
	return text.String() + "1 2 3 4 5 6 7\n" + status(b.cursor())
}

// Draw shows the board with the last move, and any winning line.
func (b ConnectFourBoard) Draw() show.Picture {
	board := show.NewBoard(rackRows, rackCols)
	board.Style, board.Coordinates = show.Rack, show.ColumnNumbers
	for i := range board.Squares {
		if p := b.At(i/rackCols, i%rackCols); p != 0 {
			board.Squares[i].Disc = [2]show.Color{show.Red, show.Yellow}[index(p)]
		}
	}
	if b.last != 0 {
		s := b.last.spot()
		board.At(s.Row, s.Col).Role = show.Last
	}
	for _, step := range rackSteps {
		if starts := (b.all ^ b.mine).fours(step); starts != 0 {
			board.AddPath(starts.spot(), (starts << (3 * step)).spot())
		}
	}
	return board.Draw().WithText(b.String())
}

// spot returns the square of the lowest bit.
func (d discs) spot() show.Spot {
	return show.Spot{Row: rackRows - 1 - bits.TrailingZeros64(uint64(d))%columnBits, Col: d.column()}
}
