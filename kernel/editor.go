package kernel

import (
	"unicode/utf8"

	"searchlab/kernel/output"
)

// A question is an editor's request about code. The protocol counts the cursor in code points.
type question struct {
	Code   string `json:"code"`
	Cursor *int   `json:"cursor_pos"`
}

// offset returns the cursor in bytes.
func (q question) offset() int {
	if q.Cursor != nil {
		passed := 0
		for offset := range q.Code {
			if passed >= *q.Cursor {
				return offset
			}
			passed++
		}
	}
	return len(q.Code)
}

// position returns a byte offset in code points.
func (q question) position(offset int) int {
	return utf8.RuneCountInString(q.Code[:min(max(offset, 0), len(q.Code))])
}

func (k *Kernel) complete(q question) object {
	matches, startOffset, endOffset := k.engine.Complete(q.Code, q.offset())
	start, end := q.position(startOffset), q.position(endOffset)
	// JupyterLab reads its icons and signatures from here.
	type detail struct {
		Text      string `json:"text"`
		Type      string `json:"type"`
		Signature string `json:"signature"`
		Start     int    `json:"start"`
		End       int    `json:"end"`
	}
	texts, details := make([]string, len(matches)), make([]detail, len(matches))
	for i, m := range matches {
		texts[i], details[i] = m.Text, detail{m.Text, m.Kind, m.Signature, start, end}
	}
	return object{"matches": texts, "cursor_start": start, "cursor_end": end, "metadata": object{"_jupyter_types_experimental": details}}
}

func (k *Kernel) inspect(q question) object {
	help := k.engine.Inspect(q.Code, q.offset())
	return object{"found": help != nil, "data": output.Data(help), "metadata": object{}}
}

func (k *Kernel) isComplete(q question) object {
	status, indent := k.engine.IsComplete(q.Code)
	if status == "incomplete" {
		return object{"status": status, "indent": indent}
	}
	return object{"status": status}
}
