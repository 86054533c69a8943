package puzzles

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"searchlab/search/show"
)

// A TileBoard is an arrangement of sliding tiles, numbered from 1, and a blank, which is 0.
type TileBoard struct {
	packed uint64 // four bits a place, for up to 16 places;
	// otherwise large has a byte a place
	rows, cols, blankRow, blankCol uint8
	large                          string
}

func checkTileSize(rows, cols int) error {
	if min(rows, cols) < 2 || max(rows, cols) > 128 || rows*cols > 256 {
		return fmt.Errorf("sliding tiles need at least 2 rows and 2 columns, and at most 256 places, not %d×%d", rows, cols)
	}
	return nil
}

func newTileBoard(tiles []int, cols int) TileBoard {
	blank := slices.Index(tiles, 0)
	b := TileBoard{rows: uint8(len(tiles) / cols), cols: uint8(cols), blankRow: uint8(blank / cols), blankCol: uint8(blank % cols)}
	var large []byte
	for place, tile := range tiles {
		if len(tiles) <= 16 {
			b.packed |= uint64(tile) << (4 * place)
		} else {
			large = append(large, byte(tile))
		}
	}
	b.large = string(large)
	return b
}

func orderedTiles(rows, cols int) TileBoard {
	tiles := make([]int, rows*cols)
	for place := range len(tiles) - 1 {
		tiles[place] = place + 1
	}
	return newTileBoard(tiles, cols)
}

// Size returns the number of rows and of columns.
func (b TileBoard) Size() (rows, cols int) { return int(b.rows), int(b.cols) }

// Blank returns the place of the blank.
func (b TileBoard) Blank() Square { return Square{int(b.blankRow), int(b.blankCol)} }

// Tiles lists the tiles row by row.
func (b TileBoard) Tiles() []int {
	tiles := make([]int, int(b.rows)*int(b.cols))
	for place := range tiles {
		tiles[place] = b.tile(place)
	}
	return tiles
}

func (b *TileBoard) tile(place int) int {
	if b.large != "" {
		return int(b.large[place])
	}
	return int(b.packed >> (4 * place) & 15)
}

// Next returns the boards after the blank has moved up, left, right and down.
func (b TileBoard) Next() []TileBoard { return appendSlides(nil, b) }

func appendSlides(next []TileBoard, b TileBoard) []TileBoard {
	blank := int(b.blankRow)*int(b.cols) + int(b.blankCol)
	slide := func(row, col uint8, from int) {
		tile := b.packed >> (4 * from & 63) & 15
		packed, large := b.packed^tile<<(4*from&63)^tile<<(4*blank&63), b.large
		if large != "" {
			large = swapped(large, blank, from)
		}
		next = append(next, TileBoard{packed, b.rows, b.cols, row, col, large})
	}
	if b.blankRow > 0 {
		slide(b.blankRow-1, b.blankCol, blank-int(b.cols))
	}
	if b.blankCol > 0 {
		slide(b.blankRow, b.blankCol-1, blank-1)
	}
	if b.blankCol+1 < b.cols {
		slide(b.blankRow, b.blankCol+1, blank+1)
	}
	if b.blankRow+1 < b.rows {
		slide(b.blankRow+1, b.blankCol, blank+int(b.cols))
	}
	return next
}

func swapped(text string, i, j int) string {
	bytes := []byte(text)
	bytes[i], bytes[j] = bytes[j], bytes[i]
	return string(bytes)
}

// String writes the board on one line, as [Tiles] reads it.
func (b TileBoard) String() string {
	var words []string
	for place, tile := range b.Tiles() {
		if place > 0 && place%int(b.cols) == 0 {
			words = append(words, "/")
		}
		if words = append(words, strconv.Itoa(tile)); tile == 0 {
			words[len(words)-1] = "_"
		}
	}
	return strings.Join(words, " ")
}

// Draw shows the tiles.
func (b TileBoard) Draw() show.Picture {
	board := show.NewBoard(b.Size())
	board.Style = show.Tiles
	for place, tile := range b.Tiles() {
		if tile != 0 {
			board.Squares[place].Text = strconv.Itoa(tile)
		}
	}
	return board.Draw()
}

// parseTileBoard reads rows of numbers. A board written as one row has the given
// number of columns, or is square if that is 0.
func parseTileBoard(text string, cols int) (TileBoard, error) {
	var rows [][]string
	if !strings.ContainsAny(strings.TrimSpace(text), "\r\n/") && strings.ContainsAny(text, " ,") {
		text = strings.ReplaceAll(text, ";", "/")
	}
	for _, line := range lines(strings.NewReplacer("/", "\n", "]", "\n", ")", "\n", "}", "\n").Replace(text)) {
		row := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;|[({", r) })
		if len(row) == 1 { // digits run together
			row = strings.Split(row[0], "")
		}
		if len(row) > 0 {
			rows = append(rows, row)
		}
	}
	words := slices.Concat(rows...)
	if len(rows) > 1 {
		cols = len(rows[0])
	} else if cols == 0 {
		cols = max(1, int(math.Sqrt(float64(len(words)))))
		if cols*cols != len(words) {
			return TileBoard{}, fmt.Errorf("%d tiles do not make a square; separate the rows with / or new lines", len(words))
		}
	}
	for r, row := range rows {
		if len(row)%cols != 0 || len(rows) > 1 && len(row) != cols {
			return TileBoard{}, fmt.Errorf("tiles row %d has %d places where %d are needed; write the blank as _ or 0", r+1, len(row), cols)
		}
	}
	if err := checkTileSize(len(words)/cols, cols); err != nil {
		return TileBoard{}, err
	}
	var tiles []int
	for place, word := range words {
		tile, err := strconv.Atoi(word)
		if strings.Trim(word, "_.-*xX#") == "" {
			tile, err = 0, nil
		}
		if err != nil || tile < 0 || tile >= len(words) {
			return TileBoard{}, fmt.Errorf("tiles row %d, column %d: %q is not the blank (_ or 0) or a tile from 1 to %d", place/cols+1, place%cols+1, word, len(words)-1)
		}
		if other := slices.Index(tiles, tile); other >= 0 {
			return TileBoard{}, fmt.Errorf("tiles row %d, column %d: %s is already in row %d, column %d", place/cols+1, place%cols+1, word, other/cols+1, other%cols+1)
		}
		tiles = append(tiles, tile)
	}
	return newTileBoard(tiles, cols), nil
}
