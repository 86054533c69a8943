package puzzles

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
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
	number int
	fields []string
	oneWay bool
	split  string // what separated the fields
}

// ParseGraph is [Graph] with an error for a mistake.
func ParseGraph(text string) (Network, error) {
	all := lines(text)
	edges := make([]edgeLine, 0, len(all))
	for i, line := range all {
		if line = strings.TrimSpace(uncommented(line)); !blank(line) && !strings.HasPrefix(line, "//") && line[0] != '%' {
			edge := splitEdge(line)
			edge.number = i + 1
			edges = append(edges, edge)
		}
	}
	edges, columns := belowHeader(edges)
	if len(edges) == 0 {
		return Network{}, fmt.Errorf("there are no roads in the text; write one a line, as in: Praha Brno 205")
	}
	columns.decimalComma = columns.cost >= 0 && slices.ContainsFunc(edges, func(e edgeLine) bool {
		return strings.LastIndex(e.field(columns.cost), ",") > strings.LastIndex(e.field(columns.cost), ".")
	})
	var n Network
	byLowerCase := map[string]int{}
	for _, edge := range edges {
		if err := n.addRoad(edge, columns, byLowerCase); err != nil {
			return Network{}, fmt.Errorf("line %d: %w", edge.number, err)
		}
	}
	if err := n.requireDistinctNames(); err != nil {
		return Network{}, err
	}
	return n, nil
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

// edgeColumns holds the places of a road's parts among a line's fields.
type edgeColumns struct {
	from, to, cost, count int
	decimalComma          bool // whether some cost has one, so that a point may set off thousands
}

var columnNames = [3]string{
	" from source start origin src node1 city1 z odkud ",
	" to target end destination dest dst node2 city2 do kam ",
	" cost weight distance length km time cena vzdálenost délka váha ",
}

// belowHeader drops the title and the header, and tells which column is which.
func belowHeader(edges []edgeLine) ([]edgeLine, edgeColumns) {
	if len(edges) == 0 {
		return nil, edgeColumns{}
	}
	for i, edge := range edges[:min(5, len(edges))] {
		var at [3]int
		for part, names := range columnNames {
			at[part] = slices.IndexFunc(edge.fields, func(field string) bool {
				word, _, _ := strings.Cut(strings.ToLower(field), " ")
				return strings.Contains(names, " "+word+" ")
			})
		}
		// "start end" could be a road too, but then its places would come up again.
		named := at[0] >= 0 && at[1] >= 0 && !slices.ContainsFunc(edge.fields, isNumber)
		if named && !mentions(edges[i+1:], edge.fields[at[0]], edge.fields[at[1]]) && i+1 < len(edges) {
			if at[2] < 0 && len(edge.fields) == 3 && isNumber(edges[i+1].field(3-at[0]-at[1])) {
				at[2] = 3 - at[0] - at[1]
			}
			if at[2] >= 0 || len(edge.fields) == 2 {
				return edges[i+1:], edgeColumns{from: at[0], to: at[1], cost: at[2], count: len(edge.fields)}
			}
		}
	}
	first := slices.IndexFunc(edges, func(e edgeLine) bool { return len(e.fields) == 3 && isNumber(e.fields[2]) })
	columns := edgeColumns{to: 1, cost: 2, count: 3}
	if first < 0 {
		first, columns = 0, edgeColumns{to: 1, cost: -1, count: 2}
		last := edges[len(edges)-1]
		for first < len(edges)-1 && (len(edges[first].fields) != 2 || edges[first].split != last.split && edges[first].split == "words") {
			first++
		}
	}
	// What comes before is a title or a header, unless it is a road with a slip in it.
	for i, edge := range edges[:first] {
		names := edge.fields
		if columns.cost >= 0 {
			names = names[:min(2, len(names))]
		}
		if len(edge.fields) >= 2 && mentions(edges[first:], names...) && edge.split == edges[first].split ||
			slices.ContainsFunc(edge.fields[min(2, len(edge.fields)):], isNumber) && len(edge.fields) <= 4 && edge.split == edges[first].split {
			return edges[i:], columns
		}
	}
	return edges[first:], columns
}

func mentions(edges []edgeLine, names ...string) bool {
	return slices.ContainsFunc(edges, func(e edgeLine) bool {
		return slices.ContainsFunc(e.fields, func(field string) bool { return slices.Contains(names, field) })
	})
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
