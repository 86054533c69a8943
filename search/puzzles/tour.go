package puzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/search"
	"searchlab/search/show"
)

// A TourPuzzle asks a knight to visit each square of a board once.
type TourPuzzle struct {
	Rows, Cols int
	Start      Square
	// Closed asks for a tour that ends a knight's move from its start.
	Closed bool
}

// KnightsTour is the tour of a square board, from the top left corner.
func KnightsTour(size int) TourPuzzle { return TourPuzzle{Rows: size, Cols: size} }

// From returns the puzzle with its start on a square with a name such as "a1".
func (p TourPuzzle) From(square string) TourPuzzle {
	p.Start = named(square, p.Rows, p.Cols)
	return p
}

// A Tour is a knight's path so far.
type Tour struct {
	At      Square // where the knight is
	Visited int    // how many squares it has stood on

	rows, cols int32
	first      uint64 // a bit for each of the first 64 squares that it has left,
	rest       string // and for each of the others
	before     *Tour
}

// Problem tries the moves clockwise, from one down and two to the right.
func (p TourPuzzle) Problem() search.Problem[Tour] {
	problem := search.Problem[Tour]{Start: p.start(), Next: Tour.Next, AppendNext: appendTours, Goal: p.solved, Tree: true}
	if p.Closed {
		problem.Next, problem.AppendNext = p.nextKeepingAWayHome, nil
	}
	if odd := p.Rows*p.Cols%2 == 1; odd && p.Closed {
		problem.Impossible = "Each move changes the colour of the knight's square, so a closed tour needs an even number of squares."
	} else if odd && (p.Start.Row+p.Start.Col)%2 == 1 {
		problem.Impossible = "Each move changes the colour of the knight's square, so on this board a tour must start on the colour of the corners."
	}
	return search.Compiled(problem)
}

// nextKeepingAWayHome gives up once every square that leads to the start is used.
func (p TourPuzzle) nextKeepingAWayHome(t Tour) []Tour {
	if !slices.ContainsFunc(knightSteps[:], func(step Square) bool { return t.Free(p.Start.plus(step)) }) {
		return nil
	}
	return t.Next()
}

func (p TourPuzzle) start() Tour {
	needSize(p.Rows, p.Cols)
	if !p.Start.within(p.Rows, p.Cols) {
		panic(mistake("the start %v is outside the %d×%d board", p.Start, p.Rows, p.Cols))
	}
	rest := strings.Repeat("\x00", max(0, p.Rows*p.Cols-64+7)/8)
	return Tour{At: p.Start, Visited: 1, rows: int32(p.Rows), cols: int32(p.Cols), rest: rest}
}

func (p TourPuzzle) solved(t Tour) bool {
	return t.Visited == p.Rows*p.Cols && (!p.Closed || abs((t.At.Row-p.Start.Row)*(t.At.Col-p.Start.Col)) == 2)
}

// Free tells whether a square is on the board and has not been visited.
func (t Tour) Free(s Square) bool { return s != t.At && t.free(s) }

func (t *Tour) free(s Square) bool {
	if !s.within(int(t.rows), int(t.cols)) {
		return false
	}
	i := s.Row*int(t.cols) + s.Col
	if i < 64 {
		return t.first>>i&1 == 0
	}
	return t.rest[i/8-8]>>(i%8)&1 == 0
}

// Next returns the tour after each move to a free square.
func (t Tour) Next() []Tour { return appendTours(nil, t) }

func appendTours(next []Tour, t Tour) []Tour {
	var moved Tour
	for _, step := range knightSteps {
		if to := t.At.plus(step); t.free(to) {
			if moved.before == nil {
				moved = t.left()
			}
			moved.At = to
			next = append(next, moved)
		}
	}
	return next
}

// left returns the tour with the knight lifted off its square.
func (t Tour) left() Tour {
	moved := t
	moved.before, moved.Visited = &t, t.Visited+1
	if i := t.At.Row*int(t.cols) + t.At.Col; i < 64 {
		moved.first |= 1 << i
	} else {
		rest := []byte(t.rest)
		rest[i/8-8] |= 1 << (i % 8)
		moved.rest = string(rest)
	}
	return moved
}

// Warnsdorff counts the knight's onward moves. To try the square with the
// fewest first, search with the option search.OrderBy(puzzles.Warnsdorff).
func Warnsdorff(t Tour) float64 {
	onward := 0
	for _, step := range knightSteps {
		if t.free(t.At.plus(step)) {
			onward++
		}
	}
	return float64(onward)
}

// Squares lists the squares visited, in order.
func (t Tour) Squares() []Square {
	var squares []Square
	for at := &t; at != nil && at.Visited > 0; at = at.before {
		squares = append(squares, at.At)
	}
	slices.Reverse(squares)
	return squares
}

// Numbers returns the board with each square's step number, or 0.
func (t Tour) Numbers() [][]int {
	numbers := make([][]int, t.rows)
	for r := range numbers {
		numbers[r] = make([]int, t.cols)
	}
	for i, s := range t.Squares() {
		numbers[s.Row][s.Col] = i + 1
	}
	return numbers
}

func (t Tour) String() string { return numberRows(t.Numbers(), int(t.rows*t.cols)) }

// numberRows lines up numbers in columns, with a dot for 0.
func numberRows(rows [][]int, largest int) string {
	text := make([]string, len(rows))
	for r, row := range rows {
		words := make([]string, len(row))
		for c, n := range row {
			if words[c] = "."; n != 0 {
				words[c] = strconv.Itoa(n)
			}
			words[c] = fmt.Sprintf("%*s", len(strconv.Itoa(largest)), words[c])
		}
		text[r] = strings.Join(words, " ")
	}
	return strings.Join(text, "\n")
}

// Draw shows the numbered squares and the path through them.
func (t Tour) Draw() show.Picture {
	board, squares := chessboard(int(t.rows), int(t.cols)), t.Squares()
	for i, s := range squares {
		board.At(s.Row, s.Col).Text = strconv.Itoa(i + 1)
	}
	if len(squares) > 0 {
		board.At(t.At.Row, t.At.Col).Role = show.Last
		board.At(squares[0].Row, squares[0].Col).Role = show.Start
		board.AddPath(spots(squares)...)
	}
	return board.Draw()
}

// Draw shows the knight at its start.
func (p TourPuzzle) Draw() show.Picture { return p.start().Draw() }

// DrawPath shows the last state, which holds the whole path.
func (p TourPuzzle) DrawPath(path []Tour) show.Picture { return drawLast(p, path) }

// drawLast draws the end of a path, or the puzzle if there is no path.
func drawLast[S show.Drawer](puzzle show.Drawer, path []S) show.Picture {
	if len(path) == 0 {
		return puzzle.Draw()
	}
	return path[len(path)-1].Draw()
}
