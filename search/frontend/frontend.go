// Package frontend connects the library to whoever is watching: a notebook,
// or by default a terminal.
package frontend

import (
	"io"
	"sync/atomic"
)

// A Bundle holds one output in several forms, by MIME type. It always has
// "text/plain". Binary forms such as "image/png" are in base64.
type Bundle map[string]string

// A Frontend shows output and asks for input. It is safe for concurrent use.
type Frontend interface {
	Stdout() io.Writer
	Stderr() io.Writer
	// Display adds an output. One with a non-empty id can be updated.
	Display(b Bundle, id string)
	// Update replaces the outputs that have the given id.
	Update(b Bundle, id string)
	// Input asks for one line, and returns it without its line ending.
	Input(prompt string) (string, error)
}

// A Host is a program that runs the library on a user's behalf, as a kernel does.
type Host interface {
	// Frontend returns the front end of the calling goroutine.
	Frontend() Frontend
	// Poll ends the calling goroutine by runtime.Goexit if its work was interrupted.
	Poll()
}

var host atomic.Pointer[Host]

// SetHost makes h answer [Current] and [Poll] from now on.
func SetHost(h Host) { host.Store(&h) }

// Current returns the front end in use.
func Current() Frontend {
	if h := host.Load(); h != nil {
		return (*h).Frontend()
	}
	return Terminal
}

// Poll lets the host interrupt a long computation: it may end the calling
// goroutine, running its deferred calls. Call it about once a millisecond.
func Poll() {
	if h := host.Load(); h != nil {
		(*h).Poll()
	}
}
