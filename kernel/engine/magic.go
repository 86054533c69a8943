package engine

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/search/frontend"
)

// Magics tells what each command does. One with two percent signs applies to the rest of its cell.
var Magics = map[string]string{
	"%help":  "show this help",
	"%who":   "list the notebook's definitions",
	"%reset": "forget all definitions and variables",

	"%%time":      "time this cell, and name the engine that ran it",
	"%%compile":   "compile this cell, however light it is",
	"%%interpret": "interpret this cell, however heavy it is",
}

const introduction = `A cell holds Go: imports, declarations and statements, in any order.
Its last expression is displayed. Definitions and variables stay for later cells.
The packages search, puzzles, games, show and the standard library need no import.
Tab completes a name, and Shift-Tab shows its documentation.

    search.DFS(puzzles.Queens(8))

`

// takeMagics carries out the commands on a cell's first lines, and blanks them.
// It returns those that apply to the cell.
func (e *Engine) takeMagics(c cell.Cell, out frontend.Frontend) (rest cell.Cell, magics []string, err *cell.Error) {
	lines := strings.Split(c.Source, "\n")
	for i, line := range lines {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "//") {
			continue
		}
		if !strings.HasPrefix(line, "%") {
			break
		}
		if Magics[line] == "" {
			m := check.Mistake{Place: check.Place{Cell: c, Line: i + 1, Column: 1}, Message: "unknown command " + line, Hint: "%help lists the commands."}
			if near := check.Nearest(line, slices.Sorted(maps.Keys(Magics))); near != "" {
				m.Hint = fmt.Sprintf("Did you mean %s?", near)
			}
			return c, nil, check.Report([]check.Mistake{m})
		}
		magics, lines[i] = append(magics, line), ""
	}
	for _, magic := range magics {
		switch magic {
		case "%help":
			printTable(out, introduction, helpRows())
		case "%who":
			printTable(out, "", e.whoRows())
		case "%reset":
			e.reset()
		}
	}
	c.Source = strings.Join(lines, "\n")
	return c, magics, nil
}

func printTable(out frontend.Frontend, heading string, rows []string) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, strings.Join(rows, "\n"))
	_ = table.Flush()
	_, _ = fmt.Fprint(out.Stdout(), heading, text.String())
}

func helpRows() (rows []string) {
	for _, name := range slices.Sorted(maps.Keys(Magics)) {
		rows = append(rows, name+"\t"+Magics[name])
	}
	return rows
}

func (e *Engine) whoRows() (rows []string) {
	s := e.session.Load()
	short := func(pkg *types.Package) string { return strings.TrimPrefix(pkg.Name(), check.MainPath) }
	for _, def := range s.Defs() {
		c := s.Lookup(def.Name)
		if c == nil {
			continue
		}
		about := "stale: run its cell again"
		if s.Verify(c) == nil {
			t := c.Object().Type()
			if def.Kind == check.Type {
				t = t.Underlying()
			}
			about = types.TypeString(t, short)
		}
		rows = append(rows, fmt.Sprintf("%s\t%v\tcell %d\t%s", def.Name, def.Kind, def.Cell, about))
	}
	if rows == nil {
		return []string{"Nothing is defined yet."}
	}
	return rows
}
