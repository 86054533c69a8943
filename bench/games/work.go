package main

import "searchlab/search"

// Games as a student writes them in a cell. peer.py has the same ones.

type ticTacToe struct {
	cells [9]int8
	turn  search.Player
}

var triples = [8][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

func ticTacToeValue(s ticTacToe) int {
	for _, t := range triples {
		if c := s.cells[t[0]]; c != 0 && c == s.cells[t[1]] && c == s.cells[t[2]] {
			return int(c)
		}
	}
	return 0
}

func ticTacToeTurn(s ticTacToe) search.Player { return s.turn }

func ticTacToeNext(s ticTacToe) []ticTacToe { return appendTicTacToe(nil, s) }

func appendTicTacToe(next []ticTacToe, s ticTacToe) []ticTacToe {
	if ticTacToeValue(s) != 0 {
		return next
	}
	for i, c := range s.cells {
		if c == 0 {
			t := ticTacToe{s.cells, -s.turn}
			t.cells[i] = int8(s.turn)
			next = append(next, t)
		}
	}
	return next
}

type nim struct {
	left int
	turn search.Player
}

func nimTurn(s nim) search.Player { return s.turn }

func nimNext(s nim) (next []nim) {
	for take := 1; take <= min(3, s.left); take++ {
		next = append(next, nim{s.left - take, -s.turn})
	}
	return next
}

func nimValue(s nim) int {
	if s.left == 0 {
		return -int(s.turn)
	}
	return 0
}

// A rack is Connect Four, played in place. Its estimate likes the centre.
type rack struct {
	cells  [7][6]int8
	height [7]int
	turn   search.Player
	winner int
}

func (b *rack) Turn() search.Player { return b.turn }

func (b *rack) Moves() (moves []int) {
	for col, h := range b.height {
		if h < 6 && b.winner == 0 {
			moves = append(moves, col)
		}
	}
	return moves
}

func (b *rack) run(col, row, dc, dr int) (n int) {
	for c, r := col+dc, row+dr; c >= 0 && c < 7 && r >= 0 && r < 6 && b.cells[c][r] == int8(b.turn); c, r = c+dc, r+dr {
		n++
	}
	return n
}

func (b *rack) Play(col int) {
	row := b.height[col]
	for _, d := range [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		if b.run(col, row, d[0], d[1])+b.run(col, row, -d[0], -d[1]) >= 3 {
			b.winner = int(b.turn)
		}
	}
	b.cells[col][row] = int8(b.turn)
	b.height[col]++
	b.turn = -b.turn
}

func (b *rack) Undo(col int) {
	b.height[col]--
	b.cells[col][b.height[col]] = 0
	b.turn, b.winner = -b.turn, 0
}

func (b *rack) Value() (value int) {
	if b.winner != 0 {
		return 1000 * b.winner
	}
	for col, h := range b.height {
		for row := range h {
			value += int(b.cells[col][row]) * (1 + min(col, 6-col) + min(row, 5-row))
		}
	}
	return value
}
