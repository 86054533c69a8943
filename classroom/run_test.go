package classroom

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/internal/enginetest"
	"searchlab/search/show"
)

func TestMain(m *testing.M) {
	enginetest.ServeIfWorker()
	os.Exit(m.Run())
}

func must[T any](v T, err error) T {
	succeed(err)
	return v
}

func succeed(err error) {
	if err != nil {
		panic(err)
	}
}

// notebook returns a file of code cells that have run before. A first line "#name" is a tag.
func notebook(sources ...string) []byte {
	cells := []any{}
	for _, source := range sources {
		tags, data := []string{}, map[string]any{"text/plain": "old"}
		if first, _, _ := strings.Cut(source, "\n"); strings.HasPrefix(first, "#") {
			tags = append(tags, first[1:])
		}
		if strings.HasPrefix(source, "exercise") {
			data[show.ExerciseMIME] = verdict{"task", "passed"}
		}
		cells = append(cells, map[string]any{
			"cell_type": "code", "source": source, "metadata": map[string]any{"tags": tags}, "execution_count": 9,
			"outputs": []any{map[string]any{"output_type": "display_data", "data": data}},
		})
	}
	return must(json.Marshal(map[string]any{"nbformat": 4, "cells": cells}))
}

func write(path string, content []byte) string {
	succeed(os.MkdirAll(filepath.Dir(path), 0o755))
	succeed(os.WriteFile(path, content, 0o600))
	return path
}

// outputs returns the text of each cell's outputs.
func outputs(file []byte) (cells []string) {
	var nb struct {
		Cells []struct {
			Outputs []struct {
				Text  []string
				Ename string
				Data  map[string]any
			}
		}
	}
	succeed(json.Unmarshal(file, &nb))
	for _, c := range nb.Cells {
		var texts []string
		for _, o := range c.Outputs {
			if text := strings.Join(o.Text, "") + o.Ename; text != "" {
				texts = append(texts, text)
			} else {
				texts = append(texts, strings.Trim(fmt.Sprint(o.Data["text/plain"]), "[]"))
			}
		}
		cells = append(cells, strings.Join(texts, "|"))
	}
	return cells
}

func TestRun(t *testing.T) {
	for name, test := range map[string]struct {
		runner  Runner
		cells   []string
		want    Result
		outputs []string
	}{
		"output":         {cells: []string{"print a\nprint b\ndisplay c\nwarn d\nvalue e", "update f", "known?"}, want: OK, outputs: []string{"a\nb\n|f|d\n|e", "", "var known int"}},
		"erased":         {cells: []string{"print a\ndisplay b\nprint c\nupdate"}, want: OK, outputs: []string{"a\nc\n"}},
		"error":          {cells: []string{"print a\nfail b", "value c"}, want: Error, outputs: []string{"a\n|panic", "old"}},
		"keep going":     {Runner{KeepGoing: true}, []string{"crash", "value c"}, Error, []string{"kernel crashed", "c"}},
		"tags":           {cells: []string{"#raises-exception\nexercise failed\nfail a", "#skip-execution\nfail b", "value c"}, want: OK, outputs: []string{"failed|panic", "old", "c"}},
		"input":          {cells: []string{"ask a"}, want: Error, outputs: []string{"error"}},
		"failed":         {Runner{AllowUnsolved: true}, []string{"exercise failed", "exercise passed"}, Failed, []string{"failed", "passed"}},
		"unsolved":       {cells: []string{"exercise unsolved"}, want: Unsolved, outputs: []string{"unsolved"}},
		"allow unsolved": {Runner{AllowUnsolved: true}, []string{"exercise unsolved"}, OK, []string{"unsolved"}},
		"no save":        {Runner{NoSave: true}, []string{"value a"}, OK, []string{"old"}},
		"slow":           {Runner{TimeLimit: 100 * time.Millisecond, KeepGoing: true}, []string{"#raises-exception\nwait", "value a"}, TooSlow, []string{"time limit", "old"}},
		"stuck":          {Runner{TimeLimit: 100 * time.Millisecond}, []string{"hang"}, TooSlow, []string{"time limit"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := write(filepath.Join(t.TempDir(), "a.ipynb"), notebook(test.cells...))
			test.runner.Start = enginetest.Start
			reports := test.runner.RunAll(t.Context(), []string{file})
			if got := outputs(must(os.ReadFile(file))); reports[0].Result != test.want || !slices.Equal(got, test.outputs) {
				t.Errorf("got %q and\n%s", got, reports)
			}
			if files := must(os.ReadDir(filepath.Dir(file))); len(files) != 1 || must(files[0].Info()).Mode() != 0o600 {
				t.Errorf("the folder holds %v", files)
			}
		})
	}
}

func TestAFolderOfSubmissionsGivesOneTable(t *testing.T) {
	t.Chdir(must(filepath.EvalSymlinks(t.TempDir())))
	write("s/anna/a.ipynb", notebook("exercise passed", "folder"))
	write("s/anna/.ipynb_checkpoints/a.ipynb", nil)
	write("s/__MACOSX/a.ipynb", nil)
	write("s/bára.IPYNB", notebook("exercise passed", "exercise failed", "fail a\x1b[2J\tb"))
	write("s/cyril.ipynb", []byte("{"))
	write("s/dana.ipynb", []byte(`{"nbformat": 4, "cells": [], "metadata": {"kernelspec": {"language": "python"}}}`))
	write("s/emil.ipynb", notebook("write emil.ipynb"))
	reports := Runner{Start: enginetest.Start, Jobs: 2}.RunAll(t.Context(), must(Find([]string{"s", "s/cyril.ipynb"})))
	for i := range reports {
		reports[i].Time = 0
	}
	const want = `notebook        result  exercises  time  detail
s/anna/a.ipynb  ok      1/1        0.0s
s/bára.IPYNB    error   1/2        0.0s  [3] panic: a [2J b; failed: task
s/cyril.ipynb   error   0/0        0.0s  not a notebook: unexpected end of JSON input
s/dana.ipynb    error   0/0        0.0s  the notebook's language is python, not Go
s/emil.ipynb    error   0/0        0.0s  not saved: the file changed while it ran
1 of 5 ok
`
	if got := reports.String(); got != want || reports.OK() {
		t.Errorf("got\n%s", got)
	}
	if got := outputs(must(os.ReadFile("s/anna/a.ipynb")))[1]; got != must(filepath.Abs("s/anna")) {
		t.Errorf("it ran in %s", got)
	}
	if _, err := Find([]string{t.TempDir()}); err == nil {
		t.Error("an empty folder passed")
	}
}
