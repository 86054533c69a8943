package rt

import (
	"fmt"
	"go/token"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"searchlab/search/frontend"
)

// A Run is one execution of a cell, with the goroutines that it starts.
type Run struct {
	// OnTick, if set, is called about every [StepsPerTick] steps on the goroutine that took them.
	OnTick func()
	// OnOpen, if set, is called before a file is opened for reading.
	OnOpen func(name string)
	// OnLateFailure, if set, hears of a failure after the cell's own statements have ended.
	OnLateFailure func(*Failure)

	out      frontend.Frontend
	failure  atomic.Pointer[Failure]
	stopped  chan struct{}
	finished chan struct{}
	running  atomic.Int64
	paused   sync.RWMutex
	parked   atomic.Int64
	wakings  atomic.Int64
}

// A Failure is why a run stopped early.
type Failure struct {
	Name, Message string
	// Frames lists the functions that were running, innermost first.
	Frames []Frame
	// Details holds further lines of the report.
	Details []string
	// SkipsDefers keeps deferred calls from running, as after os.Exit.
	SkipsDefers bool
}

// A Frame is a function and the place that it had reached.
type Frame struct {
	Function string
	Pos      token.Pos
}

// NewRun returns a run whose output goes to out.
func NewRun(out frontend.Frontend) *Run {
	return &Run{out: out, stopped: make(chan struct{}), finished: make(chan struct{})}
}

// Start runs a cell's statements on a new goroutine.
func (r *Run) Start(statements func()) {
	r.running.Add(1)
	go func() {
		defer close(r.finished)
		r.adopt(statements)
	}()
}

// Frontend returns where the run's output goes.
func (r *Run) Frontend() frontend.Frontend { return r.out }

// Goroutines counts the run's goroutines that have not ended.
func (r *Run) Goroutines() int { return int(r.running.Load()) }

// Awake counts the goroutines that may go on without another's help.
func (r *Run) Awake() int { return int(r.running.Load() - r.parked.Load()) }

// Wakings counts the times that a goroutine has stopped waiting for another.
func (r *Run) Wakings() int { return int(r.wakings.Load()) }

// park counts the calling goroutine as waiting for another one.
func (r *Run) park() (unpark func()) {
	r.parked.Add(1)
	return func() { r.wakings.Add(1); r.parked.Add(-1) }
}

// Finished is closed when the goroutine of [Run.Start] has ended.
func (r *Run) Finished() <-chan struct{} { return r.finished }

// Stopped is closed when the run has a failure.
func (r *Run) Stopped() <-chan struct{} { return r.stopped }

// Failure returns why the run stopped, or nil.
func (r *Run) Failure() *Failure { return r.failure.Load() }

// Stop ends every goroutine of the run at its next step or wait. The first failure stands.
func (r *Run) Stop(f *Failure) {
	if r.failure.CompareAndSwap(nil, f) {
		close(r.stopped)
	}
	Loops, Calls = 0, 0
}

// Pause holds the run's goroutines at their next step until do returns.
func (r *Run) Pause(do func()) {
	r.paused.Lock()
	defer r.paused.Unlock()
	Loops, Calls = 0, 0
	do()
}

// Go is the go statement.
func Go(body func()) {
	go current().run.recruit().adopt(body)
}

// recruit counts a goroutine that the caller is about to start.
func (r *Run) recruit() *Run {
	if r.Goroutines() > MaxGoroutines() {
		End(Crowded())
	}
	Poll()
	r.running.Add(1)
	return r
}

// adopt runs body as a goroutine of the run. The caller has counted it.
// If it fails, the whole run stops.
func (r *Run) adopt(body func()) {
	defer r.running.Add(-1)
	g := &goroutine{run: r}
	setLabel(unsafe.Pointer(g))
	defer func() {
		if p := recover(); p != nil {
			g.fail(panicFailure(p, g.takeTrace()))
		}
	}()
	body()
}

// A goroutine is the state of one interpreted goroutine. Workers that the
// library starts inherit it, and so share it.
type goroutine struct {
	_   [3]uintptr // what the profiler reads as an empty set of labels
	run *Run

	depth atomic.Int64 // an estimate of the interpreted calls under way

	mu         sync.Mutex
	trace      []Frame    // the functions that a panic has left so far
	offered    *unwinding // the panic that a function entered now may recover
	recoverers int        // functions under way that have deferred a call that may recover
}

// Lowered code is shared between cells, so a goroutine finds its run through the
// profiler label, which the runtime keeps for such use (go.dev/issue/67401).

//go:linkname getLabel runtime/pprof.runtime_getProfLabel
func getLabel() unsafe.Pointer

//go:linkname setLabel runtime/pprof.runtime_setProfLabel
func setLabel(unsafe.Pointer)

// outside serves goroutines that no cell started, such as a timer's.
var outside = &goroutine{run: NewRun(frontend.Terminal)}

func current() *goroutine {
	if g := (*goroutine)(getLabel()); g != nil {
		return g
	}
	return outside
}

func (g *goroutine) fail(f *Failure) {
	r := g.run
	if g == outside {
		return
	}
	r.Stop(f)
	select {
	case <-r.finished:
		if r.OnLateFailure != nil && r.Failure() == f {
			r.OnLateFailure(f)
		}
	default:
	}
}

// end stops the run and leaves the goroutine. Unlike a panic, Goexit is quick
// however deep yaegi is, and no recover can swallow it.
func (g *goroutine) end(f *Failure) {
	g.fail(f)
	runtime.Goexit()
}

// Fail ends the calling goroutine's run with a message.
func Fail(name, format string, args ...any) {
	End(&Failure{Name: name, Message: fmt.Sprintf(format, args...)})
}

// End ends the calling goroutine's run with a failure.
func End(f *Failure) { current().end(f) }

// Exit is os.Exit: it ends the cell, and leaves the kernel running.
func Exit(code int) {
	End(Exited(fmt.Sprint(code)))
}

// Poll ends the calling goroutine if its run has stopped.
func Poll() {
	if current().run.Failure() != nil {
		runtime.Goexit()
	}
}

// Host lets the library find the front end of the goroutine that calls it.
type Host struct{}

// Frontend implements [frontend.Host].
func (Host) Frontend() frontend.Frontend {
	return current().run.out
}

// Poll implements [frontend.Host].
func (Host) Poll() { Poll() }
