package gametree

import (
	"cmp"
	"math"
	"slices"

	"searchlab/search/core"
)

// Sifted returns b with its moves sorted by the rank of where they lead, lowest
// first, and without those that lead somewhere hopeless. Either function may be nil.
func Sifted(b Board, rank func() float64, hopeless func() bool) Board {
	return &sifted{Board: b, rank: rank, hopeless: hopeless}
}

type sifted struct {
	Board
	rank     func() float64
	hopeless func() bool
	ranked   []rankedMove
}

type rankedMove struct {
	move Move
	rank float64
}

func (s *sifted) Moves(list []Move) []Move {
	moves := s.Board.Moves(list)
	s.ranked = s.ranked[:0]
	for _, m := range moves[len(list):] {
		s.Play(m)
		if s.hopeless == nil || !s.hopeless() {
			s.ranked = append(s.ranked, rankedMove{m, s.rankHere()})
		}
		s.Undo(m)
	}
	slices.SortStableFunc(s.ranked, func(a, b rankedMove) int { return cmp.Compare(a.rank, b.rank) })
	moves = moves[:len(list)]
	for _, r := range s.ranked {
		moves = append(moves, r.move)
	}
	return moves
}

func (s *sifted) rankHere() float64 {
	if s.rank == nil {
		return 0
	}
	rank := s.rank()
	if math.IsNaN(rank) {
		panic(core.Misuse("the function given to OrderBy returned NaN for %v", s.State()))
	}
	return rank
}

// unsifted returns a board with all its moves.
func unsifted(b Board) Board {
	if s, ok := b.(*sifted); ok {
		return s.Board
	}
	return b
}
