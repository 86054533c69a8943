package classroom

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/internal/enginetest"
	"searchlab/ipynb"
)

const solved = "// BEGIN SOLUTION\nsecret\n// END SOLUTION"

// Whatever a student does to the cells, the lesson's own all run in their order, and so does all that the student wrote.
func TestMergeKeepsTheLessonAndTheStudentsWork(t *testing.T) {
	type cell struct {
		Kind   string `json:"cell_type"`
		ID     string `json:"id,omitempty"`
		Source string `json:"source"`
	}
	file := func(cells []cell) []byte { return must(json.Marshal(map[string]any{"nbformat": 4, "cells": cells})) }
	var original, copied []cell
	for i, source := range []string{"given", solved, "check", "given", solved, "// BEGIN HIDDEN TESTS\ncheck\n// END HIDDEN TESTS"} {
		original = append(original, cell{"code", fmt.Sprint("id", i), source})
	}
	l := must(readLessons(write(t.TempDir()+"/a.ipynb", file(original))))[0]
	for _, c := range l.cells {
		copied = append(copied, cell{"code", c.ID(), must(studentSource(c))})
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		cells := slices.Clone(copied)
		for step := range 5 {
			i, j, mine := random.IntN(len(cells)), random.IntN(len(cells)), fmt.Sprint("mine", step, " := 1")
			switch random.IntN(5) {
			case 0:
				cells = slices.Delete(cells, i, i+1)
			case 1:
				cells[i], cells[j] = cells[j], cells[i]
			case 2:
				cells[i].Source = mine
			case 3:
				cells = slices.Insert(cells, i, cell{"code", mine, mine})
			case 4:
				cells[i].ID = ""
			}
		}
		nb := must(ipynb.Parse(file(cells)))
		merged, _ := l.merge(nb)
		lessons := slices.DeleteFunc(slices.Clone(merged), func(c *ipynb.Cell) bool { return !slices.Contains(l.cells, c) })
		lost := slices.ContainsFunc(nb.Cells, func(c *ipynb.Cell) bool {
			return strings.HasPrefix(c.Source(), "mine") && !slices.Contains(merged, c)
		})
		if lost || !slices.Equal(lessons, slices.DeleteFunc(slices.Clone(l.cells), hasSolution)) {
			t.Fatalf("%q is merged wrongly", cells)
		}
	}
}

func TestGradeFindsTheLessonAndChangesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write("l/one.ipynb", notebook("value 1", solved, "exercise passed"))
	write("l/two.ipynb", notebook("value 2", solved, "exercise passed", "exercise passed"))
	write("l/broken.ipynb", notebook("exercise failed"))
	write("l/mixed.ipynb", notebook("exercise passed\n"+solved))
	write("l/data.txt", []byte("data"))
	submissions := map[string][]byte{
		"s/ONE.ipynb":     notebook("value 2", "write data.txt", "exercise failed"),
		"s/broken.ipynb":  notebook(),
		"s/junk.ipynb":    notebook("value 2", "fail junk"),
		"s/mixed.ipynb":   notebook(),
		"s/unknown.ipynb": notebook("value 3"),
	}
	for name, content := range submissions {
		write(name, content)
	}
	reports := must(Runner{Start: enginetest.Start, Jobs: 2}.Grade(t.Context(), "l", must(Find([]string{"s"}))))
	for i := range reports {
		reports[i].Time = 0
	}
	const want = `notebook         result  exercises  time  detail
s/ONE.ipynb      ok      1/1        0.0s
s/broken.ipynb   error   0/0        0.0s  not graded: l/broken.ipynb: it does not pass itself: failed: task
s/junk.ipynb     error   2/2        0.0s  as l/two.ipynb; [2] panic: junk
s/mixed.ipynb    error   0/0        0.0s  not graded: l/mixed.ipynb: [1] holds both a solution and a check: move the check to a new cell
s/unknown.ipynb  error   0/0        0.0s  neither its name nor its cells tell which lesson it answers
1 of 5 ok
`
	if got := reports.String(); got != want {
		t.Errorf("got\n%s", got)
	}
	if _, err := (Runner{}).Grade(t.Context(), ".", []string{"s/ONE.ipynb"}); err == nil {
		t.Error("a submission was its own lesson")
	}
	submissions["l/data.txt"] = []byte("data")
	for name, content := range submissions {
		if !slices.Equal(must(os.ReadFile(name)), content) {
			t.Errorf("%s has changed", name)
		}
	}
}

func TestChecksBeyondTheTimeLimitAreNotReached(t *testing.T) {
	lesson := write(t.TempDir()+"/a.ipynb", notebook("exercise passed", solved, "exercise passed"))
	submission := write(t.TempDir()+"/a.ipynb", notebook("exercise passed", "wait"))
	r := must(Runner{Start: enginetest.Start, TimeLimit: time.Second}.Grade(t.Context(), lesson, []string{submission}))[0]
	if r.Result != TooSlow || r.Passed != 1 || r.Exercises != 2 || !strings.HasSuffix(r.Detail, "not reached: task") {
		t.Errorf("got %+v", r)
	}
}
