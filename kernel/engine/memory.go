package engine

import (
	"os"
	"runtime"
	"runtime/metrics"
	"strconv"
	"sync"
	"time"

	"searchlab/kernel/rt"
	"searchlab/search/core"
)

const memoryInterval = 10 * time.Millisecond

// MemoryLimit returns the bytes that a notebook's values may take: SEARCHLAB_MEMORY_MB, or else a
// third of what was free at the start, which leaves room for a slice to grow, and at most 2 GiB.
var MemoryLimit = sync.OnceValue(func() int {
	if mb, _ := strconv.Atoi(os.Getenv("SEARCHLAB_MEMORY_MB")); mb > 0 {
		return mb << 20
	}
	return int(min(core.FreeMemory()/3, 2<<30))
})

// A memoryWatch tells when a cell has taken the notebook past its limit.
type memoryWatch struct {
	first     int // the heap at the first look
	nextCheck int // the heap at which to collect garbage and look again
}

// check stops the run if it has.
func (w *memoryWatch) check(run *rt.Run) {
	used := heapBytes()
	if w.first == 0 {
		w.first = used
	}
	// A notebook that is full already can still run the cell that frees something.
	slack := MemoryLimit() / 8
	if used < max(MemoryLimit(), w.first+slack, w.nextCheck) {
		return
	}
	run.Pause(func() {
		runtime.GC()
		if used = heapBytes(); used > MemoryLimit() {
			run.Stop(OutOfMemory())
		}
	})
	w.nextCheck = used + slack
}

func heapBytes() int {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}
