package puzzles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// edgeColumns holds the places of a road's parts among a line's fields.
type edgeColumns struct {
	from, to, cost, count int
	named                 bool // whether a header names them
	decimalComma          bool // whether some cost has one, so that a point may set off thousands
}

var columnNames = [3]string{
	" from source start origin src node1 city1 z od odkud odkiaľ skąd von quelle origen desde départ откуда ",
	" to target end destination dest dst node2 city2 do kam cíl dokąd nach ziel destino hasta arrivée куда ",
	" cost weight distance length km time cena vzdálenost délka váha ",
}

func beginsWithOneOf(words, field string) bool {
	word, _, _ := strings.Cut(strings.ToLower(field), " ")
	return word != "" && strings.Contains(words, " "+word+" ")
}

func (e edgeLine) namesColumn() bool {
	return beginsWithOneOf(strings.Join(columnNames[:], ""), e.field(0))
}

// belowHeader drops the title and the header, and tells which column is which.
func belowHeader(edges []edgeLine) ([]edgeLine, edgeColumns) {
	if len(edges) == 0 {
		return nil, edgeColumns{}
	}
	for i, edge := range edges[:min(5, len(edges))] {
		var at [3]int
		for part, words := range columnNames {
			at[part] = slices.IndexFunc(edge.fields, func(field string) bool { return beginsWithOneOf(words, field) })
		}
		// "start end" could be a road too, but then its places would come up again.
		named := at[0] >= 0 && at[1] >= 0 && !slices.ContainsFunc(edge.fields, isNumber)
		if named && !mentions(edges[i+1:], edge.fields[at[0]], edge.fields[at[1]]) && i+1 < len(edges) {
			if at[2] < 0 && len(edge.fields) == 3 && isNumber(edges[i+1].field(3-at[0]-at[1])) {
				at[2] = 3 - at[0] - at[1]
			}
			if at[2] >= 0 || len(edge.fields) == 2 {
				return edges[i+1:], edgeColumns{named: true, from: at[0], to: at[1], cost: at[2], count: len(edge.fields)}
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

// withoutIndex drops a first column that only numbers the lines, as pandas saves one.
func withoutIndex(edges []edgeLine) []edgeLine {
	top := slices.IndexFunc(edges, func(e edgeLine) bool { return isNumber(e.field(0)) })
	if top < 0 || top > 3 || countsFrom(len(edges)-top, func(i int) string { return edges[top+i].field(0) }) < 0 {
		return edges
	}
	first, header := edges[top], edges[max(0, top-1)]
	switch width := len(first.fields); {
	case first.split != "cells" || width < 3 || width > 4:
		return edges
	case header.split == "cells" && header.indented > first.indented && len(header.fields) == width-1:
	case isNumber(first.fields[1]) || isNumber(first.fields[2]) || header.namesColumn():
		return edges
	case top > 0 && len(header.fields) == width:
		top--
	}
	for i := top; i < len(edges); i++ {
		edges[i].fields = edges[i].fields[1:]
	}
	return edges
}

// isCounts tells whether a line could give the numbers of places and of roads below it.
func isCounts(line edgeLine, below []edgeLine) bool {
	fields := line.fields
	if len(fields) == 3 && fields[0] == fields[1] { // as in a Matrix Market file
		fields = fields[1:]
	}
	count, err := strconv.Atoi(line.field(0))
	if err != nil || len(fields) != 2 || line.split == "" || fields[1] != strconv.Itoa(len(below)) {
		return false
	}
	places := map[string]bool{}
	for _, e := range below {
		for _, name := range e.fields[:min(2, len(e.fields))] {
			if n, _ := strconv.Atoi(name); n > count {
				return false
			}
			places[name] = true
		}
	}
	return len(places) > 0 && len(places) <= count
}

// withoutCounts drops such a line, if it cannot be a road like the others.
func withoutCounts(edges []edgeLine) ([]edgeLine, error) {
	for i := 0; i < min(3, len(edges)-1); i++ {
		line, below := edges[i], edges[i+1:]
		switch {
		case !isCounts(line, below):
		case len(line.fields) != len(below[0].fields) || !slices.ContainsFunc(below, func(e edgeLine) bool { return isNumber(e.field(0)) || isNumber(e.field(1)) }):
			return below, nil
		default:
			return nil, line.doubt("the numbers of places and roads")
		}
		if (line.namesColumn() || slices.ContainsFunc(line.fields, isNumber)) && len(line.fields) == len(below[0].fields) || mentions(below, line.fields...) {
			break
		}
	}
	return edges, nil
}

// mayBeHeader tells whether a road's places come up nowhere else, and are named unlike all others.
func mayBeHeader(line edgeLine, below []edgeLine) bool {
	if len(below) == 0 || len(line.fields) != 2 || line.split == "" || mentions(below, line.fields...) {
		return false
	}
	from := []rune(line.fields[0])
	stem := string(from[:max(0, len(from)-1)])
	return slices.ContainsFunc([]func(name string) bool{
		func(name string) bool { return len(stem) > 2 && strings.HasPrefix(name, stem) },
		func(name string) bool { return !isNumber(name) },
		func(name string) bool { return len([]rune(name)) > 2 },
		func(name string) bool { return !strings.ContainsFunc(name, unicode.IsUpper) },
		func(name string) bool { return len(name) > 1 && !strings.ContainsFunc(name, unicode.IsLower) },
	}, func(trait func(string) bool) bool {
		return trait(line.fields[0]) && trait(line.fields[1]) &&
			!slices.ContainsFunc(below, func(e edgeLine) bool { return slices.ContainsFunc(e.fields, trait) })
	})
}

func (e edgeLine) doubt(other string) error {
	return fmt.Errorf("line %d may be a road or %s; put # before it, or write a road as %s - %s", e.number, other, e.fields[0], strings.Join(e.fields[1:], " "))
}
