package engine_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	goBlock = regexp.MustCompile("(?ms)^```go\n(.*?)^```")
	prints  = regexp.MustCompile(`// prints (.*)`)
)

// TestDocs runs the Go blocks of each page as the cells of one notebook.
// A comment "// prints X" states a line of its cell's output.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			n := interpreted(t)
			for _, block := range goBlock.FindAllStringSubmatch(string(text), -1) {
				before := len(n.stdout.String())
				n.mustRun(t, block[1])
				rest := "\n" + n.stdout.String()[before:]
				for _, stated := range prints.FindAllStringSubmatch(block[1], -1) {
					_, after, found := strings.Cut(rest, "\n"+stated[1]+"\n")
					if !found {
						t.Errorf("cell %d does not print %q, but:%s", n.cells, stated[1], rest)
						break
					}
					rest = "\n" + after
				}
			}
		})
	}
}
