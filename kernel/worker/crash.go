package worker

import (
	"bytes"
	"os"
	"strings"

	"searchlab/kernel/cell"
)

// Crashed is the name of the error that reports a worker's death.
const Crashed = "kernel crashed"

// lastWords keeps the end of what a worker writes to its real standard error, up to and
// including the start of the runtime's report.
type lastWords struct{ text []byte }

const lastWordsSize = 16 << 10

func (w *lastWords) Write(p []byte) (int, error) {
	if len(w.text) > lastWordsSize {
		if start := reportStart(w.text); start < 0 {
			w.text = w.text[len(w.text)-lastWordsSize/2:]
		} else if w.text = w.text[start:]; len(w.text) > lastWordsSize {
			return len(p), nil
		}
	}
	w.text = append(w.text, p...)
	return len(p), nil
}

func (w *lastWords) String() string { return string(w.text[max(0, reportStart(w.text)):]) }

func reportStart(text []byte) int {
	if i := bytes.Index(text, []byte("fatal error: ")); i >= 0 {
		return i
	}
	return bytes.Index(text, []byte("panic: "))
}

// advice says what to do about the fatal errors that a cell can cause.
var advice = []struct{ symptom, cure string }{
	{"concurrent map", "Two goroutines used one map at the same time. Guard it with a sync.Mutex, or give each its own."},
	{"of unlocked", "A lock was unlocked while it was not locked."},
	{"stack overflow", "A recursion went too deep. Check that it has a base case, and that no value contains itself."},
	{"out of memory", "The cells needed more memory than there is. Limit the search, or keep fewer states."},
	{"signal: killed", "The system ended the process, most likely for lack of memory. Limit the search, or keep fewer states."},
}

// explain turns a dead worker's last words into an error for the user.
func explain(words string, state *os.ProcessState) *cell.Error {
	lines := strings.Split(strings.TrimSpace(words), "\n")
	why := state.String()
	if reportStart([]byte(words)) == 0 {
		why = lines[0]
		lines = lines[1:]
	}
	report := []string{"The process that runs the cells has ended: " + why}
	details := lines[:min(len(lines), 20)]
	for _, a := range advice {
		if strings.Contains(why, a.symptom) {
			details = []string{a.cure}
		}
	}
	if strings.Join(details, "") != "" {
		report = append(report, details...)
	}
	report = append(report, "All variables and definitions are lost. Run the earlier cells again.")
	return &cell.Error{Name: Crashed, Message: why, Traceback: report}
}
