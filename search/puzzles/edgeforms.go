package puzzles

import (
	"fmt"
	"slices"
	"strings"
)

// The other ways to write a graph are refused, since they do not say whether a road goes both ways.

const oneRoadALine = "write one road a line, as in: A, B, 3 or A -> B"

// refuseMatrix looks for a square of numbers, with or without labels, whose diagonal is 0.
func refuseMatrix(edges []edgeLine) error {
	for labels := range min(2, len(edges)) {
		size := len(edges[len(edges)-1].fields) - labels
		if size < 3 || len(edges) < size || len(edges) > size+1+labels {
			continue
		}
		matrix := true
		for r, row := range edges[len(edges)-size:] {
			matrix = matrix && len(row.fields) == labels+size && strings.Trim(row.fields[labels+r], "0.-") == ""
		}
		if matrix {
			return fmt.Errorf("this is an adjacency matrix; %s", oneRoadALine)
		}
	}
	return nil
}

// refuseNeighbours looks for lines such as "A: B, C" and "A -> B, C".
func refuseNeighbours(edges []edgeLine) error {
	headed := !slices.ContainsFunc(edges, func(e edgeLine) bool {
		return !strings.Contains(e.field(0), ": ") && (!strings.Contains(e.field(0), ":") || strings.Contains(e.field(1), ":"))
	})
	for _, e := range edges[:min(100, len(edges))] {
		if headed || strings.HasSuffix(e.field(0), ":") || e.split == "" && isSeveral(e.field(1), edges) {
			return fmt.Errorf("line %d looks like an adjacency list, with a place and all its neighbours; %s", e.number, oneRoadALine)
		}
	}
	return nil
}

// isSeveral tells a list of places from one name.
func isSeveral(name string, edges []edgeLine) bool {
	parts := strings.FieldsFunc(strings.NewReplacer("->", ",", " - ", ",").Replace(name), func(r rune) bool { return r == ',' || r == ';' })
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	words := strings.Fields(strings.Join(parts, " "))
	return len(parts) > 1 && mentions(edges, parts...) || len(words) > 1 && !slices.ContainsFunc(words, func(w string) bool { return len(w) > 1 })
}
