package classroom

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"searchlab/internal/atomicfile"
	"searchlab/ipynb"
	"searchlab/kernel"
	"searchlab/kernel/cell"
)

// stopTime is how long an interrupted cell may take to stop before its engine is closed.
const stopTime = time.Second

// A Runner runs notebooks from top to bottom, and saves their output.
type Runner struct {
	// Start returns a fresh engine that works in the given folder. Closing it must end a running cell.
	Start func(dir string) (cell.Engine, error)
	// TimeLimit bounds each notebook. Zero is no limit.
	TimeLimit time.Duration
	// Jobs is how many notebooks run at once.
	Jobs int
	// KeepGoing runs the cells after an error too.
	KeepGoing bool
	// AllowUnsolved accepts exercises that have not been attempted.
	AllowUnsolved bool
	// NoSave leaves the files as they are.
	NoSave bool
}

// RunAll runs each file, and returns the reports in the same order.
func (r Runner) RunAll(ctx context.Context, files []string) Reports {
	return r.each(ctx, files, r.runFile)
}

// each calls run for each file, which is named in the report that run fills in.
func (r Runner) each(ctx context.Context, files []string, run func(context.Context, *Report) error) Reports {
	reports := make(Reports, len(files))
	slots := make(chan struct{}, max(r.Jobs, 1))
	var jobs sync.WaitGroup
	for i, file := range files {
		slots <- struct{}{}
		jobs.Go(func() {
			defer func() { <-slots }()
			reports[i] = Report{File: file}
			err := errors.New("not run: interrupted")
			if ctx.Err() == nil {
				err = run(ctx, &reports[i])
			}
			if err != nil {
				reports[i].Result, reports[i].Detail = Error, err.Error()
			}
		})
	}
	jobs.Wait()
	return reports
}

func (r Runner) runFile(ctx context.Context, report *Report) error {
	nb, original, err := Read(report.File)
	if err != nil {
		return err
	}
	record, err := r.run(ctx, filepath.Dir(report.File), nb.Cells, numberCells(nb.Cells), report)
	if err != nil {
		return err
	}
	record.store()
	report.count(record.verdicts(), r.AllowUnsolved)
	if ctx.Err() != nil {
		return errors.New("not saved: interrupted")
	}
	nb.SetDefault("language_info", kernel.LanguageInfo())
	saved := nb.Bytes()
	if r.NoSave || bytes.Equal(saved, original) {
		return nil
	}
	if now, err := os.ReadFile(report.File); err != nil || !bytes.Equal(now, original) {
		return errors.New("not saved: the file changed while it ran")
	}
	return atomicfile.Write(report.File, saved, 0o644)
}

// A numbering gives cells their numbers in brackets. One that it lacks is [0].
type numbering map[*ipynb.Cell]int

func numberCells(cells []*ipynb.Cell) numbering {
	numbers := numbering{}
	for _, c := range cells {
		if c.IsRunnable() {
			next := len(numbers) + 1
			numbers[c] = next
		}
	}
	return numbers
}

// run runs cells in a fresh engine, and leaves them as they are. It notes the time and the first error in the report.
func (r Runner) run(ctx context.Context, dir string, cells []*ipynb.Cell, numbers numbering, report *Report) (*record, error) {
	start := time.Now()
	engine, err := r.Start(dir)
	if err != nil {
		return nil, err
	}
	if r.TimeLimit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.TimeLimit)
		defer cancel()
	}
	record := &record{displays: map[string][]*shown{}}
	for _, c := range cells {
		if !c.IsRunnable() {
			continue
		}
		out := record.begin(c, numbers[c])
		failure := execute(ctx, engine, out)
		late := errors.Is(ctx.Err(), context.DeadlineExceeded)
		if late {
			message := fmt.Sprintf("the notebook ran for more than %v", r.TimeLimit)
			failure = &cell.Error{Name: "time limit", Message: message, Traceback: []string{"time limit: " + message}}
		}
		if failure == nil {
			continue
		}
		out.fail(failure)
		if out.mayFail && ctx.Err() == nil {
			continue
		}
		if report.Result == "" || late {
			report.Result, report.Detail = Error, fmt.Sprintf("[%d] %v", out.number, failure)
		}
		if late {
			report.Result = TooSlow
		}
		if !r.KeepGoing || ctx.Err() != nil {
			break
		}
	}
	report.Time = time.Since(start)
	return record, engine.Close()
}

func execute(ctx context.Context, engine cell.Engine, out *cellRecord) *cell.Error {
	source := out.cell.Source()
	if help := cell.Help(engine, source); help != nil {
		out.Display(help, "")
		return nil
	}
	defer context.AfterFunc(ctx, func() {
		time.Sleep(stopTime)
		_ = engine.Close()
	})()
	result, err := engine.Execute(ctx, cell.Cell{Source: source, Number: out.number}, out)
	out.finish(result)
	return cell.AsError(err)
}
