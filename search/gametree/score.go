package gametree

import "math/bits"

// A Score is a value as the player to move sees it, refined by how soon it
// comes: a gain is the better the sooner, and a loss the later. The value is in
// the high bits of its magnitude, and the timing in the low ones.
type Score int64

const (
	timingBits = 15
	timing     = 1<<timingBits - 1

	// Unbounded is beyond every score.
	Unbounded Score = 1 << 61
)

// WinIn returns the score of winning after some plies. That of losing is its negative.
func WinIn(plies int) Score { return Win<<timingBits + timing - Score(plies) }

// later returns the score of the same result some plies later, or for a
// negative number, sooner. A score with no timing stays as it is.
func (s Score) later(plies int) Score {
	switch {
	case s&timing == 0:
		return s
	case s > 0:
		return s - Score(plies)
	}
	return s + Score(plies)
}

// A scale turns values into scores and back. Values too large for a score, such
// as math.MaxInt, keep their order and their leading digits.
type scale struct {
	large map[Score]int
}

const exactBits = 45

// score returns the value's score for Max, with or without the timing of "now".
func (c *scale) score(value int, timed bool) Score {
	sign, size := Score(favoured(value)), uint64(value)
	if value < 0 {
		size = -size
	}
	if length := bits.Len64(size); length > exactBits {
		const kept = exactBits - 5
		size = 1<<exactBits + uint64(length-exactBits)<<kept + size>>(length-kept)
		if c.large == nil {
			c.large = map[Score]int{}
		}
		c.large[sign*Score(size)] = value
	}
	if timed {
		return sign * Score(size<<timingBits+timing)
	}
	return sign * Score(size<<timingBits)
}

// value returns the value in a score for Max.
func (c *scale) value(s Score) int {
	s /= 1 << timingBits
	if value, ok := c.large[s]; ok {
		return value
	}
	return int(s)
}
