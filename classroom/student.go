package classroom

import (
	"fmt"
	"go/parser"
	"go/token"
	"net/url"
	"regexp"
	"strings"

	"searchlab/ipynb"
)

// marker matches a line such as "// BEGIN SOLUTION" or "### END HIDDEN TESTS".
var marker = regexp.MustCompile(`(?i)^[\s/*#=<>!-]*(BEGIN|END)[ \t_-]+(SOLUTION|HIDDEN[ \t]+TESTS|MARK[ \t]+SCHEME)\b[\s/*#=<>!:.-]*$`)

// strayMarker matches a marker that shares its line with something else.
var strayMarker = regexp.MustCompile(`(//|/\*|###|<!--)[\s#]*(BEGIN|END) (SOLUTION|HIDDEN TESTS|MARK SCHEME)`)

// maxNesting is how many blocks deep in its function a solution may stand.
const maxNesting = 16

// StudentCopy removes the regions that nbgrader's markers enclose, and the
// output that could give them away: from a cell with such a region to the next
// checked exercise, and of every checked exercise.
func StudentCopy(nb *ipynb.Notebook) error {
	revealing := false
	for i, c := range nb.Cells {
		before := c.Source()
		source, err := removeRegions(before, c.IsCode())
		if err != nil {
			return fmt.Errorf("cell %d: %w", i+1, err)
		}
		if source == before && c.IsAnswer() && !strings.Contains(source, "YOUR CODE HERE") {
			source = stub("", "", c.IsCode())
		}
		if source != before {
			c.SetSource(strings.TrimRight(source, "\r\n"))
			c.DropAttachments(func(name string) bool {
				return !strings.Contains(source, name) && !strings.Contains(source, url.PathEscape(name))
			})
		}
		if !c.IsCode() {
			continue
		}
		checks := c.Shows(exerciseType)
		if revealing = revealing || source != before; revealing || checks {
			c.ClearOutputs()
		}
		revealing = revealing && !checks
	}
	return nil
}

func removeRegions(source string, code bool) (string, error) {
	var kept strings.Builder
	open, number := "", 0
	for line := range strings.Lines(source) {
		number++
		m := marker.FindStringSubmatch(line)
		if m == nil {
			if stray := strayMarker.FindString(line); stray != "" && code {
				return "", fmt.Errorf("line %d: %q must have a line to itself", number, stray)
			}
			if open == "" {
				kept.WriteString(line)
			}
			continue
		}
		begins, region := strings.EqualFold(m[1], "BEGIN"), strings.Join(strings.Fields(strings.ToUpper(m[2])), " ")
		switch {
		case begins && open != "":
			return "", fmt.Errorf("line %d: BEGIN %s comes before END %s", number, region, open)
		case !begins && open != region:
			return "", fmt.Errorf("line %d: END %s has no BEGIN", number, region)
		case begins && region == "SOLUTION":
			indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
			kept.WriteString(stub(kept.String(), indent, code))
		}
		if open = ""; begins {
			open = region
		}
	}
	if open != "" {
		return "", fmt.Errorf("BEGIN %s has no END", open)
	}
	return kept.String(), nil
}

// stub stands in for a solution that follows the given text.
func stub(before, indent string, code bool) string {
	if !code {
		return indent + "YOUR ANSWER HERE\n"
	}
	text := indent + "// YOUR CODE HERE\n"
	if amongStatementsOfFunction(before) {
		text += indent + "panic(show.Unsolved)\n"
	}
	return text
}

// amongStatementsOfFunction reports whether a statement of a function's body may follow the code.
// Anywhere else a panic would not compile, or would fail Run All.
func amongStatementsOfFunction(code string) bool {
	// A cell mixes declarations and statements, so only the innermost open function is parsed.
	for end := len(code); ; {
		start := strings.LastIndex(code[:end], "func")
		if start < 0 {
			return false
		}
		end = start
		for _, head := range []string{"package p; ", "package p; var _ = "} {
			for closers := "}"; len(closers) <= maxNesting; closers += "}" {
				if _, err := parser.ParseFile(token.NewFileSet(), "", head+code[start:]+"for {}\n"+closers, 0); err == nil {
					return true
				}
			}
		}
	}
}
