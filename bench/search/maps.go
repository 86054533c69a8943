package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"searchlab/search"
	"searchlab/search/puzzles"
)

type square = puzzles.Square

func raceMaps() {
	if *data != "" {
		path := filepath.Join(*data, "grid", "maze512-32-9.map")
		grid, scenarios := must(puzzles.ReadMaze(path)), must(puzzles.ReadScenarios(path+".scen"))
		var tasks []puzzles.Grid
		for i := 1; i <= 8; i++ {
			s := scenarios[i*len(scenarios)/8-1]
			tasks = append(tasks, grid.Between(s.Start, s.Goal))
		}
		raceMap("512×512 maze, 8 scenarios", tasks)
	}
	raceMap("512×512 with random walls", []puzzles.Grid{scattered(512)})
	raceMap("32×32 with random walls", []puzzles.Grid{scattered(32)})
}

// scattered has a fifth of its squares walled, and a way from corner to corner.
func scattered(size int) puzzles.Grid {
	for random := rand.New(rand.NewPCG(1, 0)); ; {
		var text []byte
		for range size {
			for range size {
				text = append(text, "....#"[random.IntN(5)])
			}
			text = append(text, '\n')
		}
		text[0], text[len(text)-2] = 'S', 'G'
		if grid := puzzles.Maze(string(text)); search.BFS(grid).Found {
			return grid.For(puzzles.Octile)
		}
	}
}

// unindexed is the problem as a user would write it, with states that must be hashed.
func unindexed(g puzzles.Grid) search.Problem[square] {
	p := g.Problem()
	p.Index = nil
	return p
}

func gridForGonum(g puzzles.Grid) *implicit[square] {
	return forGonum(g.Problem(),
		func(s square) int64 { return int64(s.Row<<16 | s.Col) },
		func(id int64) square { return square{Row: int(id >> 16), Col: int(id & 0xffff)} })
}

func raceMap(name string, tasks []puzzles.Grid) {
	type grid = puzzles.Grid
	var text strings.Builder
	rows, cols := tasks[0].Size()
	for r := range rows {
		for c := range cols {
			text.WriteString(map[bool]string{false: ".", true: "#"}[tasks[0].Wall(square{Row: r, Col: c})])
		}
		text.WriteString("\n")
	}
	var walks []grid
	for _, g := range tasks {
		fmt.Fprintln(&text, g.Start.Row, g.Start.Col, g.Goal.Row, g.Goal.Col)
		walks = append(walks, g.For(puzzles.Walker))
	}
	race("map, BFS, "+name,
		total("searchlab, puzzles.Grid", walks, func(g grid) float64 { return search.BFS(g).Cost }),
		total("searchlab, hashed states", walks, func(g grid) float64 { return search.BFS(unindexed(g)).Cost }),
		total("plain Go", walks, func(g grid) float64 { return plainBFS(g.Problem()) }),
		total("gonum", walks, func(g grid) float64 { return gridForGonum(g).bfs(g.Goal) }),
		program("Rust pathfinding", *rust, "map-bfs\n"+text.String()))
	race("map, A*, "+name,
		total("searchlab, puzzles.Grid", tasks, func(g grid) float64 { return search.AStar(g, g.Octile).Cost }),
		total("searchlab, hashed states", tasks, func(g grid) float64 { return search.AStar(unindexed(g), g.Octile).Cost }),
		total("plain Go", tasks, func(g grid) float64 { return plainAStar(g.Problem(), g.Octile) }),
		total("gonum", tasks, func(g grid) float64 { return gridForGonum(g).aStar(g.Goal, g.Octile) }),
		program("Rust pathfinding", *rust, "map-astar\n"+text.String()))
}
