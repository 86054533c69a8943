// Package output keeps a cell's output within what a browser and the Jupyter
// server can take: it batches it, and cuts it off with a notice.
package output

import (
	"encoding/json"
	"strings"

	"searchlab/search/frontend"
)

// ClearType is the MIME type of a display that erases the cell's output.
const ClearType = "application/vnd.searchlab.clear"

// A Kind is the name of a piece of output in the Jupyter protocol.
type Kind string

// The kinds of output.
const (
	Stream  Kind = "stream"
	Display Kind = "display_data"
	Update  Kind = "update_display_data"
	Clear   Kind = "clear_output"
)

// A Piece is one message of output.
type Piece struct {
	Kind Kind
	// Name is "stdout" or "stderr" for a stream, and otherwise the display's ID, if any.
	Name   string
	Text   []byte
	Bundle frontend.Bundle
}

// Data returns a bundle as Jupyter stores and sends it: JSON types as values, the others as strings.
func Data(b frontend.Bundle) map[string]any {
	data := make(map[string]any, len(b))
	for mime, text := range b {
		data[mime] = text
		if (mime == "application/json" || strings.HasSuffix(mime, "+json")) && json.Valid([]byte(text)) {
			data[mime] = json.RawMessage(strings.ToValidUTF8(text, "\uFFFD"))
		}
	}
	return data
}

func size(b frontend.Bundle) (n int) {
	for _, text := range b {
		n += len(text)
	}
	return n
}
