package rt

import (
	"bytes"
	"math/bits"
	oldrand "math/rand"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"sync"
	"time"

	"searchlab/stdlib"
)

// read tells the run's owner before a file is opened.
func read[T any](open func(string) (T, error)) func(string) (T, error) {
	return func(name string) (T, error) {
		if onOpen := current().run.OnOpen; onOpen != nil {
			onOpen(name)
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
	"os.Exit":              Exit,
	"os.Open":              read(os.Open),
	"os.ReadFile":          read(os.ReadFile),
	"strings.Repeat":       func(s string, n int) string { return strings.Repeat(s, affordable(n, len(s))) },
	"bytes.Repeat":         func(b []byte, n int) []byte { return bytes.Repeat(b, affordable(n, len(b))) },
	"strings.Builder.Grow": func(b *strings.Builder, n int) { b.Grow(affordable(n, 1)) },
	"bytes.Buffer.Grow":    func(b *bytes.Buffer, n int) { b.Grow(affordable(n, 1)) },
	"math/rand.Perm":       func(n int) []int { return oldrand.Perm(affordable(n, bits.UintSize/8)) },
	"math/rand/v2.Perm":    func(n int) []int { return rand.Perm(affordable(n, bits.UintSize/8)) },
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
		r := current().run.recruit()
		wg.Go(func() { r.adopt(f) })
	},
}
