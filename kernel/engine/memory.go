package engine

import (
	"runtime"
	"runtime/metrics"
	"sync"
	"time"

	"searchlab/search/core"
)

const memoryInterval = 10 * time.Millisecond

// MemoryLimit returns the bytes that a notebook's values may take: half of what
// was free at the start, which leaves room for a slice to grow, and at most 4 GiB.
var MemoryLimit = sync.OnceValue(func() int { return 2 * core.DefaultMemoryLimit() })

// A memoryWatch tells when a cell has taken the notebook past its limit.
type memoryWatch struct {
	first     int // the heap at the first look
	nextCheck int // the heap at which to collect garbage and look again
}

func (w *memoryWatch) exceeded() bool {
	used := heapBytes()
	if w.first == 0 {
		w.first = used
	}
	// A notebook that is full already can still run the cell that frees something.
	slack := MemoryLimit() / 8
	if used < max(MemoryLimit(), w.first+slack, w.nextCheck) {
		return false
	}
	runtime.GC()
	used = heapBytes()
	w.nextCheck = used + slack
	return used > MemoryLimit()
}

func heapBytes() int {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}
