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

// takeMagics carries out the commands on a cell's first lines, and blanks them.
// It returns those that apply to the cell.
func (e *Engine) takeMagics(c cell.Cell, out frontend.Frontend) (rest cell.Cell, magics []string, err *cell.Error) {
	lines := strings.Split(c.Source, "\n")
	var names []string
	for i, line := range lines {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "//") {
			continue
		}
		if !strings.HasPrefix(line, "%") {
			break
		}
		line, _, _ = strings.Cut(line, "//")
		words := strings.Fields(line)
		if m := e.checkMagic(words[0], words[1:]); m.Message != "" {
			m.Place = check.Place{Cell: c, Line: i + 1, Column: 1}
			return c, nil, check.Report([]check.Mistake{m})
		}
		magics, names, lines[i] = append(magics, words[0]), append(names, words[1:]...), ""
	}
	for _, magic := range magics {
		switch magic {
		case "%help":
			printTable(out, introduction, helpRows())
		case "%who":
			printTable(out, "", e.whoRows())
		case "%forget":
			e.session.Load().Forget(names)
			e.machine.Release(names)
		case "%reset":
			e.reset()
		}
	}
	c.Source = strings.Join(lines, "\n")
	return c, magics, nil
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
