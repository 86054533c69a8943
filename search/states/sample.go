package states

import (
	"time"

	"searchlab/search/deep"
)

// A sample picks the first few dozen of some events, and then ever fewer.
type sample struct {
	count, next int
	slow        bool // whether the last check was
	sparse      bool
}

func (s *sample) due() bool {
	if s.count++; s.count < s.next {
		return false
	}
	if s.next = s.count + 1 + s.count/8; s.sparse {
		s.next += s.count / 2
	}
	return true
}

// copy saves a state for a check. It puts off the next check if copies are slow,
// as they are when every state points to one large map.
func (s *sample) copy(state any) any {
	started := time.Now()
	state = deep.Copy(state)
	took := time.Since(started)
	if took > 2*time.Millisecond && s.slow { // once may be chance
		s.next += int(took / time.Microsecond)
	}
	s.slow = took > 2*time.Millisecond
	return state
}
