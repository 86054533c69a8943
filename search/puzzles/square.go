package puzzles

import (
	"fmt"
	"strconv"
	"strings"

	"searchlab/search/show"
)

// A Square is a place on a board. Row 0 is at the top and column 0 on the left.
type Square struct{ Row, Col int }

func (s Square) String() string { return fmt.Sprintf("(%d,%d)", s.Row, s.Col) }

func (s Square) plus(step Square) Square { return Square{s.Row + step.Row, s.Col + step.Col} }
func (s Square) spot() show.Spot         { return show.Spot{Row: s.Row, Col: s.Col} }

func (s Square) within(rows, cols int) bool {
	return uint(s.Row) < uint(rows) && uint(s.Col) < uint(cols)
}

// knightSteps go clockwise, from one down and two to the right.
var knightSteps = [8]Square{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}

// named returns the square with a name such as "a1", which is at the bottom left.
func named(name string, rows, cols int) Square {
	if text := strings.ToLower(strings.TrimSpace(name)); len(text) >= 2 && 'a' <= text[0] && text[0] <= 'z' {
		rank, err := strconv.Atoi(text[1:])
		if s := (Square{rows - rank, int(text[0] - 'a')}); err == nil && s.within(rows, cols) {
			return s
		}
	}
	panic(mistake("%q is not a square of this board, which runs from a1 to %c%d", name, 'a'+min(cols, 26)-1, rows))
}

func checkSize(rows, cols int) error {
	if min(rows, cols) < 1 || max(rows, cols) > largestSide {
		return fmt.Errorf("a board has from 1 to %d rows and columns, not %d×%d", largestSide, rows, cols)
	}
	return nil
}

func needSize(rows, cols int) { must(0, checkSize(rows, cols)) }

func chessboard(rows, cols int) show.Board {
	board := show.NewBoard(rows, cols)
	board.Style, board.Coordinates = show.Checkered, show.Algebraic
	return board
}

func spots(squares []Square) []show.Spot {
	spots := make([]show.Spot, len(squares))
	for i, s := range squares {
		spots[i] = s.spot()
	}
	return spots
}
