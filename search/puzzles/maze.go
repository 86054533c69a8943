package puzzles

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
)

// Maze returns the grid in a picture, for a walker:
//
//	S..#.
//	.#.#.
//	.#..G
//
// A wall is # or X, and an open square is a dot or a space. The start is S and
// the goal is G. A digit from 2 to 9 is rough ground that costs so much to enter.
// A picture whose only digits are 0 and 1 has 1 for a wall.
func Maze(text string) Grid { return must(ParseMaze(text)) }

// ReadMaze reads a file that [ParseMaze] understands.
func ReadMaze(path string) (Grid, error) { return read(path, ParseMaze) }

const (
	wallMarks  = "#X@*█▓■+-|"
	openMarks  = " ._·0"
	startMarks = "SAK"
	goalMarks  = "GEB"
	mazeMarks  = wallMarks + openMarks + startMarks + goalMarks + "123456789"
)

// ParseMaze is [Maze] with an error for a mistake. It also reads a Moving AI
// map, which has [Octile] moves and no start or goal.
func ParseMaze(text string) (Grid, error) {
	all := lines(text)
	if header := slices.IndexFunc(all, isMapHeader); header >= 0 {
		return parseMap(all, header)
	}
	rows, err := mazeRows(all)
	if err != nil {
		return Grid{}, err
	}
	g := Grid{rows: len(rows), cols: len(rows[0]), Start: nowhere, Goal: nowhere}
	if err := checkSize(g.rows, g.cols); err != nil {
		return Grid{}, err
	}
	g.rough = slices.ContainsFunc(rows, func(row []rune) bool { return strings.ContainsAny(string(row), "23456789") })
	for r, row := range rows {
		for c, mark := range row {
			if err := g.addSquare(Square{r, c}, mark); err != nil {
				return Grid{}, fmt.Errorf("maze row %d, column %d: %w", r+1, c+1, err)
			}
		}
	}
	switch {
	case g.Start == nowhere:
		return Grid{}, fmt.Errorf("the maze has no start; mark it with S")
	case g.Goal == nowhere:
		return Grid{}, fmt.Errorf("the maze has no goal; mark it with G")
	}
	return g.For(Walker), nil
}

func (g *Grid) addSquare(at Square, mark rune) error {
	kind := open
	setEnd := func(end *Square, name string) error {
		if *end != nowhere {
			return fmt.Errorf("%q is a second %s, after the one in row %d, column %d", mark, name, end.Row+1, end.Col+1)
		}
		*end = at
		return nil
	}
	var err error
	switch upper := unicode.ToUpper(mark); {
	case mark == '0' && g.rough:
		err = fmt.Errorf("0 cannot stand among digits that are costs; use a dot for open ground and # for a wall")
	case strings.ContainsRune(openMarks, mark):
	case strings.ContainsRune(wallMarks, upper), mark == '1' && !g.rough:
		kind = wall
	case '1' <= mark && mark <= '9':
		kind = ground(mark - '0')
	case strings.ContainsRune(startMarks, upper):
		err = setEnd(&g.Start, "start")
	case strings.ContainsRune(goalMarks, upper):
		err = setEnd(&g.Goal, "goal")
	default:
		err = fmt.Errorf("%q is not a wall (# or X), open ground (a dot or a space), a cost (2 to 9), S or G", mark)
	}
	g.ground = append(g.ground, kind)
	return err
}

// RandomMaze returns a maze of rows×cols rooms with one way between any two.
// The same seed gives the same maze.
func RandomMaze(rows, cols, seed int) Grid {
	needSize(rows, cols)
	needSize(2*rows+1, 2*cols+1)
	g := Grid{rows: 2*rows + 1, cols: 2*cols + 1, Start: Square{1, 1}, Goal: Square{2*rows - 1, 2*cols - 1}}
	g.ground = make([]ground, g.rows*g.cols)
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	dig := func(s Square) { g.ground[s.Row*g.cols+s.Col] = open }
	dig(g.Start)
	for stack := []Square{g.Start}; len(stack) > 0; {
		room := stack[len(stack)-1]
		doors := make([]Square, 0, 4)
		for _, step := range walkerSteps[:4] {
			if beyond := room.plus(step).plus(step); beyond.within(g.rows, g.cols) && g.groundAt(beyond) == wall {
				doors = append(doors, step)
			}
		}
		if len(doors) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		step := doors[random.IntN(len(doors))]
		door, beyond := room.plus(step), room.plus(step).plus(step)
		dig(door)
		dig(beyond)
		stack = append(stack, beyond)
	}
	return g.For(Walker)
}
