package assist

import (
	"fmt"
	"iter"
	"math"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
)

// maxDropped bounds the lines with syntax errors that mend leaves out.
const maxDropped = 3

// mend parses a cell that may be unfinished after its head, and may have
// mistakes on earlier lines. If no repair helps, the parser's best effort has to do.
func mend(head, tail string) *check.Parsed {
	best, line := parse(head + tail)
	for lines, dropped := strings.Split(head, "\n"), 0; line > 0 && line < len(lines) && dropped < maxDropped; dropped++ {
		best.Discard()
		lines[line-1] = ""
		head = strings.Join(lines, "\n")
		best, line = parse(head + tail)
	}
	if line == 0 {
		return best
	}
	for ending := range endings(head, tail) {
		parsed, line := parse(head + ending)
		if line == 0 {
			best.Discard()
			return parsed
		}
		parsed.Discard()
	}
	return best
}

// parse also returns the line of the first mistake, or 0.
func parse(source string) (parsed *check.Parsed, line int) {
	parsed, err := check.Parse(cell.Cell{Source: source})
	if err != nil {
		line = math.MaxInt
		_, _ = fmt.Sscanf(err.Traceback[0], "cell 0, line %d", &line) // a report with no line leaves it
	}
	return parsed, line
}

// finishers complete a call, the header of an if, for or switch, or a case.
var finishers = []string{"", " {}", "; {}", "; true {}", ";; {}", ":", "()", ": 0"}

// endings yields what may finish the head in place of the tail: the open
// brackets are closed, with a finisher before one of the innermost, and the
// cell's later declarations are kept if they parse.
func endings(head, tail string) iter.Seq[string] {
	const levels = 3
	text := scan(head)
	open, _ := text.openBrackets()
	var closers string
	for _, i := range open {
		closers = closerOf[text.at(i).Token].String() + closers
	}
	return func(yield func(string) bool) {
		for _, later := range []string{laterDeclarations(tail), ""} {
			for level := range min(levels, len(closers)) + 1 {
				for _, finisher := range finishers {
					if (level == 0 || finisher != "") && !yield(closers[:level]+finisher+closers[level:]+later) {
						return
					}
				}
			}
			if later == "" {
				return
			}
		}
	}
}

// laterDeclarations returns the text from the first line that starts a declaration at the margin.
func laterDeclarations(tail string) string {
	first := len(tail)
	for _, keyword := range []string{"func", "type", "const", "var", "import"} {
		if i := strings.Index(tail, "\n"+keyword+" "); i >= 0 {
			first = min(first, i)
		}
	}
	return tail[first:]
}
