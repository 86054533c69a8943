package puzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/search/show"
)

// Board returns the walls, the start and the goal, to draw on.
func (g Grid) Board() show.Board {
	board, start := show.NewBoard(g.rows, g.cols), "S"
	board.Style = show.Terrain
	switch g.piece {
	case King:
		board, start = chessboard(g.rows, g.cols), "♔"
	case Knight:
		board, start = chessboard(g.rows, g.cols), "♘"
	}
	if max(g.rows, g.cols) > 26 {
		board.Style, board.Coordinates = show.Terrain, show.NoCoordinates
	}
	for i, kind := range g.ground {
		switch square := &board.Squares[i]; {
		case kind == wall:
			square.Role = show.Wall
		case kind == water:
			square.Text, square.Fill = "~", show.Sky
		case kind != open:
			square.Text, square.Fill = strconv.Itoa(int(kind)), show.RGB(239, 235, 228).Mix(show.Green, float64(kind)/14)
		}
	}
	if g.Goal.within(g.rows, g.cols) {
		*board.At(g.Goal.Row, g.Goal.Col) = show.Square{Text: "G", Role: show.Goal}
	}
	if g.Start.within(g.rows, g.cols) {
		*board.At(g.Start.Row, g.Start.Col) = show.Square{Text: start, Role: show.Start}
	}
	return board
}

// Spot returns the place of a state on the Board.
func (g Grid) Spot(s Square) show.Spot { return s.spot() }

// String writes the grid as [Maze] reads it: as a picture, or as a Moving AI map
// if it has water or no ends.
func (g Grid) String() string {
	var lines []string
	marks, isMap := "#.23456789", g.Start == nowhere || slices.Contains(g.ground, water)
	if isMap {
		marks, lines = "@.........W", []string{fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap", g.rows, g.cols)}
	}
	for r := range g.rows {
		line := make([]byte, g.cols)
		for c := range line {
			switch at := (Square{r, c}); {
			case at == g.Start && !isMap:
				line[c] = 'S'
			case at == g.Goal && !isMap:
				line[c] = 'G'
			default:
				line[c] = marks[g.groundAt(at)]
			}
		}
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n")
}

// Draw shows the grid.
func (g Grid) Draw() show.Picture { return g.Board().Draw() }

// DrawPath shows a path over the grid.
func (g Grid) DrawPath(path []Square) show.Picture {
	board := g.Board()
	for step, s := range path {
		if square := board.At(s.Row, s.Col); s != g.Start && s != g.Goal {
			if square.Role = show.Route; step == 0 {
				square.Role = show.Current
			} else if g.piece == Knight {
				square.Text = strconv.Itoa(step)
			}
		}
	}
	if len(path) > 1 {
		board.AddPath(spots(path)...)
	}
	return board.Draw()
}

// DrawLayers shows each square's distance from the start.
func (g Grid) DrawLayers(layers [][]Square) show.Picture {
	board := g.Board()
	for distance, layer := range layers {
		for _, s := range layer {
			square := board.At(s.Row, s.Col)
			*square = show.Square{Text: strconv.Itoa(distance), Fill: show.Heat(float64(distance) / float64(len(layers)))}
		}
	}
	return board.Draw()
}
