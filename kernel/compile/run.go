package compile

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"searchlab/kernel/carry"
	"searchlab/kernel/compile/child"
	"searchlab/search/frontend"
)

// killGrace is how long an interrupted child has to send its variables back. It gives up on
// a cell that does not stop, so only a great deal of data or a frozen process takes long.
const killGrace = 30 * time.Second

// run runs an executable on the packed variables, passing its output to out.
// Cancelling ctx interrupts it. An error means that the cell never started.
func run(ctx context.Context, file string, limits child.Limits, variables carry.Message, out frontend.Frontend) (child.Ending, error) {
	cmd := exec.CommandContext(ctx, file)
	// Searches allocate fast, so collect less often while the heap is small.
	cmd.Env = append(os.Environ(), "GOGC=400", fmt.Sprint("GOMEMLIMIT=", limits.Memory/8*7), "GOTRACEBACK=single")
	cmd.SysProcAttr = detached(0)
	var crash strings.Builder
	cmd.Stderr = &crash
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return child.Ending{}, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return child.Ending{}, err
	}
	started := make(chan struct{})
	cmd.WaitDelay = killGrace
	cmd.Cancel = func() error {
		select {
		case <-started:
			return child.WriteFrame(stdin, child.NewFrame(child.Interrupt, nil))
		default:
			return cmd.Process.Kill()
		}
	}
	if err := cmd.Start(); err != nil {
		return child.Ending{}, err
	}
	start := child.NewFrame(child.Start, nil)
	limits.Append(&start)
	_ = child.WriteFrame(stdin, start, variables...) // a dead child is noticed below
	close(started)

	if ending, ok := relay(stdout, out); ok {
		go func() { _ = cmd.Wait() }() // a large process takes a while to go
		return ending, nil
	}
	err = cmd.Wait()
	if ctx.Err() != nil {
		return child.Ending{Cause: child.Interrupted}, nil
	}
	return readCrash(crash.String(), err), nil
}

// relay passes on the child's output up to its ending, if it lives that long.
func relay(pipe io.Reader, out frontend.Frontend) (child.Ending, bool) {
	for in := bufio.NewReaderSize(pipe, 1<<16); ; {
		kind, body, err := child.ReadFrame(in)
		if err != nil {
			return child.Ending{}, false
		}
		switch kind {
		case child.Out:
			_, _ = out.Stdout().Write(body)
		case child.Err:
			_, _ = out.Stderr().Write(body)
		case child.Display:
			out.Display(child.ReadBundle(body))
		case child.Update:
			out.Update(child.ReadBundle(body))
		case child.End:
			return child.ReadEnding(body), true
		}
	}
}

// readCrash makes an ending of what the Go runtime printed as the process died.
func readCrash(report string, exit error) child.Ending {
	e := child.Ending{Cause: child.Crashed, Message: fmt.Sprint("the cell's process was ended from outside (", exit, ")")}
	if m := regexp.MustCompile(`(?m)^(fatal error|panic): (.*?)( \[recovered.*\])?$`).FindStringSubmatch(report); m != nil {
		switch e.Message = m[2]; {
		case m[1] == "panic":
			e.Cause = child.Panicked
		case m[2] == "stack overflow":
			e.Cause = child.TooDeep
		case strings.Contains(m[2], "out of memory") || strings.Contains(m[2], "cannot allocate memory"):
			e.Cause = child.OutOfMemory
		}
	}
	_, goroutines, _ := strings.Cut(report, "\ngoroutine ")
	first, _, _ := strings.Cut(goroutines, "\n\n")
	for _, m := range regexp.MustCompile(`(?m)^(\S+)\(.*\)\n\t(.*):(\d+)`).FindAllStringSubmatch(first, -1) {
		line, _ := strconv.Atoi(m[3])
		e.Stack = append(e.Stack, child.Call{Function: m[1], File: m[2], Line: line, Count: 1})
	}
	return e
}
