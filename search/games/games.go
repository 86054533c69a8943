// Package games holds ready-made games for search.Minimax and its kin.
//
// A board here is a value that never changes, and is itself the game that starts
// from it. All boards have the same methods: Turn, Moves, Play, Next, Over, Value
// and Key. Moves are strings, as a person would type them. A finished game is
// worth search.Win, 0 or -search.Win; search.WithEval replaces the estimate of the rest.
package games

import (
	"fmt"
	"strconv"
	"strings"

	"searchlab/search"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

type move = gametree.Move

func misuse(format string, args ...any) error { return fmt.Errorf("games: "+format, args...) }

// play returns the position after some moves.
func play[S any](b gametree.Board, moves []string) S {
	for i, text := range moves {
		m, err := gametree.Parse(b, text)
		if err != nil {
			panic(misuse("move %d: %w", i+1, err))
		}
		b.Play(m)
	}
	return b.State().(S)
}

// next returns the position after each legal move.
func next[S any](b gametree.Board) []S {
	moves := b.Moves(make([]move, 0, 16))
	states := make([]S, len(moves))
	for i, m := range moves {
		b.Play(m)
		states[i] = b.State().(S)
		b.Undo(m)
	}
	return states
}

// status says who is to move, or how the game has ended.
func status(b gametree.Guide) string {
	switch {
	case !b.Over():
		return b.Side(b.Turn()) + " to move"
	case b.Value() == 0:
		return "draw"
	}
	return b.Side(search.Player(b.Value()/search.Win)) + " wins"
}

// openBounds are the bounds of a position about which nothing is known.
func openBounds() (low, high gametree.Score) { return -gametree.WinIn(0), gametree.WinIn(1) }

func exactly(s gametree.Score) (low, high gametree.Score) { return s, s }

// index numbers the players: 0 for Max, 1 for Min.
func index(p search.Player) int { return int(1-p) >> 1 & 1 }

func sideName(p search.Player, first, second string) string {
	return [2]string{first, second}[index(p)]
}

// spotName returns a square's name: a1 is at the bottom left.
func spotName(s show.Spot, rows int) string {
	return string(rune('a'+s.Col)) + strconv.Itoa(rows-s.Row)
}

// parseSpot is the inverse of spotName.
func parseSpot(name string, rows, cols int) (s show.Spot, ok bool) {
	if name = strings.ToLower(name); name == "" {
		return s, false
	}
	rank, err := strconv.Atoi(strings.TrimSpace(name[1:]))
	s = show.Spot{Row: rows - rank, Col: int(name[0]) - 'a'}
	return s, err == nil && onBoard(s.Row, s.Col, rows, cols)
}

func onBoard(row, col, rows, cols int) bool { return uint(row) < uint(rows) && uint(col) < uint(cols) }

// scramble turns a small number into a random-looking one, for keys (SplitMix64).
func scramble(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
