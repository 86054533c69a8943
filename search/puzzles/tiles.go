package puzzles

import (
	"math/rand/v2"
	"slices"

	"searchlab/search"
	"searchlab/search/show"
)

// A TilePuzzle asks for sliding tiles to be put in order. Make one with [Tiles]
// or [ShuffledTiles]. Its methods that change it return a changed copy.
type TilePuzzle struct {
	start, goal TileBoard
	home        []Square // of each tile
	distance    []uint8  // at [place*count + tile]: from that place to the tile's home; 0 for the blank
}

// Tiles returns the puzzle that starts from a board, such as "8 6 7 / 2 5 4 / 3 _ 1".
// The goal has the tiles in order and the blank last.
func Tiles(text string) TilePuzzle { return must(ParseTiles(text)) }

// ParseTiles is [Tiles] with an error for a mistake.
func ParseTiles(text string) (TilePuzzle, error) {
	start, err := parseTileBoard(text, 0)
	if err != nil {
		return TilePuzzle{}, err
	}
	return TilePuzzle{start: start}.towards(orderedTiles(start.Size())), nil
}

// ShuffledTiles returns the puzzle that so many random moves away from the goal
// lead to. The same seed gives the same puzzle.
func ShuffledTiles(rows, cols, moves, seed int) TilePuzzle {
	must(0, checkTileSize(rows, cols))
	goal := orderedTiles(rows, cols)
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	board, before := goal, goal
	for range moves {
		next := slices.DeleteFunc(board.Next(), func(b TileBoard) bool { return b == before })
		board, before = next[random.IntN(len(next))], board
	}
	return TilePuzzle{start: board}.towards(goal)
}

// To returns the puzzle with another goal, written as for [Tiles].
func (p TilePuzzle) To(goal string) TilePuzzle {
	board := must(parseTileBoard(goal, int(p.start.cols)))
	p.needSameSize(&board)
	return p.towards(board)
}

// BlankFirst returns the puzzle whose goal has the blank before the tiles, as in
// Russell and Norvig's book and in Korf's instances.
func (p TilePuzzle) BlankFirst() TilePuzzle {
	tiles := p.start.Tiles()
	slices.Sort(tiles)
	return p.towards(newTileBoard(tiles, int(p.start.cols)))
}

func (p TilePuzzle) towards(goal TileBoard) TilePuzzle {
	tiles, cols := goal.Tiles(), int(goal.cols)
	p.goal, p.home, p.distance = goal, make([]Square, len(tiles)), make([]uint8, len(tiles)*len(tiles))
	for home, tile := range tiles {
		p.home[tile] = Square{home / cols, home % cols}
		for place := 0; place < len(tiles) && tile != 0; place++ {
			p.distance[place*len(tiles)+tile] = uint8(abs(place/cols-home/cols) + abs(place%cols-home%cols))
		}
	}
	return p
}

// Start returns the board to begin with.
func (p TilePuzzle) Start() TileBoard { return p.start }

// Goal returns the board to end with.
func (p TilePuzzle) Goal() TileBoard { return p.goal }

// Problem moves the blank up, left, right and down.
func (p TilePuzzle) Problem() search.Problem[TileBoard] {
	if p.home == nil {
		panic(mistake("this TilePuzzle is empty; make one with Tiles"))
	}
	goal := p.goal
	problem := search.Problem[TileBoard]{
		Start:      p.start,
		Goal:       func(b TileBoard) bool { return b == goal },
		Goals:      []TileBoard{goal},
		Next:       TileBoard.Next,
		Previous:   TileBoard.Next,
		AppendNext: appendSlides,
		LongCycles: true,
	}
	if !p.Solvable() {
		problem.Impossible = "The start has the wrong parity: it is the goal with two tiles swapped, or can be slid into that."
	}
	return search.Compiled(problem)
}

// Solvable tells whether the goal can be reached. A move swaps two places and
// takes the blank one step, so the number of swaps that sort the board must be
// even just when the blank's distance from home is. That is also enough.
func (p TilePuzzle) Solvable() bool {
	tiles, cols, swaps := p.start.Tiles(), int(p.start.cols), 0
	for place := range tiles {
		for home := p.home[tiles[place]]; home.Row*cols+home.Col != place; home = p.home[tiles[place]] {
			other := home.Row*cols + home.Col
			tiles[place], tiles[other] = tiles[other], tiles[place]
			swaps++
		}
	}
	blank := p.start.Blank()
	return (swaps+blank.Row+blank.Col+p.home[0].Row+p.home[0].Col)%2 == 0
}

func (p *TilePuzzle) needSameSize(b *TileBoard) {
	if b.rows != p.goal.rows || b.cols != p.goal.cols {
		panic(wrongSize(*b, p.goal))
	}
}

func wrongSize(b, goal TileBoard) error {
	return mistake("the board is %d×%d, but the puzzle is %d×%d", b.rows, b.cols, goal.rows, goal.cols)
}

// Misplaced counts the tiles that are not at home.
func (p TilePuzzle) Misplaced(b TileBoard) float64 {
	p.needSameSize(&b)
	misplaced := 0
	for place := range p.home {
		if tile := b.tile(place); tile != 0 && tile != p.goal.tile(place) {
			misplaced++
		}
	}
	return float64(misplaced)
}

// Manhattan adds up how many rows and columns each tile is from home.
func (p TilePuzzle) Manhattan(b TileBoard) float64 {
	p.needSameSize(&b)
	sum, count := 0, len(p.home)
	for at, packed := 0, b.packed; packed != 0; at, packed = at+count, packed>>4 {
		sum += int(p.distance[at+int(packed&15)])
	}
	for place := range len(b.large) {
		sum += int(p.distance[place*count+int(b.large[place])])
	}
	return float64(sum)
}

// LinearConflict is Manhattan plus two moves for each tile that must leave its
// home row or column to let others pass.
func (p TilePuzzle) LinearConflict(b TileBoard) float64 {
	p.needSameSize(&b)
	rows, cols := b.Size()
	leaving, line := 0, make([]int, 0, 16)
	for r := range rows {
		line = line[:0]
		for c := range cols {
			if tile := b.tile(r*cols + c); tile != 0 && p.home[tile].Row == r {
				line = append(line, p.home[tile].Col)
			}
		}
		leaving += outOfOrder(line)
	}
	for c := range cols {
		line = line[:0]
		for r := range rows {
			if tile := b.tile(r*cols + c); tile != 0 && p.home[tile].Col == c {
				line = append(line, p.home[tile].Row)
			}
		}
		leaving += outOfOrder(line)
	}
	return p.Manhattan(b) + float64(2*leaving)
}

// outOfOrder returns the fewest numbers to remove for the rest to be increasing.
// It overwrites the slice with the least end of a rising run of each length.
func outOfOrder(numbers []int) int {
	ends := numbers[:0]
	for _, n := range numbers {
		if i, _ := slices.BinarySearch(ends, n); i < len(ends) {
			ends[i] = n
		} else {
			ends = append(ends, n)
		}
	}
	return len(numbers) - len(ends)
}

// String writes the start, as [Tiles] reads it.
func (p TilePuzzle) String() string { return p.start.String() }

// Draw shows the start and the goal.
func (p TilePuzzle) Draw() show.Picture {
	return show.Row(p.start.Draw().Caption("start"), p.goal.Draw().Caption("goal"))
}
