package child

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Alarm asks the cell to call [Poll]. Generated code reads it at the heads of
// loops and of functions that may recurse.
var Alarm atomic.Bool

var (
	hasDeadlines bool
	limits       Limits
	stacks       atomic.Uint64 // their bytes, when last seen
	ended        atomic.Bool
	over         = make(chan struct{}) // closed once the cell has ended
	endings      = make(chan Ending, 1)
)

const (
	watchInterval = 5 * time.Millisecond
	// A smaller stack cannot be over the limit of depth.
	suspectStack = 8 << 20
	// On a huge stack the limit is lower, since filling a larger one takes seconds.
	hugeStack   = 256 << 20
	largeHeap   = 256 << 20
	tracedCalls = 200
	// The main goroutine and listen.
	ownGoroutines = 2

	leftRunning = "it leaves a goroutine running"
)

// end records how the cell ended, unless that is already known.
func end(e Ending) {
	if !ended.Swap(true) {
		Alarm.Store(true)
		close(over)
		endings <- e
	}
}

// stop ends the cell and the calling goroutine.
func stop(e Ending) {
	end(e)
	runtime.Goexit()
}

// halt is stop without the deferred calls.
func halt(e Ending) {
	end(e)
	select {}
}

// Poll ends the calling goroutine if the cell is over or has recursed too deep.
func Poll() {
	if ended.Load() {
		runtime.Goexit()
	}
	var pc [1]uintptr
	if runtime.Callers(tracedCalls, pc[:]) == 0 {
		return // the large stack is another goroutine's
	}
	Alarm.Store(false)
	calls, depth, leave := stack(tracedCalls), limits.Depth, stop
	if stacks.Load() >= hugeStack {
		depth = limits.Depth / 8
	}
	for _, call := range calls {
		// Through String, each level is large and has deferred calls that are slow to run.
		if strings.HasPrefix(call.Function, "fmt.") && call.Count > 2 {
			depth, leave = limits.Depth/16, halt
		}
	}
	if runtime.Callers(depth, pc[:]) > 0 {
		leave(Ending{Cause: TooDeep, Stack: calls})
	}
}

// guard is deferred by each goroutine of the cell.
func guard() {
	if p := recover(); p != nil {
		end(Ending{Cause: Panicked, Stack: stack(limits.Depth), Message: fmt.Sprint(p)})
	}
}

// stack returns the calling goroutine's innermost calls, each place once.
func stack(depth int) (calls []Call) {
	var pcs []uintptr
	for size := 256; len(pcs) == cap(pcs) && len(pcs) < depth; size *= 16 {
		pcs = make([]uintptr, min(size, depth))
		pcs = pcs[:runtime.Callers(2, pcs)]
	}
	index := map[uintptr]int{}
	for _, pc := range pcs {
		if _, ok := index[pc]; !ok {
			f, _ := runtime.CallersFrames([]uintptr{pc}).Next()
			index[pc], calls = len(calls), append(calls, Call{Function: f.Function, File: f.File, Line: f.Line})
		}
		calls[index[pc]].Count++
	}
	return calls
}

// supervise runs the cell until it ends and its goroutines are still.
func supervise(cell func()) Ending {
	returned := make(chan struct{})
	go func() {
		defer guard()
		cell()
		close(returned)
	}()
	thrifty := sync.OnceFunc(func() { debug.SetGCPercent(100) })
	ticks := time.NewTicker(watchInterval)
	defer ticks.Stop()
	for checkedStack, alarmTicks := uint64(suspectStack), 0; ; {
		select {
		case <-returned:
			if returned = nil; waitUntil(abandoned, 50*time.Millisecond) {
				end(Ending{})
			} else {
				end(Ending{Stranded: leftRunning})
			}
		case e := <-endings:
			if !e.Cause.losesVariables() && overMemory(memory()) {
				e.Cause = OutOfMemory
			}
			if !e.Cause.losesVariables() && e.Stranded == "" && !waitUntil(halted, time.Second) {
				e.Stranded = leftRunning
			}
			return e
		case <-ticks.C:
			m := memory()
			if m.NextGC > largeHeap {
				thrifty()
			}
			if overMemory(m) {
				end(Ending{Cause: OutOfMemory})
			}
			stacks.Store(m.StackInuse)
			// A goroutine with a deep stack lowers the alarm. If there is none, it times out.
			if alarmTicks--; m.StackInuse > checkedStack {
				checkedStack, alarmTicks = m.StackInuse+m.StackInuse/4, 20
				Alarm.Store(true)
			} else if alarmTicks == 0 {
				Alarm.Store(false)
			}
		}
	}
}

func memory() *runtime.MemStats {
	m := new(runtime.MemStats)
	runtime.ReadMemStats(m)
	return m
}

// overMemory reports whether the cell's data, garbage aside, is over the limit.
func overMemory(m *runtime.MemStats) bool {
	if m.HeapAlloc <= uint64(limits.Memory) {
		return false
	}
	runtime.GC()
	return memory().HeapAlloc > uint64(limits.Memory)
}

// waitUntil lets the cell's goroutines go or reach such a state. It counts its
// pauses and not the clock, which runs on while a busy machine starves them.
func waitUntil(settled func(state string) bool, patience time.Duration) bool {
	for pause, waited := 20*time.Microsecond, time.Duration(0); waited < patience; pause = min(2*pause, 10*time.Millisecond) {
		Alarm.Store(ended.Load())
		if runtime.Gosched(); runtime.NumGoroutine() <= ownGoroutines || allGoroutines(settled) {
			return true
		}
		time.Sleep(pause)
		waited += pause
	}
	return false
}

// abandoned reports whether a goroutine waits for a channel or an iterator, and not
// for a timer. If all do, and no variable holds such a thing, nothing can wake them.
func abandoned(state string) bool {
	return !hasDeadlines && !strings.Contains(state, "/child.Sleep(") && blocked(state, "chan ", "select", "coroutine")
}

func halted(state string) bool { return blocked(state, "chan ", "select", "coroutine", "sync.") }

func blocked(state string, reasons ...string) bool {
	for _, reason := range reasons {
		if strings.HasPrefix(state, reason) {
			return true
		}
	}
	return false
}

// allGoroutines reports whether each of the cell's goroutines is in such a state.
func allGoroutines(in func(state string) bool) bool {
	var dump []byte
	for size := 1 << 14; len(dump) == cap(dump); size *= 8 {
		dump = make([]byte, size)
		dump = dump[:runtime.Stack(dump, true)]
	}
	// Each paragraph is like "goroutine 7 [chan receive]:" and then the calls; the first is the caller's.
	for _, paragraph := range strings.Split(string(dump), "\n\n")[1:] {
		if _, state, _ := strings.Cut(paragraph, "["); !in(state) && !strings.Contains(paragraph, "/child.listen(") {
			return false
		}
	}
	return true
}
