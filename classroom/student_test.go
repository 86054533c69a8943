package classroom

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"searchlab/ipynb"
)

func TestRemoveRegions(t *testing.T) {
	const region, comment, stub = "\t// BEGIN SOLUTION\n\tsecret\n\t// END SOLUTION\n", "\t// YOUR CODE HERE\n", "\t// YOUR CODE HERE\n\tpanic(show.Unsolved)\n"
	for around, want := range map[string]string{
		"func f() int {\n@}": stub,
		"x := 1\nfunc (b Board) f(g func()) {\nif x {\n@}}": stub,
		"p := Problem{Next: func(s S) []S {\n@}}":           stub,
		"func f[T any]() {\ng := func() {}\n@}":             stub,
		"func f() {}\n@":                                    comment,
		"for range 3 {\n@}":                                 comment,
		"func f() []int {\nreturn []int{\n@}}":              comment,
		"type T struct {\nf func()\n@}":                     comment,
	} {
		got, err := removeRegions(strings.Replace(around, "@", region, 1), true)
		if want := strings.Replace(around, "@", want, 1); got != want || err != nil {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
}

func TestMarkersAsPeopleTypeThem(t *testing.T) {
	for _, form := range []string{"//%s", "// ### %s", "### %s ###", "/* %s */", "<!-- %s -->", "=== %s ===", "// %s\r"} {
		mark := func(text string) string { return strings.Replace(form, "%s", text, 1) + "\n" }
		source := "a\n" + mark("Begin solution") + "secret\n" + mark("END  SOLUTION") + mark("BEGIN\u00a0HIDDEN_TEST") + "secret\n" + mark("END HIDDEN TESTS") + "b"
		if got, err := removeRegions(source, false); got != "a\nYOUR ANSWER HERE\nb" || err != nil {
			t.Errorf("%q: got %q, %v", form, got, err)
		}
	}
	for source, cause := range map[string]string{
		"// BEGIN SOLUTION\nsecret":              "has no END",
		"secret\n// END SOLUTION":                "line 2: END SOLUTION has no BEGIN",
		"// BEGIN SOLUTION\n// BEGIN SOLUTION":   "comes before END",
		"return secret // BEGIN SOLUTION\nmore":  "a line to itself",
		"x // begin solution\ny // end solution": "a line to itself",
	} {
		if _, err := removeRegions(source, true); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

func TestCopiesLoseRevealingOutputAndKeepEdits(t *testing.T) {
	t.Chdir(t.TempDir())
	lesson := notebook("value a", "// BEGIN SOLUTION\nsecret\n// END SOLUTION", "value secret", "exercise passed", "value b", "exercise passed")
	write("from/a.ipynb", lesson)
	write("from/b.ipynb", lesson)
	write("from/data/maze.txt", []byte("#"))
	must(CopyForStudents("from", "to"))
	copied := must(os.ReadFile("to/a.ipynb"))
	if got := outputs(copied); !slices.Equal(got, []string{"old", "", "", "", "old", ""}) || strings.Contains(string(copied), `"secret`) {
		t.Errorf("got %q in\n%s", got, copied)
	}

	write("to/a.ipynb", []byte("mine"))
	write("from/b.ipynb", notebook("value new"))
	succeed(os.Remove("to/data/maze.txt"))
	for range 2 {
		kept := must(CopyForStudents("from", "to"))
		if !slices.Equal(kept, []string{"a.ipynb"}) {
			t.Errorf("kept %q", kept)
		}
		for name, part := range map[string]string{"a.ipynb": "mine", "b.ipynb": "value new", "data/maze.txt": "#"} {
			if got := string(must(os.ReadFile(filepath.Join("to", name)))); !strings.Contains(got, part) {
				t.Errorf("%s holds %q", name, got)
			}
		}
	}

	for _, paths := range [][2]string{{"from", "from"}, {"from", "from/sub"}, {"from/a.ipynb", "from"}} {
		if _, err := CopyForStudents(paths[0], paths[1]); err == nil {
			t.Errorf("copied %s to %s", paths[0], paths[1])
		}
	}
}

func TestMarkersInMarkdown(t *testing.T) {
	if _, err := removeRegions("<!-- BEGIN SOLUTION --> secret <!-- END SOLUTION -->", false); err == nil {
		t.Error("a solution on its markers' line stays")
	}
	const advice = "Write `// BEGIN SOLUTION` above it."
	if got, err := removeRegions(advice, false); got != advice || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestOutputThatDependsOnASolutionIsRemoved(t *testing.T) {
	const region = "\n// BEGIN SOLUTION\nreturn 42\n// END SOLUTION\n"
	nb := must(ipynb.Parse(notebook(
		"type T int\nvar v T\ncounts := []int{0}", "func f() int {"+region+"}\nfunc (T) m() int {"+region+"}", "exercise passed",
		"f()", "v.m()", "func g() int { return f() }", "a := g()", "var b = a", "counts[0] = b", "counts", "c := 1", "c",
	)))
	succeed(studentCopy(nb))
	if got := outputs(nb.Bytes()); !slices.Equal(got, []string{"old", "", "", "", "", "", "", "", "", "", "old", "old"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnAnswerCellWithoutSolutionMarkersLosesAll(t *testing.T) {
	for _, source := range []string{"secret", `// YOUR CODE HERE\nsecret`, `secret\n// BEGIN HIDDEN TESTS\nsecret\n// END HIDDEN TESTS`} {
		file := `{"nbformat": 4, "cells": [{"cell_type": "code", "metadata": {"nbgrader": {"solution": true}}, "source": "` + source + `"}]}`
		if got := string(must(studentFile("a.ipynb", []byte(file)))); strings.Contains(got, "secret") {
			t.Errorf("got %s", got)
		}
	}
}

func TestOtherFilesWithASolutionAreRefused(t *testing.T) {
	lesson := notebook("// BEGIN SOLUTION\nsecret\n// END SOLUTION")
	for name, content := range map[string][]byte{"a.ipynb~": lesson, "a.html": []byte(`<span class="c1">// BEGIN SOLUTION</span>`)} {
		from, to := t.TempDir(), t.TempDir()
		write(filepath.Join(from, "a.ipynb"), lesson)
		write(filepath.Join(from, name), content)
		if _, err := CopyForStudents(from, to); err == nil || !strings.Contains(err.Error(), name) || len(must(os.ReadDir(to))) > 0 {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheLecturersVersionIsNotReplacedByACopy(t *testing.T) {
	course, dir := fstest.MapFS{"a.ipynb": {Data: notebook(solved)}}, t.TempDir()
	must(must(Collect(course, true)).Unpack(dir))
	kept := must(must(Collect(course, false)).Unpack(dir))
	if len(kept) != 1 || !slices.Equal(must(os.ReadFile(filepath.Join(dir, "a.ipynb"))), course["a.ipynb"].Data) {
		t.Error("the solutions are gone")
	}
}
