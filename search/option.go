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
// limit is a quarter of the free memory, and at most 1 GB.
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

// From begins a search at a state other than the problem's start.
func From[S any](start S) Option { return Option{Name: "From", Value: []S{start}} }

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

// optionValue returns what an option holds, or the zero T if it was not given.
func optionValue[T any](options []Option, name string) T {
	given := core.Lookup(options, name)
	value, ok := given.(T)
	if given != nil && !ok {
		panic(core.Misuse("the option %s is for another type of state: it holds a %T, where this problem needs a %T", name, given, value))
	}
	return value
}
