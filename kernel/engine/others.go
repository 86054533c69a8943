package engine

import (
	"errors"
	"slices"

	"searchlab/kernel/rt"
)

// others watches the goroutines that earlier cells have left. Those that wait for a
// channel or a lock are harmless, unless they turn out to have been woken.
type others struct {
	runs    []*rt.Run
	awake   bool
	wakings int
}

func watchOthers(runs []*rt.Run) others {
	o := others{runs: slices.Clone(runs)}
	for _, r := range runs {
		o.wakings += r.Wakings()
		o.awake = o.awake || r.Awake() > 0
	}
	return o
}

func (o others) disturbance() error {
	if !o.awake && watchOthers(o.runs).wakings != o.wakings {
		return errors.New("a goroutine of an earlier cell is still running")
	}
	return nil
}
