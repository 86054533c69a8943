package engine

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"sync"
	"time"

	"searchlab/kernel/rt"
	"searchlab/search/core"
)

const memoryInterval = 10 * time.Millisecond

// memoryLimit returns the bytes that a notebook's values may take: SEARCHLAB_MEMORY_MB, or else a
// third of what was free at the start, which leaves room for a slice to grow, and at most 2 GiB.
var memoryLimit = sync.OnceValue(func() int {
	if mb, _ := strconv.Atoi(os.Getenv("SEARCHLAB_MEMORY_MB")); mb > 0 {
		return mb << 20
	}
	return int(min(core.FreeMemory()/3, 2<<30))
})

// A memoryWatch tells when a cell has taken the notebook past its limit.
type memoryWatch struct {
	first     int    // the heap at the first look
	nextCheck int    // the heap at which to collect garbage and look again
	restore   func() // ends the relaxed collection of garbage, if that has begun
}

// relax collects garbage less often while a long cell has little data. yaegi
// allocates on every call, and each collection scans its deep stacks.
func (w *memoryWatch) relax(used int) {
	const percent = 400
	switch small := used < min(memoryLimit()/4, 256<<20); {
	case small && w.restore == nil:
		usual := debug.SetGCPercent(percent)
		w.restore = sync.OnceFunc(func() { debug.SetGCPercent(usual) })
	case !small:
		w.stop()
	}
}

func (w *memoryWatch) stop() {
	if w.restore != nil {
		w.restore()
	}
}

// check stops the run if it has.
func (w *memoryWatch) check(run *rt.Run) {
	used := heapBytes()
	if w.first == 0 {
		w.first = used
	}
	w.relax(used)
	// A notebook that is full already can still run the cell that frees something.
	slack := memoryLimit() / 8
	if used < max(memoryLimit(), w.first+slack, w.nextCheck) {
		return
	}
	run.Pause(func() {
		runtime.GC()
		if used = heapBytes(); used > memoryLimit() {
			run.Stop(outOfMemory())
		}
	})
	w.nextCheck = used + slack
}

func heapBytes() int {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}
