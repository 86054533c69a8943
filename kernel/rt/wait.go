package rt

import (
	"reflect"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"
)

// Select waits for one of the cases, as reflect.Select does, unless the run stops first.
func Select(cases []reflect.SelectCase) (chosen int, received reflect.Value, ok bool) {
	isTimer := func(c reflect.SelectCase) bool {
		return c.Chan.IsValid() && c.Chan.Type().Elem() == reflect.TypeFor[time.Time]()
	}
	if !slices.ContainsFunc(cases, isTimer) {
		defer current().run.park()()
	}
	stop := reflect.SelectCase{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(current().run.stopped)}
	if chosen, received, ok = reflect.Select(append(cases, stop)); chosen == len(cases) {
		runtime.Goexit()
	}
	return chosen, received, ok
}

// Send is the send statement.
func Send(ch, v reflect.Value) {
	if !ch.TrySend(v) {
		Select([]reflect.SelectCase{{Dir: reflect.SelectSend, Chan: ch, Send: v}})
	}
}

// Receive is the receive operation.
func Receive(ch reflect.Value) (v reflect.Value, ok bool) {
	if v, ok = ch.TryRecv(); !v.IsValid() {
		_, v, ok = Select([]reflect.SelectCase{{Dir: reflect.SelectRecv, Chan: ch}})
	}
	return v, ok
}

// wait runs a blocking call that cannot be cancelled. If the run stops first,
// the calling goroutine ends, and undo runs once block returns.
func wait(block, undo func()) {
	done, stopped := make(chan struct{}), current().run.stopped
	go func() {
		block()
		select {
		case done <- struct{}{}:
		case <-stopped:
			undo()
		}
	}()
	select {
	case <-done:
	case <-stopped:
		runtime.Goexit()
	}
}

// retry waits until try succeeds. A real wait on a lock or a WaitGroup would
// outlast a stopped run, and take the wake-up meant for the cell's next run.
func retry(try func() bool) {
	if try() {
		return
	}
	defer current().run.park()()
	for start := time.Now(); !try(); Poll() {
		if waited := time.Since(start); waited < 50*time.Microsecond {
			runtime.Gosched()
		} else {
			time.Sleep(min(waited/16, 10*time.Millisecond))
		}
	}
}

// isDone reports whether the counter of wg, the upper half of its first word, is zero.
func isDone(wg *sync.WaitGroup) bool { return (*atomic.Uint64)(unsafe.Pointer(wg)).Load()>>32 == 0 }
