package gametree

import (
	"cmp"
	"fmt"
)

// stakes holds the sizes of a game's values.
type stakes struct {
	least, most int // of the games that someone won
	estimate    int // the largest of the other positions
}

func (s *stakes) add(value int, finished bool) {
	switch size := max(value, -max(value, -Infinity)); {
	case !finished:
		s.estimate = max(s.estimate, size)
	case size != 0:
		s.least, s.most = min(cmp.Or(s.least, size), size), max(s.most, size)
	}
}

// outranked reports whether all wins are alike, as they are unless the game is
// played for points, and yet an estimate is worth more.
func (s stakes) outranked() bool { return s.most > 0 && s.least == s.most && s.estimate > s.most }

func (s stakes) complaint() string {
	return fmt.Sprintf("An unfinished position is valued at ±%d, but a won game at only ±%d, so a search would rather not win. "+
		"Let Value return search.Win or -search.Win for a game that is won.", s.estimate, s.most)
}

// leafValues sums up the values that a search has met.
type leafValues struct {
	or, and int // of their bits
	stakes
}

func newLeafValues() leafValues { return leafValues{and: -1} }

func (v *leafValues) add(value int, finished bool) {
	v.or, v.and = v.or|value, v.and&value
	v.stakes.add(value, finished)
}
