package rt

import (
	"path"
	"reflect"
	"runtime"
)

// Defers holds the deferred calls of one running function.
type Defers struct {
	calls    []deferred
	recovers bool
}

type deferred struct {
	fn         reflect.Value
	args       []reflect.Value
	mayRecover bool
}

// An unwinding is a panic on its way through the deferred calls.
type unwinding struct {
	value     any
	recovered bool
}

// Defer is the defer statement. mayRecover is false if fn is known not to call recover.
func (d *Defers) Defer(fn reflect.Value, args []reflect.Value, mayRecover bool) {
	if mayRecover && !d.recovers {
		d.recovers = true
		current().countRecoverer(1)
	}
	d.calls = append(d.calls, deferred{fn, args, mayRecover})
}

// Protect runs the body of a function, and then what the body deferred.
func Protect(body func(*Defers)) {
	g, d := current(), &Defers{}
	var panicking unwinding
	defer func() {
		if d.recovers {
			g.countRecoverer(-1)
		}
	}()
	d.attempt(g, &panicking, func() { body(d) })
	if panicking.value != nil {
		panic(panicking.value)
	}
}

// Run makes the calls that have been deferred outside [Protect].
func (d *Defers) Run() { Protect(func(own *Defers) { own.calls = d.calls }) }

// attempt runs do and then the calls still deferred, also during Goexit.
// It leaves the latest unrecovered panic in u.
func (d *Defers) attempt(g *goroutine, u *unwinding, do func()) {
	defer func() {
		if p := recover(); p != nil {
			*u = unwinding{value: renamed(p)}
		}
		if len(d.calls) > 0 {
			d.attempt(g, u, func() { d.drain(g, u) })
		}
	}()
	do()
}

func (d *Defers) drain(g *goroutine, u *unwinding) {
	for len(d.calls) > 0 {
		last := d.calls[len(d.calls)-1]
		d.calls = d.calls[:len(d.calls)-1]
		if f := g.run.Failure(); f != nil && f.SkipsDefers {
			continue
		}
		trace := g.takeTrace() // kept apart from that of a panic inside the deferred call
		if u.value != nil && last.mayRecover {
			g.offer(u)
		}
		Call(last.fn, last.args)
		g.offer(nil)
		if u.recovered {
			*u, trace = unwinding{}, nil
		}
		g.mu.Lock()
		g.trace = trace
		g.mu.Unlock()
	}
}

// offer sets the panic that the next function entered may recover, and returns the last one.
func (g *goroutine) offer(u *unwinding) *unwinding {
	g.mu.Lock()
	defer g.mu.Unlock()
	u, g.offered = g.offered, u
	return u
}

func (g *goroutine) countRecoverer(n int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.recoverers += n
}

func (g *goroutine) mayRecover() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.recoverers > 0
}

// Recoverer is called on entry by a function that uses recover, and returns its
// recover. That stops a panic only if the function was itself the deferred call.
func Recoverer() func() any {
	u := current().offer(nil)
	if u != nil && !isDeferredCall() {
		u = nil
	}
	return func() any {
		if u == nil || u.recovered {
			return nil
		}
		u.recovered = true
		return u.value
	}
}

// isDeferredCall reports whether no other interpreted function stands between the
// calling one and [Defers.drain]. yaegi runs each call in a runCfg of its own.
func isDeferredCall() bool {
	var callers [128]uintptr
	calls := 0
	for frames, more := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])]), true; more; {
		var frame runtime.Frame
		switch frame, more = frames.Next(); path.Base(frame.Function) {
		case "interp.runCfg":
			calls++
		case "rt.Checkpoint": // enters a function a second time
			calls--
		case "rt.(*Defers).drain":
			more = false
		}
	}
	return calls <= 1
}
