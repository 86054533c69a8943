package engine_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"searchlab/kernel/engine"
)

var slow = flag.Bool("slow", false, "also run the Go programs that take many seconds")

var compiled = flag.Bool("compiled", false, "run the Go programs under the compiled engine")

// TestGoPrograms pastes programs of Go's own test suite into a cell. Each checks
// itself, and prints what its .out file holds, or else nothing.
func TestGoPrograms(t *testing.T) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	dir := filepath.Join(strings.TrimSpace(string(root)), "test")
	if _, missing := os.Stat(dir); err != nil || missing != nil {
		t.Skip("this Go installation has no test folder")
	}
	list, err := os.ReadFile("testdata/goroot.list")
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(string(list)) {
		t.Run(name, func(t *testing.T) {
			if !*slow && (name == "ken/divconst.go" || name == "ken/modconst.go") {
				t.Skip("run with -slow")
			}
			source, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				t.Skip(err)
			}
			want, _ := os.ReadFile(filepath.Join(dir, strings.TrimSuffix(name, ".go")+".out"))
			n := interpreted(t)
			if *compiled {
				n = withCompiler(t, engine.Options{Mode: engine.Compile})
			}
			if err := n.run(string(source), 5*time.Minute); err != nil {
				if strings.Contains(string(source), `"encoding/xml"`) && strings.Contains(err.Message, "xml.Marshal") {
					return // refused by name
				}
				t.Fatal(strings.Join(err.Traceback, "\n"))
			}
			if got := n.stdout.String() + n.stderr.String(); got != string(want) {
				t.Errorf("printed:\n%swant:\n%s", got, want)
			}
		})
	}
}
