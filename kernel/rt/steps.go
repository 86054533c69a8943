package rt

import (
	"math/rand/v2"
	"reflect"
	"runtime"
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
	// deep is the depth from which a checkpoint uses callDeep.
	deep = 1000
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
// so the checkpoints on a goroutine's stack measure its depth. A library's function
// has no name, so that endless recursion is blamed on one of the user's.
func Checkpoint(name string, fn reflect.Value, args []reflect.Value) []reflect.Value {
	Calls = StepsPerTick/2 + rand.IntN(StepsPerTick)
	g := current()
	g.tick()
	defer g.descend(StepsPerTick)()
	depth := g.depth.Load()
	if depth > MaxDepth && name != "" || depth > MaxDepth+MaxDepth/4 {
		g.end(TooDeep(name))
	}
	if depth < deep {
		return Call(fn, args)
	}
	return g.callDeep(fn, args)
}

// callDeep makes a call on a new stack, since growing one huge stack takes seconds.
// A panic that nothing will recover ends the run here, and so skips yaegi's slow unwinding.
func (g *goroutine) callDeep(fn reflect.Value, args []reflect.Value) (results []reflect.Value) {
	var panicked any
	returned, done := false, make(chan struct{})
	go func() {
		defer close(done)
		defer func() { panicked = recover() }()
		results, returned = Call(fn, args), true
	}()
	switch <-done; {
	case panicked != nil && g.mayRecover():
		panic(panicked)
	case panicked != nil:
		g.end(panicFailure(panicked, g.takeTrace()))
	case !returned:
		runtime.Goexit()
	}
	return results
}

func (g *goroutine) descend(frames int64) (ascend func()) {
	g.depth.Add(frames)
	return func() { g.depth.Add(-frames) }
}
