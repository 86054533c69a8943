package rt

import (
	"os"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"searchlab/kernel/compile/child"
	"searchlab/stdlib"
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

// read tells the run's owner before a file is opened that cannot be read twice.
func read[T any](open func(string) (T, error)) func(string) (T, error) {
	return func(name string) (T, error) {
		if onEffect := current().run.OnEffect; onEffect != nil {
			if reason := child.ReadOnce(name); reason != "" {
				onEffect(reason)
			}
		}
		return open(name)
	}
}

// unlock refuses to release a free lock, which would end the process.
func unlock(try func() bool, unlockTried, unlock func(), misuse string) {
	if try() {
		unlockTried()
		Fail("fatal error", "sync: %s", misuse)
	}
	unlock()
}

// Override returns the compiled function that cells call for a library's
// function, or for a method if that is not the type's own.
func Override(path, name string) (reflect.Value, bool) {
	if fn, ok := overrides[path+"."+name]; ok {
		return reflect.ValueOf(fn), true
	}
	return stdlib.Symbol(path, name)
}

// overrides replace the library functions that would block beyond an
// interrupt's reach, end the kernel, or run a cell's code outside its run.
var overrides = map[string]any{
	"os.Exit":     Exit,
	"os.Open":     read(os.Open),
	"os.ReadFile": read(os.ReadFile),
	"time.Sleep": func(d time.Duration) {
		Receive(reflect.ValueOf(time.After(d)))
	},
	"time.AfterFunc": func(d time.Duration, f func()) *time.Timer {
		r := current().run
		return time.AfterFunc(d, func() {
			r.running.Add(1)
			r.adopt(func() { Poll(); f() })
		})
	},
	"sync.Mutex.Lock":    func(m *sync.Mutex) { retry(m.TryLock) },
	"sync.RWMutex.Lock":  func(m *sync.RWMutex) { retry(m.TryLock) },
	"sync.RWMutex.RLock": func(m *sync.RWMutex) { retry(m.TryRLock) },
	"sync.Mutex.Unlock": func(m *sync.Mutex) {
		unlock(m.TryLock, m.Unlock, m.Unlock, "unlock of unlocked mutex")
	},
	"sync.RWMutex.Unlock": func(m *sync.RWMutex) {
		unlock(m.TryRLock, m.RUnlock, m.Unlock, "Unlock of unlocked RWMutex")
	},
	"sync.RWMutex.RUnlock": func(m *sync.RWMutex) {
		unlock(m.TryLock, m.Unlock, m.RUnlock, "RUnlock of unlocked RWMutex")
	},
	"sync.Cond.Wait":      func(c *sync.Cond) { wait(c.Wait, c.L.Unlock) },
	"sync.WaitGroup.Wait": func(wg *sync.WaitGroup) { retry(func() bool { return isDone(wg) }); Poll() },
	"sync.WaitGroup.Go": func(wg *sync.WaitGroup, f func()) {
		r := current().run
		r.running.Add(1)
		wg.Go(func() { r.adopt(f) })
	},
}
