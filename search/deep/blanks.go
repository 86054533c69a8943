package deep

import "searchlab/search/mirror"

// Blanks are the types of map in which a zero element stands for a missing one.
// The nil Blanks has none.
type Blanks map[mirror.Type]bool

// Learn is given two values that stand for the same thing. It adds the types of
// map in which they hold different numbers of zero elements.
func (b Blanks) Learn(x, same any) {
	zeros := func(x any) map[mirror.Type]int { return hasher{zeros: map[mirror.Type]int{}}.of(x).zeros }
	before := zeros(x)
	for t, n := range zeros(same) {
		b[t] = b[t] || n != before[t]
	}
}

// Hash is [Hash] without the blank entries.
func (b Blanks) Hash(x any) uint64 { return hasher{blanks: b}.of(x).sum }

func (h *hasher) isBlank(mapType mirror.Type, e entry) bool {
	zero := e.element.Data.IsZero() && e.element.Data.Type().Size() > 0
	if zero && h.zeros != nil {
		h.zeros[mapType]++
	}
	return zero && h.blanks[mapType]
}
