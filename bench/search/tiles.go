package main

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/search"
	"searchlab/search/puzzles"
)

// board is the 8-puzzle as a student would write it.
type board struct {
	tiles [9]uint8
	gap   uint8
}

var solved = board{[9]uint8{1, 2, 3, 4, 5, 6, 7, 8, 0}, 8}

func slides(b board) []board { return appendSlides(make([]board, 0, 4), b) }

func appendSlides(next []board, b board) []board {
	slide := func(to uint8) {
		next = append(next, b)
		t := &next[len(next)-1]
		t.tiles[b.gap], t.tiles[to], t.gap = b.tiles[to], 0, to
	}
	if b.gap > 2 {
		slide(b.gap - 3)
	}
	if b.gap%3 > 0 {
		slide(b.gap - 1)
	}
	if b.gap%3 < 2 {
		slide(b.gap + 1)
	}
	if b.gap < 6 {
		slide(b.gap + 3)
	}
	return next
}

func manhattan(b board) float64 {
	sum := 0
	for at, tile := range b.tiles {
		if tile != 0 {
			rows, cols := at/3-int(tile-1)/3, at%3-int(tile-1)%3
			sum += max(rows, -rows) + max(cols, -cols)
		}
	}
	return float64(sum)
}

func packBoard(b board) int64 {
	id := int64(b.gap)
	for _, tile := range b.tiles {
		id = id<<4 | int64(tile)
	}
	return id
}

func unpackBoard(id int64) (b board) {
	for i := 8; i >= 0; i-- {
		b.tiles[i], id = uint8(id&15), id>>4
	}
	b.gap = uint8(id)
	return b
}

func raceTiles() {
	shuffled := func(count, moves int) (set []puzzles.TilePuzzle) {
		for seed := range count {
			set = append(set, puzzles.ShuffledTiles(3, 3, moves, seed))
		}
		return set
	}
	raceTileSet("the hardest board", []puzzles.TilePuzzle{puzzles.Tiles("867254301")})
	raceTileSet("10 random boards", shuffled(10, 500))
	raceTileSet("100 boards 10 moves out", shuffled(100, 10))
}

func raceTileSet(name string, set []puzzles.TilePuzzle) {
	type problem = search.Problem[board]
	var returning, appending []problem
	var text strings.Builder
	for _, p := range set {
		start := board{gap: uint8(slices.Index(p.Start().Tiles(), 0))}
		for i, tile := range p.Start().Tiles() {
			start.tiles[i] = uint8(tile)
			fmt.Fprint(&text, tile)
		}
		fmt.Fprintln(&text)
		goal := func(b board) bool { return b == solved }
		returning = append(returning, problem{Start: start, Goal: goal, Next: slides})
		appending = append(appending, problem{Start: start, Goal: goal, AppendNext: appendSlides})
	}
	bfs := func(p problem) float64 { return search.BFS(p).Cost }
	race("8-puzzle, BFS, "+name,
		total("searchlab, own state, AppendNext", appending, bfs),
		total("searchlab, own state, Next", returning, bfs),
		total("searchlab, puzzles.Tiles", set, func(p puzzles.TilePuzzle) float64 { return search.BFS(p).Cost }),
		total("plain Go, AppendNext", appending, plainBFS),
		total("plain Go, Next", returning, plainBFS),
		total("gonum", appending, func(p problem) float64 { return forGonum(p, packBoard, unpackBoard).bfs(solved) }),
		program("Rust pathfinding", *rust, "tiles-bfs\n"+text.String()))
	aStar := func(p problem) float64 { return search.AStar(p, manhattan).Cost }
	plain := func(p problem) float64 { return plainAStar(p, manhattan) }
	race("8-puzzle, A*, "+name,
		total("searchlab, own state, AppendNext", appending, aStar),
		total("searchlab, own state, Next", returning, aStar),
		total("searchlab, puzzles.Tiles", set, func(p puzzles.TilePuzzle) float64 { return search.AStar(p, p.Manhattan).Cost }),
		total("plain Go, AppendNext", appending, plain),
		total("plain Go, Next", returning, plain),
		total("gonum", appending, func(p problem) float64 { return forGonum(p, packBoard, unpackBoard).aStar(solved, manhattan) }),
		program("Rust pathfinding", *rust, "tiles-astar\n"+text.String()))
}
