package puzzles

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// The formats here are those of Nathan Sturtevant's "Benchmarks for Grid-Based
// Pathfinding" (2012), known as Moving AI.

func isMapHeader(line string) bool {
	words := strings.Fields(strings.ToLower(line))
	return len(words) == 2 && words[0] == "type" && words[1] == "octile"
}

func parseMap(all []string, header int) (Grid, error) {
	g := Grid{Start: nowhere, Goal: nowhere}
	at := header + 1
	for ; at < len(all) && !strings.EqualFold(strings.TrimSpace(all[at]), "map"); at++ {
		if words := strings.Fields(strings.ToLower(all[at])); len(words) == 2 && words[0] == "height" {
			g.rows, _ = strconv.Atoi(words[1])
		} else if len(words) == 2 && words[0] == "width" {
			g.cols, _ = strconv.Atoi(words[1])
		}
	}
	if at == len(all) || g.rows == 0 || g.cols == 0 {
		return Grid{}, fmt.Errorf("a Moving AI map needs the lines \"height N\", \"width N\" and \"map\"")
	}
	if err := checkSize(g.rows, g.cols); err != nil {
		return Grid{}, err
	}
	rows := 0
	for _, line := range all[at+1:] {
		row := []rune(strings.TrimSpace(line))
		if len(row) == 0 {
			continue
		}
		if rows++; len(row) != g.cols {
			return Grid{}, fmt.Errorf("map row %d has %d squares, but the width is %d", rows, len(row), g.cols)
		}
		for c, mark := range row {
			switch unicode.ToUpper(mark) {
			case '.', 'G', 'S':
				g.ground = append(g.ground, open)
			case '@', 'O', 'T':
				g.ground = append(g.ground, wall)
			case 'W':
				g.ground = append(g.ground, water)
			default:
				return Grid{}, fmt.Errorf("map row %d, column %d: %q is not one of . G S @ O T W", rows, c+1, mark)
			}
		}
	}
	if rows != g.rows {
		return Grid{}, fmt.Errorf("the map has %d rows, but its height is %d", rows, g.rows)
	}
	return g.For(Octile), nil
}

// A Scenario is a task on a Moving AI map, with the cost of its best answer.
type Scenario struct {
	Map         string
	Start, Goal Square
	Cost        float64
}

// ReadScenarios reads a Moving AI .scen file. Pass each one's Start and Goal to
// [Grid.Between].
func ReadScenarios(path string) ([]Scenario, error) { return read(path, parseScenarios) }

func parseScenarios(text string) (scenarios []Scenario, err error) {
	for i, line := range lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") || len(scenarios) == 0 && !unicode.IsDigit(rune(words[0][0])) {
			continue
		}
		var s Scenario
		if last := len(words) - 5; last >= 4 {
			s.Map = strings.Join(words[1:last-2], " ")
			numbers := strings.ReplaceAll(strings.Join(words[last:], " "), ",", ".")
			_, err = fmt.Sscanln(numbers, &s.Start.Col, &s.Start.Row, &s.Goal.Col, &s.Goal.Row, &s.Cost)
		}
		if s.Map == "" || err != nil {
			return nil, fmt.Errorf("line %d is not: bucket, map, width, height, start x and y, goal x and y, length", i+1)
		}
		scenarios = append(scenarios, s)
	}
	if len(scenarios) == 0 {
		return nil, fmt.Errorf("there are no scenarios in the file")
	}
	return scenarios, nil
}
