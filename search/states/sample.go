package states

import "time"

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

// measure does the work of a check, and puts off the next if checks are slow, as
// they are when every state points to one large map.
func (s *sample) measure(work func()) {
	started := time.Now()
	work()
	took := time.Since(started)
	if took > 2*time.Millisecond && s.slow { // once may be chance
		s.next += int(took / time.Microsecond)
	}
	s.slow = took > 2*time.Millisecond
}
