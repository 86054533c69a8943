package classroom

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"searchlab/ipynb"
)

// Grade runs each submission as part of its lesson, which is the given notebook or one in the
// given folder. Only the lesson's own checks count, and no file changes.
func (r Runner) Grade(ctx context.Context, from string, submissions []string) (Reports, error) {
	if folder, err := os.Stat(from); err == nil && folder.IsDir() {
		if i := slices.IndexFunc(submissions, func(file string) bool { return isWithin(file, folder) }); i >= 0 {
			return nil, fmt.Errorf("%s is within %s, and would count as a lesson: keep the two apart", submissions[i], from)
		}
	}
	lessons, err := readLessons(from)
	if err != nil {
		return nil, err
	}
	r.KeepGoing = true
	keys := map[*lesson]func() (*record, error){}
	for _, l := range lessons {
		keys[l] = sync.OnceValues(func() (*record, error) { return r.answerKey(ctx, l) })
	}
	return r.each(ctx, submissions, func(ctx context.Context, report *Report) error {
		nb, _, err := Read(report.File)
		if err != nil {
			return err
		}
		l, err := lessonFor(report.File, nb, lessons)
		if err != nil {
			return err
		}
		key, err := keys[l]()
		if err != nil {
			return fmt.Errorf("not graded: %s: %w", l.file, err)
		}
		cells, numbers := l.merge(nb)
		cells, restored := l.protect(cells)
		record, err := r.runApart(ctx, l, cells, numbers, report)
		if err != nil {
			return err
		}
		if ctx.Err() != nil {
			return errors.New("not graded: interrupted")
		}
		report.count(mark(record, key), r.AllowUnsolved)
		if report.Result != OK && len(restored) > 0 {
			report.Detail += "; restored for the checks: " + strings.Join(restored, ", ")
		}
		if len(lessons) > 1 && !sameName(l.file, report.File) {
			report.Detail = strings.TrimSuffix("as "+l.file+"; "+report.Detail, "; ")
		}
		return nil
	}), nil
}

// answerKey runs a lesson with its own solutions, to learn which verdicts each cell gives.
func (r Runner) answerKey(ctx context.Context, l *lesson) (*record, error) {
	var report Report
	key, err := r.runApart(ctx, l, l.cells, numberCells(l.cells), &report)
	if err != nil {
		return nil, err
	}
	if report.count(key.verdicts(), false); report.Result != OK {
		return nil, fmt.Errorf("it does not pass itself: %s", report.Detail)
	}
	for _, c := range key.cells {
		if hasSolution(c.cell) && (len(c.verdicts) > 0 || hasRegion(c.cell, hiddenTests)) {
			return nil, fmt.Errorf("[%d] holds both a solution and a check: move the check to a new cell", c.number)
		}
	}
	return key, nil
}

// runApart runs cells in a folder that holds a fresh copy of the lesson's data, and that no other run sees.
func (r Runner) runApart(ctx context.Context, l *lesson, cells []*ipynb.Cell, numbers numbering, report *Report) (_ *record, err error) {
	scratch, err := os.MkdirTemp("", "searchlab-grade")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	dir := filepath.Join(scratch, l.dir)
	if _, err := l.data.Unpack(scratch); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	return r.run(ctx, dir, cells, numbers, report)
}

// mark returns a verdict for each one in the key. It is a failure unless the same cell gave it, in the same turn.
func mark(run, key *record) (verdicts []verdict) {
	for _, k := range key.cells {
		var got []verdict
		missing := notReached
		if i := slices.IndexFunc(run.cells, func(c *cellRecord) bool { return c.cell == k.cell }); i >= 0 {
			got, missing = run.cells[i].verdicts, "failed"
			if len(got) > len(k.verdicts) { // an answer has added verdicts of its own
				got = nil
			} else if run.cells[i].failed && len(got) > 0 { // the failure counts against the latest check
				got = got[:len(got)-1]
			}
		}
		for i, v := range k.verdicts {
			if v.Status = missing; i < len(got) && got[i].Name == v.Name {
				v = got[i]
			}
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}
