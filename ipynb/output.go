package ipynb

import (
	"encoding/json"
	"strings"
)

// An Output is one stored output of a code cell.
type Output map[string]any

// Stream returns text printed to "stdout" or "stderr".
func Stream(name, text string) Output {
	return Output{"output_type": "stream", "name": name, "text": lines(text)}
}

// Display returns a display of data, given by MIME type.
func Display(data map[string]any) Output {
	stored := make(map[string]any, len(data))
	for mime, value := range data {
		stored[mime] = value
		if text, ok := value.(string); ok && (strings.HasPrefix(mime, "text/") || mime == "image/svg+xml" || mime == "application/javascript") {
			stored[mime] = lines(text)
		}
	}
	return Output{"output_type": "display_data", "data": stored, "metadata": struct{}{}}
}

// Result returns the display of a cell's last expression.
func Result(count int, data map[string]any) Output {
	o := Display(data)
	o["output_type"], o["execution_count"] = "execute_result", count
	return o
}

// Error returns the report of a cell's failure.
func Error(name, message string, traceback []string) Output {
	return Output{"output_type": "error", "ename": name, "evalue": message, "traceback": append([]string{}, traceback...)}
}

// SetOutputs stores a run of a code cell.
func (c *Cell) SetOutputs(count int, outputs []Output) {
	c.fields["execution_count"], c.fields["outputs"] = encode(count), encode(append([]Output{}, outputs...))
}

// ClearOutputs makes a code cell look as if it had never run.
func (c *Cell) ClearOutputs() {
	c.fields["execution_count"], c.fields["outputs"] = []byte("null"), []byte("[]")
}

// Shows reports whether a stored output has the MIME type.
func (c *Cell) Shows(mime string) bool {
	var outputs []struct{ Data fields }
	_ = json.Unmarshal(c.fields["outputs"], &outputs) // whatever does not fit shows nothing
	for _, o := range outputs {
		if o.Data[mime] != nil {
			return true
		}
	}
	return false
}

// Failure returns the name of the error among the cell's stored outputs, or "".
func (c *Cell) Failure() string {
	var outputs []struct{ Ename string }
	_ = json.Unmarshal(c.fields["outputs"], &outputs) // whatever does not fit names nothing
	for _, o := range outputs {
		if o.Ename != "" {
			return o.Ename
		}
	}
	return ""
}
