package gametree

import (
	"cmp"
	"fmt"
)

// A valueSet sums up some values by a range for each sign.
type valueSet struct {
	below, above valueRange
	zero         bool
}

// A valueRange is empty while its ends are 0.
type valueRange struct{ low, high int }

func (r *valueRange) add(value int) {
	r.low, r.high = min(cmp.Or(r.low, value), value), max(cmp.Or(r.high, value), value)
}

func (s *valueSet) add(value int) {
	switch {
	case value == 0:
		s.zero = true
	case value > 0 && (value < s.above.low || value > s.above.high):
		s.above.add(value)
	case value < 0 && (value < s.below.low || value > s.below.high):
		s.below.add(value)
	}
}

func (s *valueSet) join(other valueSet) {
	for _, end := range [...]int{other.below.low, other.below.high, other.above.low, other.above.high} {
		if end != 0 {
			s.add(end)
		}
	}
	s.zero = s.zero || other.zero
}

// mayHold reports whether a value other than 0 lies in one of the ranges.
func (s valueSet) mayHold(value int) bool {
	return s.below.low <= value && value <= s.below.high || s.above.low <= value && value <= s.above.high
}

// largest returns the greatest magnitude.
func (s valueSet) largest() int { return max(s.above.high, -max(s.below.low, -Infinity)) }

// oneSize reports whether all values but 0 have the same magnitude.
func (s valueSet) oneSize() bool {
	return cmp.Or(s.above.low, s.largest()) == s.largest() && -cmp.Or(s.below.high, -s.largest()) == s.largest()
}

// gameValues sums up the values of some positions of a game.
type gameValues struct{ finished, unfinished valueSet }

func (v *gameValues) add(value int, finished bool) {
	if finished {
		v.finished.add(value)
	} else {
		v.unfinished.add(value)
	}
}

// allSame reports whether there is only one value.
func (v gameValues) allSame() bool {
	all := v.finished
	all.join(v.unfinished)
	var one valueSet
	one.add(cmp.Or(all.above.high, all.below.low))
	return all == one
}

// outranked reports whether all wins are alike, and an estimate is worth more.
func (v gameValues) outranked() bool {
	return v.finished.largest() > 0 && v.finished.oneSize() && v.unfinished.largest() > v.finished.largest()
}

// winOrLose reports whether the game is not played for points. Near its end all
// margins may be alike by chance, but then hardly for both sides, and a round number.
func (v gameValues) winOrLose() bool {
	win := v.finished.largest()
	return v.finished.oneSize() && v.finished.above.high > 0 && v.finished.below.low < 0 && (win == 1 || win%10 == 0 || win >= 99)
}

func (v gameValues) complaint() string {
	return fmt.Sprintf("An unfinished position is valued at ±%d, but a won game at only ±%d, so a search would rather not win. "+
		"Unless the game is played for points, let Value return search.Win or -search.Win for a game that is won.", v.unfinished.largest(), v.finished.largest())
}
