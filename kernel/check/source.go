package check

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"sync"

	"searchlab/kernel/cell"
	"searchlab/stdlib"
)

// Fset holds the positions of all cells, and of the library.
var Fset = stdlib.Fset

// cells maps each file parsed from a cell to that cell.
var cells sync.Map // *token.File → cell.Cell

// parseFile parses text, whose lines and columns are those of c, between a prefix and a suffix.
func parseFile(c cell.Cell, prefix, text, suffix string) (*ast.File, error) {
	source := fmt.Sprintf("package main;%s\n/*line :1:1*/%s%s", prefix, text, suffix)
	file, err := parser.ParseFile(Fset, fmt.Sprint("cell ", c.Number), source, parser.SkipObjectResolution|parser.ParseComments)
	cells.Store(Fset.File(file.FileStart), c)
	return file, err
}

// forget releases the positions of a parsed file.
func forget(file *ast.File) {
	f := Fset.File(file.FileStart)
	cells.Delete(f)
	Fset.RemoveFile(f)
}

// A Place is a position in a cell. Its line and byte column count from 1.
type Place struct {
	Cell         cell.Cell
	Line, Column int
}

// PlaceOf returns the place of pos, or false if pos is not in a cell.
func PlaceOf(pos token.Pos) (Place, bool) {
	c, ok := cells.Load(Fset.File(pos))
	if !ok {
		return Place{}, false
	}
	p := Fset.Position(pos)
	return placeIn(c.(cell.Cell), p), true
}

// placeIn moves a position that lies beyond the cell's text to the end of the text.
func placeIn(c cell.Cell, p token.Position) Place {
	lines := strings.Split(strings.TrimRight(c.Source, " \t\r\n"), "\n")
	if p.Line > len(lines) {
		return Place{c, len(lines), len(lines[len(lines)-1]) + 1}
	}
	return Place{c, max(p.Line, 1), max(p.Column, 1)}
}

func (p Place) String() string { return fmt.Sprintf("cell %d, line %d", p.Cell.Number, p.Line) }

// Text returns the line of the cell that holds p.
func (p Place) Text() string {
	return strings.TrimRight(strings.Split(p.Cell.Source, "\n")[p.Line-1], "\r")
}

// Excerpt returns the line, and under it a caret at the column.
func (p Place) Excerpt() []string {
	const indent, tab = "    ", "    "
	text := p.Text()
	before := strings.ReplaceAll(text[:min(p.Column-1, len(text))], "\t", tab)
	return []string{
		indent + strings.ReplaceAll(text, "\t", tab),
		indent + strings.Repeat(" ", len([]rune(before))) + "^",
	}
}

// A Mistake is something wrong at a place in a cell.
type Mistake struct {
	Place   Place
	Message string
	Hint    string
}

// Lines returns the mistake as the user reads it.
func (m Mistake) Lines() []string {
	lines := append([]string{fmt.Sprintf("%v:%d: %s", m.Place, m.Place.Column, m.Message)}, m.Place.Excerpt()...)
	if m.Hint != "" {
		lines = append(lines, m.Hint)
	}
	return lines
}

// Report returns the error of a cell that does not compile.
func Report(mistakes []Mistake) *cell.Error {
	const shown = 10
	summary, _, _ := strings.Cut(mistakes[0].Message, "\n")
	err := &cell.Error{Name: "compile error", Message: summary}
	for _, m := range mistakes[:min(len(mistakes), shown)] {
		err.Traceback = append(err.Traceback, m.Lines()...)
	}
	if len(mistakes) > shown {
		err.Traceback = append(err.Traceback, fmt.Sprintf("and %d more", len(mistakes)-shown))
	}
	return err
}
