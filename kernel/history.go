package kernel

import (
	"regexp"
	"slices"
	"strings"
)

const (
	// thisSession numbers the only session there is: history is not kept on disk.
	thisSession = 1
	// maxHistorySize is the number of bytes beyond which the oldest cells are forgotten.
	maxHistorySize = 16 << 20
)

// A history holds the cells run so far, oldest first.
type history struct {
	entries []entry
	size    int
}

type entry struct {
	number int
	input  string
	output string
}

type historyRequest struct {
	Output  bool   `json:"output"`
	Access  string `json:"hist_access_type"`
	Session int    `json:"session"`
	Start   int    `json:"start"`
	Stop    int    `json:"stop"`
	N       *int   `json:"n"`
	Pattern string `json:"pattern"`
	Unique  bool   `json:"unique"`
}

func (h *history) add(number int, input string) {
	for h.size > maxHistorySize {
		h.size -= len(h.entries[0].input) + len(h.entries[0].output)
		h.entries = slices.Delete(h.entries, 0, 1)
	}
	h.entries = append(h.entries, entry{number: number, input: input})
	h.size += len(input)
}

// setOutput records the latest cell's result.
func (h *history) setOutput(text string) {
	h.entries[len(h.entries)-1].output = text
	h.size += len(text)
}

func (h *history) answer(r historyRequest) object {
	rows := [][3]any{}
	for _, e := range h.find(r) {
		row := [3]any{thisSession, e.number, e.input}
		if r.Output && e.output != "" {
			row[2] = [2]any{e.input, e.output}
		} else if r.Output {
			row[2] = [2]any{e.input, nil}
		}
		rows = append(rows, row)
	}
	return object{"history": rows}
}

func (h *history) find(r historyRequest) (found []entry) {
	matches, seen := glob(r.Pattern), map[string]bool{}
	for _, e := range slices.Backward(h.entries) {
		if r.Access == "range" {
			// Session 0 is the current one, and no stop means the end.
			if r.Session != 0 && r.Session != thisSession || e.number < r.Start || r.Stop > 0 && e.number >= r.Stop {
				continue
			}
		} else if r.N != nil && len(found) >= *r.N {
			break
		}
		if r.Access == "search" && (!matches(e.input) || r.Unique && seen[e.input]) {
			continue
		}
		seen[e.input] = true
		found = append(found, e)
	}
	slices.Reverse(found)
	return found
}

// glob matches whole texts against a pattern with * and ?. An empty pattern matches all.
func glob(pattern string) func(string) bool {
	wildcards := strings.NewReplacer(`\\`, `\\`, `\*`, ".*", `\?`, ".")
	re, err := regexp.Compile("(?s)^" + wildcards.Replace(regexp.QuoteMeta(pattern)) + "$")
	return func(text string) bool { return pattern == "" || err == nil && re.MatchString(text) }
}
