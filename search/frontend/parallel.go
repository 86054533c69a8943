package frontend

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Parallel calls do(0) to do(n-1) on all cores and waits for them.
// A panic or an interrupt in any call reaches the caller.
func Parallel(n int, do func(i int)) {
	var (
		workers sync.WaitGroup
		next    atomic.Int64
		failure atomic.Pointer[any]
	)
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			defer func() {
				if p := recover(); p != nil {
					failure.CompareAndSwap(nil, &p)
				}
			}()
			for i := next.Add(1) - 1; i < int64(n) && failure.Load() == nil; i = next.Add(1) - 1 {
				do(int(i))
			}
		})
	}
	workers.Wait()
	Poll()
	if p := failure.Load(); p != nil {
		panic(*p)
	}
}
