package puzzles

import (
	"fmt"

	"searchlab/search"
	"searchlab/search/show"
)

// Queens is the puzzle of placing so many queens on a board of that size, with
// no two in a line. Write Queens(8).
type Queens int

// A Placement has queens in its first columns.
type Placement struct {
	Size int
	Rows []int // of the queen in each column, from 0 at the top
}

func (p Placement) String() string { return fmt.Sprint(p.Rows) }

// Problem places one queen a column, in each row that is not attacked.
func (n Queens) Problem() search.Problem[Placement] {
	n.check()
	return search.Compiled(search.Problem[Placement]{
		Start:      Placement{Size: int(n)},
		Next:       Placement.Next,
		AppendNext: appendPlacements,
		Goal:       Placement.Complete,
		Tree:       true,
	})
}

func (n Queens) check() {
	if n < 1 || n > largestSide {
		panic(mistake("Queens takes a board size from 1 to %d, not %d", largestSide, n))
	}
}

// Complete tells whether every column has its queen.
func (p Placement) Complete() bool { return len(p.Rows) == p.Size }

// Next returns the safe ways to add a queen, from the top row down.
func (p Placement) Next() []Placement { return appendPlacements(nil, p) }

func appendPlacements(next []Placement, p Placement) []Placement {
	col := len(p.Rows)
	attacked := make([]bool, p.Size)
	for c, row := range p.Rows {
		for _, r := range [...]int{row - (col - c), row, row + (col - c)} {
			if 0 <= r && r < p.Size {
				attacked[r] = true
			}
		}
	}
	for row := range attacked {
		if !attacked[row] {
			rows := make([]int, col+1)
			copy(rows, p.Rows)
			rows[col] = row
			next = append(next, Placement{p.Size, rows})
		}
	}
	return next
}

// Draw shows the queens, and the squares that they attack while more are to come.
func (p Placement) Draw() show.Picture {
	board := chessboard(p.Size, p.Size)
	for col, row := range p.Rows {
		for c := 0; c < p.Size && !p.Complete(); c++ {
			for _, s := range [...]Square{{row - (c - col), c}, {row, c}, {row + (c - col), c}, {c, col}} {
				if s.within(p.Size, p.Size) {
					board.At(s.Row, s.Col).Role = show.Attacked
				}
			}
		}
	}
	for col, row := range p.Rows {
		if row < 0 || row >= p.Size || col >= p.Size {
			panic(mistake("the queen in row %d, column %d is outside the %d×%[3]d board", row, col, p.Size))
		}
		queen := board.At(row, col)
		*queen = show.Square{Text: "♛"}
		for c, r := range p.Rows {
			if c != col && (r == row || abs(r-row) == abs(c-col)) {
				queen.Role = show.Wrong
			}
		}
	}
	return board.Draw()
}

// Draw shows the empty board.
func (n Queens) Draw() show.Picture { return n.Problem().Start.Draw() }

// DrawPath shows the last state, which holds the whole path.
func (n Queens) DrawPath(path []Placement) show.Picture { return drawLast(n, path) }
