package classroom

import (
	"fmt"
	"go/parser"
	"go/token"
	"regexp"
	"strings"

	"searchlab/ipynb"
)

// The kinds of region, by the first letter of their names.
const (
	solution    = 'S'
	hiddenTests = 'H'
)

// markerWords matches "BEGIN SOLUTION" or "END HIDDEN TESTS", however spaced or spelt.
const markerWords = `(BEGIN|END)[\t\p{Zs}_-]*(SOLUTIONS?|HIDDEN[\t\p{Zs}_-]*TESTS?|MARK[\t\p{Zs}_-]*SCHEME)\b`

var (
	// marker matches a line such as "// BEGIN SOLUTION" or "### END HIDDEN TESTS".
	marker = regexp.MustCompile(`(?i)^[\s\p{Zs}/*#=<>!-]*` + markerWords + `[\s\p{Zs}/*#=<>!:.-]*$`)
	// strayMarker matches a marker that shares its line with something else.
	strayMarker = regexp.MustCompile(`(?i)(//|/\*|###|===|<!--)[\s#]*` + markerWords)
	// quotedCode matches what Markdown shows as code, where a marker is only spoken of.
	quotedCode = regexp.MustCompile("`[^`\n]+`")
)

// maxNesting is how many blocks deep in its function a solution may stand.
const maxNesting = 16

// hasSolution reports whether the student is to write the cell, or a part of it.
func hasSolution(c *ipynb.Cell) bool { return c.IsAnswer() || hasRegion(c, solution) }

func hasRegion(c *ipynb.Cell, kind byte) bool {
	for line := range strings.Lines(c.Source()) {
		if m := marker.FindStringSubmatch(line); m != nil && strings.ToUpper(m[2])[0] == kind {
			return true
		}
	}
	return false
}

// studentSource returns a cell's text without the regions that nbgrader's markers enclose.
func studentSource(c *ipynb.Cell) (string, error) {
	source, err := removeRegions(c.Source(), c.IsCode())
	if c.IsAnswer() && !hasRegion(c, solution) {
		source = stub("", "", c.IsCode())
	}
	if source != c.Source() {
		source = strings.TrimRight(source, "\r\n")
	}
	return source, err
}

// findStray returns the first marker in a text that is not quoted as Markdown's code.
func findStray(text string, code bool) string {
	if !code {
		text = quotedCode.ReplaceAllString(text, "")
	}
	return strayMarker.FindString(text)
}

func removeRegions(source string, code bool) (string, error) {
	var kept strings.Builder
	open, number := "", 0
	for line := range strings.Lines(source) {
		number++
		m := marker.FindStringSubmatch(line)
		if m == nil {
			if stray := findStray(line, code); stray != "" {
				return "", fmt.Errorf("line %d: %q must have a line to itself", number, stray)
			}
			if open == "" {
				kept.WriteString(line)
			}
			continue
		}
		begins, region := strings.EqualFold(m[1], "BEGIN"), strings.ToUpper(m[2])
		switch {
		case begins && open != "":
			return "", fmt.Errorf("line %d: BEGIN %s comes before END %s", number, region, open)
		case !begins && (open == "" || open[0] != region[0]):
			return "", fmt.Errorf("line %d: END %s has no BEGIN", number, region)
		case begins && region[0] == solution:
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
