// Package enginetest is a scripted engine, for testing what surrounds the real one.
package enginetest

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"searchlab/kernel/cell"
	"searchlab/kernel/worker"
	"searchlab/search/frontend"
	"searchlab/search/show"
)

// Engine runs cells of one command a line, such as "print hello".
type Engine struct{}

// Execute implements [cell.Runner].
func (Engine) Execute(ctx context.Context, c cell.Cell, out frontend.Frontend) (result frontend.Bundle, _ error) {
	for line := range strings.SplitSeq(c.Source, "\n") {
		verb, text, _ := strings.Cut(line, " ")
		plain := frontend.Bundle{"text/plain": text}
		switch verb {
		case "print":
			_, _ = fmt.Fprintln(out.Stdout(), text)
		case "warn":
			_, _ = fmt.Fprintln(out.Stderr(), text)
		case "stray":
			fmt.Println(text)
		case "later":
			time.AfterFunc(50*time.Millisecond, func() { _, _ = io.WriteString(out.Stdout(), text) })
		case "count":
			for i := range 10_000 {
				_, _ = fmt.Fprintln(out.Stdout(), i)
			}
		case "display":
			out.Display(plain, "id")
		case "update":
			out.Update(plain, "id")
		case "exercise":
			plain[show.ExerciseMIME] = fmt.Sprintf(`{"name": "task", "status": %q}`, text)
			out.Display(plain, "")
		case "value":
			result = plain
		case "folder":
			dir, _ := os.Getwd()
			result = frontend.Bundle{"text/plain": dir}
		case "write":
			return nil, os.WriteFile(text, []byte("changed"), 0o644)
		case "ask":
			answer, err := out.Input(text)
			if err != nil {
				return nil, err
			}
			result = frontend.Bundle{"text/plain": answer}
		case "fail":
			return nil, &cell.Error{Name: "panic", Message: text, Traceback: []string{"panic: " + text}}
		case "wait":
			<-ctx.Done()
			return nil, &cell.Error{Name: "interrupted"}
		case "hang":
			time.Sleep(time.Hour)
		case "crash":
			crash()
		case "crash-later":
			time.AfterFunc(20*time.Millisecond, crash)
		}
	}
	return result, nil
}

func crash() { new(sync.Mutex).Unlock() }

// Complete offers the two characters before the cursor, doubled.
func (Engine) Complete(source string, cursor int) (matches []cell.Match, start, end int) {
	before := []rune(source[:cursor])
	word := string(before[len(before)-2:])
	return []cell.Match{{Text: word + word, Kind: "variable"}}, cursor - len(word), cursor
}

// Inspect knows the name "known".
func (Engine) Inspect(source string, _ int) frontend.Bundle {
	if source != "known" {
		return nil
	}
	return frontend.Bundle{"text/plain": "var known int"}
}

// IsComplete finds nothing complete.
func (Engine) IsComplete(string) (status, indent string) { return "incomplete", "\t" }

// Close implements [cell.Runner].
func (Engine) Close() error { return nil }

// Start runs an Engine in a worker made of the test binary, whose TestMain must call [ServeIfWorker].
func Start(dir string) (cell.Engine, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return worker.Start(func() *exec.Cmd {
		cmd := exec.Command(self, "worker")
		cmd.Dir = dir
		return cmd
	})
}

// ServeIfWorker does not return in a process that [Start] started.
func ServeIfWorker() {
	if len(os.Args) == 2 && os.Args[1] == "worker" {
		_ = worker.Serve(func() (cell.Engine, error) { return Engine{}, nil })
		os.Exit(0)
	}
}
