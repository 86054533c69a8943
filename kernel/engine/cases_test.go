package engine_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/tools/txtar"
)

// TestCases runs the notebooks in testdata, whose README gives their format.
func TestCases(t *testing.T) {
	forEachCase(t, func(t *testing.T, c *txtar.Archive) { runCase(t, interpreted(t), c) })
}

func forEachCase(t *testing.T, test func(*testing.T, *txtar.Archive)) {
	files, _ := filepath.Glob("testdata/*.txt")
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			c, err := txtar.ParseFile(file)
			if err != nil {
				t.Fatal(err)
			}
			test(t, c)
		})
	}
}

func runCase(t *testing.T, n *notebook, c *txtar.Archive) {
	var report string
	for _, section := range c.Files {
		content := string(section.Data)
		switch section.Name {
		case "cell":
			n.mustRun(t, content)
		case "cell error", "cell interrupted":
			limit := time.Minute
			if section.Name == "cell interrupted" {
				limit = 300 * time.Millisecond
			}
			err := n.run(content, limit)
			if err == nil || (err.Name == "interrupted") != (limit < time.Minute) {
				t.Fatalf("%s %d ended with: %v", section.Name, n.cells, err)
			}
			report = strings.Join(err.Traceback, "\n") + "\n"
			if strings.Contains(report, "fault in searchlab") {
				t.Fatal(report)
			}
		case "error":
			if !strings.HasPrefix(report, strings.TrimSuffix(content, "\n")) {
				t.Errorf("cell %d reported:\n%swant:\n%s", n.cells, report, content)
			}
		default:
			got := map[string]*text{"stdout": &n.stdout, "stderr": &n.stderr, "results": &n.results}[section.Name]
			if got.String() != content {
				t.Errorf("%s is:\n%swant:\n%s", section.Name, got, content)
			}
		}
	}
}
