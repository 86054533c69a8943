package puzzles_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"searchlab/search"
	"searchlab/search/puzzles"
)

func TestTheEightPuzzlesLayers(t *testing.T) {
	// OEIS A089473.
	same(t, search.Layers(puzzles.Tiles("12345678_")).Sizes, "[1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 "+
		"4485 5638 9529 10878 16993 17110 23952 20224 24047 15578 14560 6274 3910 760 221 2]")
}

func TestParityAgreesWithSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	board := func(cols int) string {
		tiles, text := random.Perm(6), ""
		for at := 0; at < 6; at += cols {
			text += fmt.Sprint(tiles[at : at+cols])
		}
		return text
	}
	for i := range 200 {
		tiles := puzzles.Tiles(board(2 + i%2)).To(board(2 + i%2))
		blind := tiles.Problem()
		blind.Impossible = ""
		shortest := search.BFS(blind)
		same(t, tiles.Solvable(), shortest.Found)
		same(t, search.IDAStar(tiles, tiles.LinearConflict).Verdict(), shortest.Verdict())
	}
	loyd := search.BFS(puzzles.Tiles("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 _"))
	same(t, []any{loyd.Verdict(), loyd.Expanded}, "[no solution 0]")
}

func TestLargeTileBoards(t *testing.T) {
	tiles := puzzles.ShuffledTiles(5, 6, 14, 3)
	same(t, search.AStar(tiles, tiles.Manhattan).Steps, search.Bidirectional(tiles).Steps)
	same(t, puzzles.Tiles(tiles.Start().String()).Start(), tiles.Start())
}
