package states

import (
	"fmt"
	"strings"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/mirror"
	"searchlab/search/show"
)

// What is here may be a slip or may be meant, so it goes into a result's Note.

func addNote(note *string, more string) { *note = strings.TrimSpace(*note + " " + more) }

// repeats looks among the first states that are counted in a tree for one that
// comes twice.
type repeats struct {
	hashes map[uint64]bool
	left   int // states to look at
	note   string
}

func (r *rules) newRepeats() *repeats {
	if !r.Tree || r.Unchecked || r.Board != nil {
		return new(repeats)
	}
	bytes := r.size + weigh(mirror.Of(r.state(start)), map[uintptr]bool{}, reach)
	return &repeats{hashes: map[uint64]bool{}, left: min(1000, 1<<22/(1+bytes))}
}

func (r *repeats) looking() bool { return r.left > 0 }

func (r *repeats) add(state any) {
	if hash := deep.Hash(state); !r.hashes[hash] {
		r.hashes[hash], r.left = true, r.left-1
		return
	}
	r.left = 0
	r.note = fmt.Sprintf("The state %s is counted more than once: with Tree set, each way to a state counts.", show.Label(state))
}

// overestimate describes one that the search found on the answer, or returns "".
func (r *rules) overestimate() string {
	o := r.meter.Overestimate
	if o.Estimate == 0 {
		return ""
	}
	return fmt.Sprintf("There may be a cheaper path: the estimate for %s is %s, but the path goes on from there at cost %s.",
		r.label(Ref{answer, o.Step}), core.Number(o.Estimate), core.Number(o.Left))
}
