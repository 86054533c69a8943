package ipynb

import "encoding/json"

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
