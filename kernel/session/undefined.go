package session

import (
	"fmt"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
)

// A loss tells why a cell did not define a name.
type loss struct {
	cell int
	why  string
}

// rememberRejected notes the names in a cell that does not compile.
func (s *Session) rememberRejected(p *Plan) {
	names := variableNames(p.Statements)
	for _, def := range p.Defs {
		names[def.Name] = true
	}
	for name := range names {
		s.lost[name] = loss{p.Cell.Number, "did not compile"}
	}
}

// report returns the error of a cell with mistakes. It names each undefined
// name once, and with it the failed cell that should have defined it.
func (s *Session) report(p *Plan, mistakes []check.Mistake) *cell.Error {
	named, own := set{}, variableNames(p.Statements)
	var kept []check.Mistake
	for _, m := range mistakes {
		if name, undefined := strings.CutPrefix(m.Message, "undefined: "); undefined {
			if named[name] {
				continue
			}
			named[name] = true
			if l, ok := s.lost[name]; ok && !own[name] {
				m.Hint = fmt.Sprintf("Cell %d declares %s, but %s. Mend that cell and run it again.", l.cell, name, l.why)
			}
		}
		kept = append(kept, m)
	}
	return check.Report(kept)
}
