package games

import "slices"

// A history holds the keys of the earlier positions of a game, oldest first.
type history []uint64

// recent returns those of the last few plies, which alone can come again.
func (h history) recent(plies int) history { return slices.Clip(h[max(0, len(h)-plies):]) }

// A timeline is the part of a cursor that chess and checkers share: moves are
// undone by copy, and a game is drawn by repetition or by too many quiet plies.
type timeline[P any] struct {
	now     P
	undo    []P
	before  history
	proving bool
}

// remember notes the position, which has the given key, before a move changes it.
func (t *timeline[P]) remember(key uint64) {
	t.undo, t.before = append(t.undo, t.now), append(t.before, key)
}

func (t *timeline[P]) Undo(move) {
	last := len(t.undo) - 1
	t.now, t.undo, t.before = t.undo[last], t.undo[:last], t.before[:len(t.before)-1]
}

// SetProving makes the cursor a gametree.Repeater.
func (t *timeline[P]) SetProving(on bool) { t.proving = on }

// thirdTime reports whether the position has stood twice before in the last few plies.
func (t *timeline[P]) thirdTime(key uint64, plies int) bool {
	times, end := 0, len(t.before)
	if t.proving {
		end -= len(t.undo)
	}
	for i := len(t.before) - 4; i >= max(0, len(t.before)-plies); i -= 2 {
		if i < end && t.before[i] == key {
			times++
		}
	}
	return times >= 2
}

// clockKey is mixed into a key, to tell positions apart once a draw by the
// count of quiet plies is near enough to matter. In a proof it always is.
func (t *timeline[P]) clockKey(quiet, limit int) uint64 {
	if quiet < limit-30 && !t.proving {
		return 0
	}
	return scramble(uint64(1<<20 + quiet))
}
