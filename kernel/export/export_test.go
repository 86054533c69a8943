package export

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

var runAll = flag.Bool("all", false, "build and run the export of every notebook case, not only of a few")

func export(t *testing.T, cells []Cell) (dir string, notes []string) {
	dir = filepath.Join(t.TempDir(), "můj modul")
	notes, err := Module(dir, cells)
	if err != nil {
		t.Fatal(err)
	}
	return dir, notes
}

func goRun(t *testing.T, dir string) string {
	cmd := exec.Command("go", "run", "-trimpath", ".")
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "GOPROXY=off", "CGO_ENABLED=0")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s\n%s", err, &stderr, mainGo(dir))
	}
	return string(out)
}

func mainGo(dir string) string {
	source, _ := os.ReadFile(filepath.Join(dir, "main.go"))
	return string(source)
}

// Every case must type-check as a program, and those about redefinition must print the same.
func TestCases(t *testing.T) {
	files, _ := filepath.Glob("../engine/testdata/*.txt")
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".txt")
		t.Run(name, func(t *testing.T) {
			archive, err := txtar.ParseFile(file)
			if err != nil {
				t.Fatal(err)
			}
			var cells []Cell
			var want string
			run := *runAll || strings.HasPrefix(name, "notebook-redefine-func")
			for _, section := range archive.Files {
				if strings.HasPrefix(section.Name, "cell") {
					cells = append(cells, Cell{Source: string(section.Data)})
					run = run && section.Name == "cell" && !strings.Contains(string(section.Data), "\n%")
				} else if section.Name == "stdout" {
					want = string(section.Data)
				}
			}
			dir, notes := export(t, cells)
			if strings.Contains(strings.Join(notes, "\n"), "needs an edit") {
				t.Fatal(notes, mainGo(dir))
			}
			if source := mainGo(dir); run && want != "" && !strings.Contains(source, "func display(") {
				if got := goRun(t, dir); got != want {
					t.Errorf("got:\n%swant:\n%s\n%s", got, want, source)
				}
			}
		})
	}
}

func TestNotebookWithChanges(t *testing.T) {
	dir, notes := export(t, []Cell{
		{Source: "%%time\n// Pos is a square.\ntype Pos struct{ x, y int }\n\nconst limit = 3\n\nfunc h(p Pos) int { return min(p.x, limit) } // a guess\n\n" +
			"// Keep the function.\nstored := h\nlist := []Pos{{5, 6}}\nfmt.Println(list, stored(list[0]), max(1, 2))"},
		{Source: "func (p Pos) String() string { return \"here\" }\nconst limit = 4\nmax := 9\nfmt.Println(list, stored(list[0]), max)"},
		{Source: "undefined()"},
		{Source: "fmt.Println(\"before\")\npanic(\"stop\")"},
		{Source: "func down() { down() }\ndown()", Fatal: true},
		{Source: "list := \"text\"\nstrconv.Atoi(\"12\")"},
		{Source: "search.BFS(search.Problem[int]{Next: func(n int) []int { return []int{n + 1} }, Goal: func(n int) bool { return n == len(list) }}).Path"},
		{Source: "%forget max\nmax(7, 8)"},
		{Source: "%reset // all of it\nvar list string\nlist == \"\""},
	})
	if got, want := goRun(t, dir), "[{5 6}] 3 2\n[here] 4 9\nbefore\n12\n[0 1 2 3 4]\n8\ntrue\n"; got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
	if len(notes) != 2 || !strings.HasPrefix(notes[0], "Cell 3 is left out: undefined") || !strings.HasPrefix(notes[1], "Cell 5") {
		t.Errorf("got notes %q", notes)
	}
	for _, comment := range []string{"// Pos is a square.\ntype Pos", "// Keep the function.\n\tstored = h"} {
		if !strings.Contains(mainGo(dir), comment) {
			t.Errorf("lost %q in:\n%s", comment, mainGo(dir))
		}
	}
	t.Log(mainGo(dir))
	if _, err := Module(dir, nil); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Errorf("got %v", err)
	}
}

func TestMethodsComeAndGo(t *testing.T) {
	var cells []Cell
	for _, source := range []string{
		"type S struct{ n int }\nfunc (s S) String() string { return \"one\" }\nfmt.Println(S{1})",
		"func (s S) String() string { return fmt.Sprint(s) }",
		"%forget S.String\nfmt.Println(S{2})",
		"func (s S) Draw() show.Picture { return show.Text(\"three\") }\nS{3}",
		"func (s S) Draw() show.Board { return show.NewBoard(1, 1) }\nS{4}",
		"func (s S) Draw() show.Picture { return show.Text(\"five\") }\nS{5}",
		"func (s S) Draw() int { return 6 }\nfunc (s S) String() string { return \"six\" }\nfmt.Println(S{}.Draw(), S{})",
	} {
		cells = append(cells, Cell{Source: source})
	}
	dir, notes := export(t, cells)
	if got, want := goRun(t, dir), "one\n{2}\nthree\n{4}\nfive\n6 six\n"; got != want || notes != nil {
		t.Errorf("got %q and notes %q, want %q from:\n%s", got, notes, want, mainGo(dir))
	}
	_, notes = export(t, append(cells, Cell{Source: "func (s *S) String() string { return \"eight\" }"}))
	if len(notes) != 1 || !strings.HasPrefix(notes[0], "Cell 8 changes the receiver of S.String") {
		t.Errorf("got notes %q", notes)
	}
}
