package puzzles

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Graph returns the network in a list of roads, one a line:
//
//	Praha Brno 205
//	Praha, Hradec Králové, 115
//	Brno -> Olomouc 78
//
// A road goes both ways unless it has an arrow. Either every road has a cost or
// none has, and then each costs 1. Comments after #, a title and a header are skipped.
func Graph(text string) Network { return must(ParseGraph(text)) }

// ReadGraph reads a file that [ParseGraph] understands.
func ReadGraph(path string) (Network, error) { return read(path, ParseGraph) }

type edgeLine struct {
	number   int
	fields   []string
	oneWay   bool
	split    string // what separated the fields: "cells", "words", or "" for a dash or an arrow
	unit     string // that followed the cost
	indented int    // by spaces and empty cells
}

// ParseGraph is [Graph] with an error for a mistake.
func ParseGraph(text string) (Network, error) {
	all := lines(text)
	edges := make([]edgeLine, 0, len(all))
	for i, line := range all {
		if text := untabled(strings.TrimSpace(uncommented(line))); !blank(text) && !strings.HasPrefix(text, "//") && text[0] != '%' {
			edge := splitMeasured(text)
			edge.number, edge.indented = i+1, len(line)-len(strings.TrimLeft(line, " \t,;\""))
			edges = append(edges, edge)
		}
	}
	edges, columns, err := roadsAmong(edges)
	if err != nil {
		return Network{}, err
	}
	columns.decimalComma = columns.cost >= 0 && slices.ContainsFunc(edges, func(e edgeLine) bool {
		return strings.LastIndex(e.field(columns.cost), ",") > strings.LastIndex(e.field(columns.cost), ".")
	})
	var n Network
	var unit string
	byLowerCase := map[string]int{}
	for _, edge := range edges {
		if edge.unit != "" && edge.unit != cmp.Or(unit, edge.unit) {
			return Network{}, fmt.Errorf("line %d: the cost is in %s, but others are in %s", edge.number, edge.unit, unit)
		}
		unit = cmp.Or(unit, edge.unit)
		if err := n.addRoad(edge, columns, byLowerCase); err != nil {
			return Network{}, fmt.Errorf("line %d: %w", edge.number, err)
		}
	}
	if err := n.requireDistinctNames(); err != nil {
		return Network{}, err
	}
	return n, nil
}

// roadsAmong drops the lines and columns that are not roads.
func roadsAmong(edges []edgeLine) (_ []edgeLine, columns edgeColumns, err error) {
	if err := refuseMatrix(edges); err != nil {
		return nil, columns, err
	}
	if edges, err = withoutCounts(withoutIndex(edges)); err != nil {
		return nil, columns, err
	}
	if edges, columns = belowHeader(edges); len(edges) == 0 {
		return nil, columns, fmt.Errorf("there are no roads in the text; write one a line, as in: Praha Brno 205")
	}
	if err = refuseNeighbours(edges); err == nil && !columns.named && columns.cost < 0 && mayBeHeader(edges[0], edges[1:]) {
		err = edges[0].doubt("a header")
	}
	return edges, columns, err
}

func (n *Network) addRoad(edge edgeLine, columns edgeColumns, byLowerCase map[string]int) error {
	from, to, cost, err := edge.road(columns)
	if err != nil {
		return err
	}
	var ends [2]int
	for i, name := range [...]string{from, to} {
		if ends[i], err = n.placeNamed(name, byLowerCase); err != nil {
			return err
		}
	}
	if n.connect(ends[0], ends[1], cost); !edge.oneWay {
		n.connect(ends[1], ends[0], cost)
	}
	return nil
}

// splitAtLink reads a road such as "A - B: 3" or "A -> B".
func splitAtLink(line string) (edge edgeLine, ok bool) {
	if !strings.Contains(line, "-") && !strings.Contains(line, "→") && !strings.Contains(line, "–") {
		return edge, false
	}
	for _, link := range []string{"<->", "-->", "->", "→", "--", " - ", " – "} {
		if from, rest, ok := strings.Cut(line, link); ok && cellsOf(from) == nil {
			edge = edgeLine{fields: []string{strings.Trim(from, "\" \t")}, oneWay: link == "-->" || link == "->" || link == "→"}
			rest = strings.Trim(rest, " \t;")
			if cut := strings.LastIndexAny(rest, " \t:="); cut > 0 && strings.IndexAny(rest[cut+1:], "-.0123456789") == 0 {
				edge.fields = append(edge.fields, strings.Trim(rest[:cut], "\" \t:=,;"), rest[cut+1:])
			} else {
				edge.fields = append(edge.fields, strings.Trim(rest, `"`))
			}
			return edge, true
		}
	}
	return edge, false
}

