package cell

import (
	"go/token"
	"strings"

	"searchlab/search/frontend"
)

// An Engine runs cells and answers an editor's questions about them.
type Engine interface {
	Runner
	Assistant
}

// Help answers a cell such as "search.BFS?" or "?search.BFS". For any other cell it returns nil.
func Help(a Assistant, source string) frontend.Bundle {
	source = strings.TrimSpace(source)
	name := strings.Trim(source, "?")
	if name == source {
		return nil
	}
	name = strings.TrimSpace(name)
	for part := range strings.SplitSeq(name, ".") {
		if !token.IsIdentifier(part) {
			return nil
		}
	}
	if help := a.Inspect(name, len(name)); help != nil {
		return help
	}
	return frontend.Bundle{"text/plain": "There is nothing named " + name + "."}
}
