package puzzles

import (
	"fmt"

	"searchlab/search"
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
	return search.Problem[Placement]{
		Start:      Placement{Size: int(n)},
		Next:       Placement.Next,
		AppendNext: appendPlacements,
		Goal:       Placement.Complete,
		Tree:       true,
	}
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
