// Package ipynb reads and writes notebook files of format 4, in Jupyter's own
// layout. Whatever it does not change, known or not, is written back as it was.
package ipynb

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

type fields = map[string]json.RawMessage

// A Notebook is the content of an .ipynb file.
type Notebook struct {
	Cells []*Cell
	// Language is the language of its kernel, in lower case, if the file says.
	Language string

	fields fields
}

// A Cell is one cell of a notebook.
type Cell struct {
	fields   fields
	kind     string
	id       string
	source   string
	metadata struct {
		Tags    []string `json:"tags"`
		Grading struct {
			Solution bool `json:"solution"`
		} `json:"nbgrader"`
	}
}

// Code returns a code cell that belongs to no notebook.
func Code(source string, tags ...string) *Cell {
	c := &Cell{fields: fields{}, kind: "code", source: source}
	c.metadata.Tags = tags
	return c
}

// Parse reads a notebook.
func Parse(data []byte) (*Notebook, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if !utf8.Valid(data) {
		return nil, errors.New("not a notebook: it is not UTF-8 text")
	}
	var file struct {
		Format   int      `json:"nbformat"`
		Cells    []fields `json:"cells"`
		Metadata struct {
			Kernel   struct{ Language string } `json:"kernelspec"`
			Language struct{ Name string }     `json:"language_info"`
		} `json:"metadata"`
	}
	nb := &Notebook{}
	if err := json.Unmarshal(data, &nb.fields); err != nil {
		return nil, fmt.Errorf("not a notebook: %w", err)
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("not a notebook: %w", err)
	}
	switch {
	case file.Format == 0 || file.Format == 4 && file.Cells == nil:
		return nil, errors.New("not a notebook: it lacks nbformat or cells")
	case file.Format != 4:
		return nil, fmt.Errorf("notebook format %d: open and save it in JupyterLab to get format 4", file.Format)
	}
	nb.Language = strings.ToLower(cmp.Or(file.Metadata.Kernel.Language, file.Metadata.Language.Name))
	for i, f := range file.Cells {
		c, err := parseCell(f)
		if err != nil {
			return nil, fmt.Errorf("cell %d is damaged: %w", i+1, err)
		}
		nb.Cells = append(nb.Cells, c)
	}
	return nb, nil
}

func parseCell(f fields) (*Cell, error) {
	c := &Cell{fields: f}
	var source []string
	if json.Unmarshal(f["cell_type"], &c.kind) != nil {
		return nil, errors.New("it has no cell_type")
	}
	if json.Unmarshal(f["source"], &source) == nil {
		c.source = strings.Join(source, "")
	} else if json.Unmarshal(f["source"], &c.source) != nil {
		return nil, errors.New("its source is not text")
	}
	_ = json.Unmarshal(f["id"], &c.id) // older files have none
	if f["metadata"] != nil {
		return c, json.Unmarshal(f["metadata"], &c.metadata)
	}
	return c, nil
}

// Bytes returns the file's content.
func (nb *Notebook) Bytes() []byte {
	file := maps.Clone(nb.fields)
	cells := make([]fields, len(nb.Cells))
	for i, c := range nb.Cells {
		cells[i] = c.fields
	}
	file["cells"] = encode(cells)
	return encode(file)
}

// SetDefault adds a key to the notebook's metadata, unless it is there.
func (nb *Notebook) SetDefault(key string, value any) {
	var metadata fields
	if json.Unmarshal(nb.fields["metadata"], &metadata) != nil || metadata == nil {
		metadata = fields{}
	}
	if metadata[key] == nil {
		metadata[key] = encode(value)
		nb.fields["metadata"] = encode(metadata)
	}
}

// ID returns the name that the cell keeps when it is edited or moved, or "" if it has none.
func (c *Cell) ID() string { return c.id }

// IsCode reports whether it is a code cell.
func (c *Cell) IsCode() bool { return c.kind == "code" }

// IsRunnable reports whether running the notebook runs this cell.
func (c *Cell) IsRunnable() bool {
	return c.IsCode() && strings.TrimSpace(c.source) != "" && !c.HasTag("skip-execution")
}

// IsAnswer reports whether nbgrader marks the cell as one that the student fills in.
func (c *Cell) IsAnswer() bool { return c.metadata.Grading.Solution }

// HasTag reports whether the cell has the tag.
func (c *Cell) HasTag(tag string) bool { return slices.Contains(c.metadata.Tags, tag) }

// Source returns the cell's text.
func (c *Cell) Source() string { return c.source }

// SetSource replaces the cell's text.
func (c *Cell) SetSource(source string) {
	c.source, c.fields["source"] = source, encode(lines(source))
}

// DropAttachments removes the attachments for whose names drop returns true.
func (c *Cell) DropAttachments(drop func(name string) bool) {
	var attachments fields
	if json.Unmarshal(c.fields["attachments"], &attachments) == nil && len(attachments) > 0 {
		maps.DeleteFunc(attachments, func(name string, _ json.RawMessage) bool { return drop(name) })
		c.fields["attachments"] = encode(attachments)
	}
}

// lines splits a text as Jupyter does, to keep diffs readable.
func lines(text string) []string { return slices.AppendSeq([]string{}, strings.Lines(text)) }

func encode(v any) []byte {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", " ")
	if err := enc.Encode(v); err != nil {
		panic(fmt.Errorf("ipynb: a value is not JSON: %w", err))
	}
	return buf.Bytes()
}
