package gametree

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/search/show"
)

// A Record is a game that was played.
type Record struct {
	Names    []string // the moves
	Line     []any    // the start, and the position after each move
	Finished bool
	Winner   Player // 0 for a draw, or if it is not finished
	Result   string // in words
}

// String gives the result and the moves.
func (r Record) String() string {
	if len(r.Names) == 0 {
		return r.Result
	}
	return fmt.Sprintf("%s Moves: %s", r.Result, strings.Join(r.Names, ", "))
}

// Draw shows the result and the moves.
func (r Record) Draw() show.Picture { return prose(r.String()) }

// Replay shows a record move by move, given the picture of each position.
func Replay(r Record, draw func(i int) show.Picture) show.Film {
	return show.Sampled(len(r.Line), func(i int) show.Picture {
		caption := "The start."
		if i > 0 {
			caption = fmt.Sprintf("Ply %d: %s.", i, r.Names[i-1])
		}
		if i == len(r.Names) {
			caption += " " + r.Result
		}
		return draw(i).Caption("%s", caption)
	})
}

// A scribe plays moves on a board and writes them down.
type scribe struct {
	Record
	board Board
	moves []Move
}

func newScribe(b Board) *scribe { return &scribe{Record: Record{Line: []any{b.State()}}, board: b} }

func (s *scribe) play(m Move) {
	s.Names, s.moves = append(s.Names, s.board.Name(m)), append(s.moves, m)
	s.board.Play(m)
	s.Line = append(s.Line, s.board.State())
}

// rewind takes back all but the first n moves.
func (s *scribe) rewind(n int) {
	for _, m := range slices.Backward(s.moves[n:]) {
		s.board.Undo(m)
	}
	s.Names, s.moves, s.Line = s.Names[:n], s.moves[:n], s.Line[:n+1]
}

// finish returns the record. It takes all moves back, for a game that keeps
// some of its position outside the board.
func (s *scribe) finish() Record {
	record := s.Record
	s.rewind(0)
	return record
}

// over reports whether the game has ended, and if so notes who won.
func (s *scribe) over() bool {
	if s.Finished = len(s.board.Moves(nil)) == 0; s.Finished {
		s.Winner = favoured(s.board.Value())
	}
	return s.Finished
}