// splitWords reads a road such as "A B 3" or "A-B 3".
func splitWords(line string) []string {
	if words := strings.Fields(line); strings.Count(words[0], "-") == 1 && (len(words) == 1 || len(words) == 2 && isNumber(words[1])) {
		line = strings.Replace(line, "-", " ", 1)
	}
	return slices.DeleteFunc(splitCells(line, ' '), func(word string) bool { return word == "" })
}

// endsInDecimalComma tells "A B 2,5" from two cells.
func endsInDecimalComma(line string) bool {
	words := strings.Fields(line)
	return len(words) == 3 && isNumber(words[2]) && strings.Contains(words[2], ",")
}

// untabled turns a row of a Markdown table into cells, and its rule into nothing.
func untabled(line string) string {
	if !strings.HasPrefix(line, "|") || !strings.HasSuffix(line, "|") {
		return line
	} else if strings.Trim(line, "|-: ") == "" {
		return ""
	}
	return strings.ReplaceAll(strings.Trim(line, "| "), "|", "\t")
}

// splitMeasured is splitEdge for a line that may end in a unit, as in "A B 3 km".
func splitMeasured(line string) edgeLine {
	bare := strings.TrimRightFunc(line, unicode.IsLetter)
	if unit := strings.ToLower(line[len(bare):]); slices.Contains([]string{"km", "m", "mi", "miles", "h", "min", "s"}, unit) {
		if bare = strings.TrimRight(bare, " "); strings.TrimRight(bare, "0123456789") != bare {
			if edge := splitEdge(bare); len(edge.fields) > 2 && isNumber(edge.fields[len(edge.fields)-1]) {
				edge.unit = unit
				return edge
			}
		}
	}
	return splitEdge(line)
}

func splitEdge(line string) edgeLine {
	if edge, ok := splitAtLink(line); ok {
		return edge
	}
	edge := edgeLine{fields: cellsOf(line), split: "cells"}
	if edge.fields == nil || len(edge.fields) == 2 && endsInDecimalComma(line) {
		edge.fields, edge.split = splitWords(line), "words"
	}
	for len(edge.fields) > 0 && edge.fields[len(edge.fields)-1] == "" {
		edge.fields = edge.fields[:len(edge.fields)-1]
	}
	for len(edge.fields) > 2 && edge.fields[0] == "" && !isNumber(edge.fields[2]) || len(edge.fields) > 3 && edge.fields[0] == "" {
		edge.fields = edge.fields[1:]
	}
	return edge
}

func (e edgeLine) field(i int) string {
	if i >= len(e.fields) {
		return ""
	}
	return e.fields[i]
}

func (e edgeLine) road(columns edgeColumns) (from, to string, cost float64, err error) {
	from, to = e.field(columns.from), e.field(columns.to)
	switch {
	case from == "" || to == "":
		return "", "", 0, fmt.Errorf("a road needs two places, but here is %q", e.fields)
	case len(e.fields) == 3 && columns.count == 2 && e.split == "cells" && !isNumber(e.fields[2]):
		return "", "", 0, fmt.Errorf("the third column holds %q, which is not a cost; write a number alone, or remove the column", e.fields[2])
	case len(e.fields) > columns.count && e.split == "cells":
		return "", "", 0, fmt.Errorf("%q has an extra column; remove it, or name the columns in a header such as from,to,cost,note", e.fields)
	case len(e.fields) > columns.count:
		return "", "", 0, fmt.Errorf("%q is more than two places and a cost; if a name has spaces, separate the parts with commas", e.fields)
	case columns.cost < 0:
		return from, to, 1, nil
	}
	text := e.field(columns.cost)
	if text == "" {
		return "", "", 0, fmt.Errorf("the road from %s to %s has no cost, though others have", from, to)
	}
	if mark := len(text) - 4; columns.decimalComma && mark > 0 && strings.IndexAny(text, ",.") == mark && text[:mark] != "0" {
		whole, part := text[:mark], text[mark+1:]
		return "", "", 0, fmt.Errorf("the cost %q could be %s%s or %[2]s.%[3]s; write %[2]s%[3]s or %[2]s.%[3]s0", text, whole, part)
	}
	if cost, err = parseNumber(text); err != nil || cost < 0 {
		return "", "", 0, fmt.Errorf("the cost of the road from %s to %s is %q, not a number that is 0 or more", from, to, text)
	}
	return from, to, cost, nil
}

// parseNumber reads a finite number, with a decimal point or a decimal comma.
func parseNumber(text string) (float64, error) {
	if comma, point := strings.LastIndex(text, ","), strings.LastIndex(text, "."); min(comma, point) >= 0 {
		text = strings.ReplaceAll(text, text[min(comma, point):][:1], "") // the earlier sets off thousands
	}
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, strconv.ErrRange
	}
	return x, err
}

func isNumber(text string) bool {
	_, err := parseNumber(text)
	return err == nil
}
