package rt

import (
	"fmt"
	"math/rand/v2"
	"reflect"
)

// Lowered code counts Loops down at every loop head, and Calls at every entry of
// a function that calls others. Below zero it calls [Tick] or [Checkpoint].
// Goroutines race for the counters, which only moves a tick by a few steps.
var Loops, Calls int

const (
	// StepsPerTick is the mean number of loop turns, or of calls, between ticks.
	StepsPerTick = 128
	// MaxDepth is the deepest recursion allowed, give or take a few percent.
	MaxDepth = 120_000
	// callbackDepth is what a call from compiled code, as from fmt to String, counts as.
	callbackDepth = 16
	// slowUnwind is the depth from which a panic skips yaegi's slow unwinding if it can.
	slowUnwind = 500
)

// Tick lets the run's owner look at a goroutine that has looped for a while.
func Tick() {
	Loops = StepsPerTick
	current().tick()
}

// CountCallback counts a call through a function value as a step, which its code may not do.
func CountCallback() {
	if Loops--; Loops < 0 {
		Tick()
	}
}

func (g *goroutine) tick() {
	g.run.paused.RLock()
	g.run.paused.RUnlock() //nolint:staticcheck // only waits
	if g.run.OnTick != nil {
		g.run.OnTick()
	}
	Poll()
}

// Checkpoint makes a call that ran out of [Calls]. Calls are picked at random,
// so the checkpoints on a goroutine's stack measure its depth.
func Checkpoint(name string, fn reflect.Value, args []reflect.Value) []reflect.Value {
	Calls = StepsPerTick/2 + rand.IntN(StepsPerTick)
	g := current()
	g.tick()
	defer g.descend(StepsPerTick)()
	depth := g.depth.Load()
	if depth > MaxDepth {
		g.end(&Failure{Name: "stack overflow", Message: fmt.Sprintf("endless recursion in %s", name)})
	}
	if depth > slowUnwind {
		defer func() {
			if g.mayRecover() {
				return
			}
			if p := recover(); p != nil {
				g.end(panicFailure(p, g.takeTrace()))
			}
		}()
	}
	return Call(fn, args)
}

func (g *goroutine) descend(frames int64) (ascend func()) {
	g.depth.Add(frames)
	return func() { g.depth.Add(-frames) }
}
