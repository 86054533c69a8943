package engine

import (
	"context"
	"errors"
	"go/ast"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"searchlab/kernel/check"
	"searchlab/kernel/compile"
	"searchlab/kernel/compile/child"
	"searchlab/kernel/interpret"
	"searchlab/kernel/rt"
)

// A trial interprets a cell that can be repeated unseen. Once the cell has used
// its budget, it is built on another core while the trial goes on, and whichever
// is ready first wins.
type trial struct {
	run    *rt.Run
	held   *holder
	meter  *meter
	others others
	// surcharge is what moving the cell's data to a child would cost.
	surcharge time.Duration
	// hopeless tells that the interpreter is unlikely to win. It then waits for the
	// build, which is quicker with the machine to itself.
	hopeless bool
	forced   bool
	start    func() *build

	mu    sync.Mutex
	build *build
	over  bool
}

const (
	// budget is the interpreted time after which the build starts.
	budget = 3 * time.Millisecond
	// carryCost is the time that a byte of data takes to travel there and back.
	carryCost = 4 * time.Nanosecond
)

// handedOver ends a trial whose cell goes to the compiler.
var handedOver = &rt.Failure{Name: "handed over"}

func (e *Engine) try(ctx context.Context, j *job, c *compile.Cell) ending {
	building, cancel := context.WithCancel(ctx)
	defer cancel()
	undo := c.Snapshot()
	t := &trial{others: j.others, meter: newMeter(j), surcharge: time.Duration(c.Weight()) * carryCost,
		start: func() *build { return e.startBuild(building, c) }}
	machine := e.machine
	t.held = newHolder(j.out, func() { t.linger(machine); t.settle() })
	t.run = rt.NewRun(t.held)
	t.run.OnTick, t.run.OnOpen = t.tick, t.open
	if t.forced = e.options.HandOverAt != nil; t.forced {
		rt.Loops, rt.Calls = e.options.HandOverAt(), e.options.HandOverAt()
	}

	// A cell that was heavy before its last edit most likely still is.
	likeness := strings.Join(slices.Sorted(maps.Keys(check.Mentions(&ast.BlockStmt{List: j.plan.Steps}))), " ")
	if e.heavy[likeness] {
		t.build, t.hopeless = t.start(), true
	}

	end := e.interpretAs(ctx, j, t.run)
	t.finish()
	if t.run.Failure() != handedOver {
		delete(e.heavy, likeness)
		t.held.open()
		return end
	}
	e.heavy[likeness] = true
	// A call that cannot be interrupted may still be writing to the variables.
	for pause := 10 * time.Microsecond; t.run.Goroutines() > 0 && ctx.Err() == nil; pause = min(2*pause, time.Millisecond) {
		time.Sleep(pause)
	}
	if t.run.Goroutines() > 0 {
		t.held.open()
		return ending{Outcome: end.Outcome, failure: interrupted()}
	}
	undo()
	return e.runCompiled(ctx, j, t.build)
}

// tick is called as the interpreter takes steps.
func (t *trial) tick() {
	why := t.obstacle()
	charged, worthwhile := t.meter.tick(why)
	if why != nil && why != compile.ErrCold || !t.forced && (charged < budget+t.surcharge || !worthwhile) {
		return
	}
	t.mu.Lock()
	if t.build == nil && !t.over {
		t.build = t.start()
	}
	t.mu.Unlock()
	if t.forced || t.hopeless {
		t.settle()
	} else {
		t.handOver()
	}
}

// open keeps the cell in the interpreter if it reads a file that cannot be read twice.
func (t *trial) open(name string) {
	if reason := child.ReadOnce(name); reason != "" {
		t.held.commit(reason)
	}
}

func (t *trial) currentBuild() *build {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.over {
		return nil
	}
	return t.build
}

// obstacle returns what keeps the cell in the interpreter for now, or nil.
func (t *trial) obstacle() error {
	switch b := t.currentBuild(); {
	case b != nil && isClosed(b.done) && b.err != nil:
		return b.err
	case b != nil && isClosed(b.cold) && !isClosed(b.done):
		return compile.ErrCold
	}
	if reason := t.held.committed(); reason != "" {
		return errors.New(reason)
	}
	return t.others.disturbance()
}

// linger waits while the interpreter is at work and has not yet asked for a build.
// On a busy machine, even loading a search can outlast the hold on the output.
func (t *trial) linger(machine *interpret.Machine) {
	const glance, glances = 15 * time.Millisecond, 100
	for range glances {
		before := t.meter.total()
		time.Sleep(glance)
		if t.currentBuild() != nil || isClosed(t.run.Finished()) || t.meter.total() == before && !machine.IsLoading() {
			return
		}
	}
}

// settle waits for a build that will soon be done, and hands the cell over if it can.
func (t *trial) settle() {
	b := t.currentBuild()
	if b == nil {
		return
	}
	cold := b.cold
	if t.forced {
		cold = nil
	}
	select {
	case <-b.done:
		t.handOver()
	case <-cold:
		t.handOver() // the warm-up may be over by now
	case <-t.run.Stopped():
	}
}

func (t *trial) handOver() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.over && t.build != nil && isClosed(t.build.done) && t.build.err == nil && t.others.disturbance() == nil && t.held.claim() {
		t.run.Stop(handedOver)
	}
}

// finish leaves the goroutines that outlive the cell in peace.
func (t *trial) finish() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.over = true
	t.meter.stop()
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
