package show

import (
	"fmt"
	"math"
	"reflect"
	"strings"

	"searchlab/search/mirror"
)

const maxRows, maxColumns = 200, 40

// A Table has a header and rows. Its cells hold text, numbers or pictures.
type Table struct {
	header  []string
	rows    [][]Picture
	omitted int
}

// NewTable returns a table with the given header, which may be empty.
func NewTable(header ...string) *Table { return &Table{header: header} }

// Add appends a row. Rows beyond the 200th are only counted.
func (t *Table) Add(cells ...any) {
	if len(t.rows) == maxRows {
		t.omitted++
		return
	}
	var row []Picture
	for i, cell := range cells {
		if i == maxColumns {
			row = append(row, Text(fmt.Sprintf("… %s more", grouped(len(cells)-i))))
			break
		}
		p := Draw(cell).small()
		if v := mirror.Of(cell); p.kind == textKind && isNumber(v) && !printsItself(cell) {
			p.text = tableNumber(v)
		}
		if p.kind == textKind {
			p.text = clip(p.text, 300)
		}
		row = append(row, p)
	}
	t.rows = append(t.rows, row)
}

// tableNumber groups the digits of a long whole number, and rounds a fraction to six digits.
func tableNumber(v mirror.Value) string {
	switch n := number(v); {
	case v.Data.CanFloat():
		return decimal(n)
	case math.Abs(n) >= 10_000: // a year stays as it is
		return groupDigits(scalar(v.Data))
	}
	return scalar(v.Data)
}

// TableOf returns a table with a row for each element of a slice or entry of a
// map. The fields of a struct and the elements of an inner slice are its columns.
func TableOf(x any) *Table {
	t, v := NewTable(), indirect(mirror.Of(x))
	switch {
	case v.Kind() == reflect.Map:
		t.header = []string{"key", "value"}
		for _, e := range firstEntries(v, maxRows) {
			t.Add(e.key.Interface(), e.elem.Interface())
		}
	case isList(v):
		for i := range min(v.Data.Len(), maxRows) {
			t.addParts(v.Index(i))
		}
	default:
		panic(misuse("TableOf needs an array, a slice or a map, not %s", typeName(v)))
	}
	t.omitted = v.Data.Len() - len(t.rows)
	return t
}

func (t *Table) addParts(item mirror.Value) {
	var cells []any
	switch v := indirect(item); {
	case v.Kind() == reflect.Struct:
		t.header = nil
		for i := range v.Data.NumField() {
			t.header, cells = append(t.header, v.Type.Field(i).Name), append(cells, v.Field(i).Interface())
		}
	case isList(v):
		for _, cell := range listed(v) {
			cells = append(cells, cell.Interface())
		}
	default:
		cells = []any{item.Interface()}
	}
	t.Add(cells...)
}

// Draw returns a picture of the table as it is now.
func (t Table) Draw() Picture {
	var h strings.Builder
	h.WriteString(`<table ` + noMath + ` style="margin:0;border-collapse:collapse;table-layout:auto;font-size:13px">`)
	numeric := t.numericColumns()
	writeRow := func(tag, border string, n int, content func(col int) string) {
		fmt.Fprintf(&h, `<tr style="background:transparent;border-bottom:%s">`, border)
		for col := range n {
			align := "left"
			if numeric[col] {
				align = "right"
			}
			fmt.Fprintf(&h, `<%s style="padding:4px 12px;white-space:pre-wrap;text-align:%s">%s</%[1]s>`, tag, align, content(col))
		}
		h.WriteString("</tr>")
	}
	if len(t.header) > 0 {
		writeRow("th", "2px solid rgba(128,128,128,0.7)", len(t.header), func(col int) string { return escape(t.header[col]) })
	}
	for i, row := range t.rows {
		if h.Len() > budget*3/4 {
			t.rows, t.omitted = t.rows[:i], t.omitted+len(t.rows)-i
			break
		}
		writeRow("td", "1px solid rgba(128,128,128,0.25)", len(row), func(col int) string {
			if row[col].kind == textKind {
				return escape(row[col].text)
			}
			return row[col].HTML()
		})
	}
	p := Picture{kind: widgetKind, source: h.String() + "</table>", text: t.text(numeric), alt: "a table"}
	if t.omitted > 0 {
		return p.Caption("… and %s more rows", grouped(t.omitted))
	}
	return p
}

// String returns the table as plain text.
func (t Table) String() string { return t.Draw().String() }

// numericColumns finds the columns in which most cells begin like a number.
func (t Table) numericColumns() map[int]bool {
	votes, numeric := map[int]int{}, map[int]bool{}
	for _, row := range t.rows {
		for col, cell := range row {
			if digits := strings.TrimLeft(cell.text, "+-−<>≤≥~≈ "); digits != "" && '0' <= digits[0] && digits[0] <= '9' {
				votes[col] += 2
			}
			votes[col]--
			numeric[col] = votes[col] >= 0
		}
	}
	return numeric
}

func (t Table) text(numeric map[int]bool) string {
	var rows [][]string
	if len(t.header) > 0 {
		rows = append(rows, t.header)
	}
	for _, row := range t.rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, clip(strings.ReplaceAll(cell.String(), "\n", " / "), 60))
		}
		rows = append(rows, cells)
	}
	widths := map[int]int{}
	for _, row := range rows {
		for col, cell := range row {
			widths[col] = max(widths[col], length(cell))
		}
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		for col, cell := range row {
			if numeric[col] {
				lines[i] += fmt.Sprintf("%*s  ", widths[col], cell)
			} else {
				lines[i] += fmt.Sprintf("%-*s  ", widths[col], cell)
			}
		}
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n")
}
