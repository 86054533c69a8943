package classroom

import (
	"encoding/json"
	"io"
	"slices"
	"sync"

	"searchlab/ipynb"
	"searchlab/kernel/cell"
	"searchlab/kernel/output"
	"searchlab/search/frontend"
	"searchlab/search/show"
)

// mayFailTag marks a cell whose error does not count.
const mayFailTag = "raises-exception"

// A verdict is what a checked exercise displays under [show.ExerciseMIME].
type verdict struct {
	Name   string `json:"name"`
	Status string `json:"status"` // "passed", "failed" or "unsolved"
}

// A record collects a notebook's output as a browser would show it.
type record struct {
	mu       sync.Mutex
	cells    []*cellRecord
	displays map[string][]*shown // by ID
}

// A cellRecord is the front end of one cell.
type cellRecord struct {
	*output.Batcher
	record   *record
	cell     *ipynb.Cell
	number   int
	mayFail  bool
	shown    []*shown
	erase    bool // at the next output
	verdicts []verdict
	failed   bool
}

// shown is printed text, or else a finished output, or else an erased one.
type shown struct {
	stream string
	text   []byte
	output ipynb.Output
}

func (r *record) begin(c *ipynb.Cell, number int) *cellRecord {
	out := &cellRecord{record: r, cell: c, number: number, mayFail: c.HasTag(mayFailTag)}
	out.Batcher = output.NewBatcher(out.add)
	r.cells = append(r.cells, out)
	return out
}

// verdicts returns those of all cells, in order.
func (r *record) verdicts() (all []verdict) {
	for _, c := range r.cells {
		all = append(all, c.verdicts...)
	}
	return all
}

// store puts the output into the notebook's cells.
func (r *record) store() {
	for _, c := range r.cells {
		c.Flush()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range r.cells {
		c.cell.SetOutputs(c.number, c.outputs())
	}
}

// outputs leaves out erased displays and joins the text around them, so that a
// progress line that came and went leaves no trace.
func (c *cellRecord) outputs() (outputs []ipynb.Output) {
	visible := slices.DeleteFunc(slices.Clone(c.shown), func(s *shown) bool { return s.stream == "" && s.output == nil })
	var text []byte
	for i, s := range visible {
		if s.stream == "" {
			outputs = append(outputs, s.output)
		} else if text = append(text, s.text...); i+1 == len(visible) || visible[i+1].stream != s.stream {
			outputs, text = append(outputs, ipynb.Stream(s.stream, string(text))), nil
		}
	}
	return outputs
}

// Input finds no one to ask.
func (*cellRecord) Input(string) (string, error) { return "", io.EOF }

// Display counts a verdict even if the output is cut off or erased.
func (c *cellRecord) Display(b frontend.Bundle, id string) {
	c.noteVerdict(b)
	c.Batcher.Display(b, id)
}

func (c *cellRecord) noteVerdict(b frontend.Bundle) {
	var v verdict
	if json.Unmarshal([]byte(b[show.ExerciseMIME]), &v) == nil && !c.mayFail {
		c.record.mu.Lock()
		defer c.record.mu.Unlock()
		c.verdicts = append(c.verdicts, v)
	}
}

// finish adds the cell's last expression, if it shows one.
func (c *cellRecord) finish(result frontend.Bundle) {
	c.Flush()
	if result != nil {
		c.noteVerdict(result)
		c.addOutput(ipynb.Result(c.number, output.Data(result)))
	}
}

func (c *cellRecord) fail(e *cell.Error) {
	c.failed = true
	c.addOutput(ipynb.Error(e.Name, e.Message, e.Traceback))
}

func (c *cellRecord) addOutput(o ipynb.Output) {
	c.record.mu.Lock()
	defer c.record.mu.Unlock()
	c.show(&shown{output: o})
}

func (c *cellRecord) add(p output.Piece) {
	r := c.record
	r.mu.Lock()
	defer r.mu.Unlock()
	switch p.Kind {
	case output.Clear:
		c.erase = true
	case output.Stream:
		c.show(&shown{stream: p.Name, text: p.Text})
	default:
		var display ipynb.Output
		if len(p.Bundle) > 1 || p.Bundle["text/plain"] != "" {
			display = ipynb.Display(output.Data(p.Bundle))
		}
		for _, earlier := range r.displays[p.Name] {
			earlier.output = display
		}
		if p.Kind == output.Display {
			s := &shown{output: display}
			if c.show(s); p.Name != "" {
				r.displays[p.Name] = append(r.displays[p.Name], s)
			}
		}
	}
}

func (c *cellRecord) show(s *shown) {
	if c.erase {
		c.shown, c.erase = nil, false
	}
	c.shown = append(c.shown, s)
}
