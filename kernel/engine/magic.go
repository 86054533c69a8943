package engine

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/search/frontend"
)

// Magics tells what each command does. One with two percent signs applies to the rest of its cell.
var Magics = map[string]string{
	"%help":   "show this help",
	"%who":    "list the notebook's definitions",
	"%forget": "forget the names that follow, such as %forget max Pos.String",
	"%reset":  "forget all definitions and variables",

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

// takeMagics carries out the commands on a cell's first lines. It returns the rest of the cell, and their names.
func (e *Engine) takeMagics(c cell.Cell, out frontend.Frontend) (rest cell.Cell, names []string, err *cell.Error) {
	magics, code := cell.CutMagics(c.Source)
	for _, magic := range magics {
		if m := e.checkMagic(magic.Name, magic.Arguments); m.Message != "" {
			m.Place = check.Place{Cell: c, Line: magic.Line, Column: 1}
			return c, nil, check.Report([]check.Mistake{m})
		}
	}
	for _, magic := range magics {
		switch names = append(names, magic.Name); magic.Name {
		case "%help":
			printTable(out, introduction, helpRows())
		case "%who":
			printTable(out, "", e.whoRows())
		case "%forget":
			e.session.Load().Forget(magic.Arguments)
			e.machine.Release(magic.Arguments)
		case "%reset":
			e.reset()
		}
	}
	return cell.Cell{Source: code, Number: c.Number}, names, nil
}

// checkMagic returns what is wrong with a command, or a mistake with no message.
func (e *Engine) checkMagic(magic string, names []string) (m check.Mistake) {
	switch {
	case Magics[magic] == "":
		m.Message, m.Hint = "unknown command "+magic, "%help lists the commands."
		if near := check.Nearest(magic, slices.Sorted(maps.Keys(Magics))); near != "" {
			m.Hint = fmt.Sprintf("Did you mean %s?", near)
		}
	case magic != "%forget" && len(names) > 0:
		m.Message = magic + " stands on a line of its own"
	case magic == "%forget" && len(names) == 0:
		m.Message = "%forget needs a name"
	default:
		for _, name := range names {
			if e.session.Load().Def(name) == nil {
				m.Message, m.Hint = "undefined: "+name, "%who lists the definitions."
			}
		}
	}
	return m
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

// timing returns the line that %%time prints. Only a compiled cell has a time for building.
func timing(total, building time.Duration) string {
	round := func(d time.Duration) string {
		switch ms := d.Seconds() * 1000; {
		case ms < 10:
			return fmt.Sprintf("%.2f ms", ms)
		case ms < 1000:
			return fmt.Sprintf("%.0f ms", ms)
		}
		return fmt.Sprintf("%.2f s", d.Seconds())
	}
	if building == 0 {
		return fmt.Sprintf("Time: %s, interpreted", round(total))
	}
	return fmt.Sprintf("Time: %s, compiled (%s to build, %s to run)", round(total), round(building), round(total-building))
}
