package search

import (
	"context"
	"time"

	"searchlab/search/core"
)

// An Option adjusts a search. Of two options of one kind, the later counts.
type Option = core.Option

// MaxNodes stops a search after n expansions.
func MaxNodes(n int) Option { return count("MaxNodes", n, 0) }

// MaxDepth keeps a search from paths of more than n steps.
func MaxDepth(n int) Option { return count("MaxDepth", n, 0) }

// MaxMemory stops a search that holds more than so many bytes. Without it the
// limit is a quarter of the free memory, and at most 1 GiB.
func MaxMemory(bytes int) Option { return count("MaxMemory", bytes, 1) }

// MaxTime stops a search that has run for so long.
func MaxTime(d time.Duration) Option {
	if d < time.Microsecond {
		panic(core.Misuse("MaxTime(%v) leaves no time; write the unit, as in MaxTime(5 * time.Second)", d))
	}
	return Option{Name: "MaxTime", Value: d}
}

// Context stops a search when ctx is done.
func Context(ctx context.Context) Option { return Option{Name: "Context", Value: ctx} }

// Quiet turns off the progress line of a long search, and the warning that a
// limit cut a list of solutions short.
func Quiet() Option { return Option{Name: "Quiet", Value: true} }

// Record keeps the first million steps of a search in its result's Trace.
func Record() Option { return RecordUpTo(1 << 20) }

// RecordUpTo keeps the first so many steps of a search in its result's Trace.
func RecordUpTo(events int) Option { return count("Record", events, 1) }

// Seed varies the random choices of EstimateTree and CheckHeuristic, which are
// otherwise the same on every run.
func Seed(seed int) Option { return Option{Name: "Seed", Value: seed} }

// Unchecked turns off the checks that Next leaves its argument alone and that
// Undo restores the board, for a state that changes on purpose.
func Unchecked() Option { return Option{Name: "Unchecked", Value: true} }

// OrderBy tries the children of each state from the lowest rank up. It only
// reorders, so a bad ranking loses no solution.
func OrderBy[S any](rank func(S) float64) Option { return Option{Name: "OrderBy", Value: rank} }

// Prune drops each child that is hopeless, and with it all that lies below.
func Prune[S any](hopeless func(S) bool) Option { return Option{Name: "Prune", Value: hopeless} }

func count(name string, n, least int) Option {
	if n < least {
		panic(core.Misuse("%s must be at least %d, not %d", name, least, n))
	}
	return Option{Name: name, Value: n}
}

// functionOption returns the function that an option holds, or nil.
func functionOption[F any](options []Option, name string) F {
	value := core.Lookup(options, name)
	function, ok := value.(F)
	if value != nil && !ok {
		panic(core.Misuse("%s was given a %T, but this problem needs a %T", name, value, function))
	}
	return function
}
