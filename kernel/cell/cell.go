// Package cell holds what the stages of a cell's way say to each other: the
// cell, its errors, and the answers to an editor's questions.
package cell

import (
	"context"

	"searchlab/search/frontend"
)

// A Cell is one piece of code to run.
type Cell struct {
	Source string
	// Number is the execution count by which messages name the cell.
	Number int
}

// An Error is a failure as the user reads it.
type Error struct {
	// Name is the kind of failure, such as "compile error", "panic" or "interrupted".
	Name string
	// Message is one line.
	Message string
	// Traceback is the whole report, line by line, including the message.
	Traceback []string
}

func (e *Error) Error() string { return e.Name + ": " + e.Message }

// A Runner runs the cells of one notebook, one at a time.
type Runner interface {
	// Execute runs a cell and returns its last expression, or nil if it shows none.
	// Cancelling ctx before it returns interrupts the cell. Goroutines that the
	// cell started may write to out later. A failure is an *Error.
	Execute(ctx context.Context, c Cell, out frontend.Frontend) (frontend.Bundle, error)
	// Close releases processes and files.
	Close() error
}

// An Assistant answers an editor's questions. Offsets count bytes.
// Its methods may be called while a cell runs.
type Assistant interface {
	// Complete returns what may replace source[start:end].
	Complete(source string, cursor int) (matches []Match, start, end int)
	// Inspect describes the name at the cursor, or returns nil.
	Inspect(source string, cursor int) frontend.Bundle
	// IsComplete returns "complete", "invalid", or "incomplete" with the next line's indent.
	IsComplete(source string) (status, indent string)
}

// A Match is one completion.
type Match struct {
	Text      string
	Kind      string // "function", "variable", "type", "constant", "module", "property" or "keyword"
	Signature string
}
