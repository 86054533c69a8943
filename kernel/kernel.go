// Package kernel speaks the Jupyter messaging protocol on behalf of an engine that runs cells.
package kernel

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"runtime"
	"strings"
	"sync"
	"time"

	"searchlab/kernel/cell"
	"searchlab/kernel/wire"
)

// An object is a message's content.
type object = map[string]any

// A Kernel serves one notebook.
type Kernel struct {
	server  *wire.Server
	engine  cell.Engine
	version string
	stop    context.CancelFunc

	// Only the shell's goroutine uses these.
	count   int
	history history
	queue   queue

	mu         sync.Mutex
	cancelCell context.CancelFunc
	asking     sync.Mutex // held while a question is open on stdin
}

// Listen opens a kernel's sockets. The kernel owns the engine from then on.
func Listen(c wire.Connection, engine cell.Engine, version string) (*Kernel, error) {
	server, err := wire.Listen(c)
	if err != nil {
		return nil, errors.Join(err, engine.Close())
	}
	return &Kernel{server: server, engine: engine, version: version, queue: queue{shell: server.Shell}, cancelCell: func() {}}, nil
}

// Serve answers requests until one asks for a shutdown or ctx ends. Then it closes the engine and the sockets.
func (k *Kernel) Serve(ctx context.Context) error {
	ctx, k.stop = context.WithCancel(ctx)
	defer k.stop()
	k.publishStatus(nil, "starting")
	shellDone := make(chan struct{})
	go func() {
		defer close(shellDone)
		k.serveShell(ctx)
	}()
	for ctx.Err() == nil {
		select {
		case request := <-k.server.Control:
			k.handle(request, k.answerControl)
		case <-ctx.Done():
		}
	}
	// The running cell has been interrupted. Its reply should leave before the sockets close.
	select {
	case <-shellDone:
	case <-time.After(time.Second):
	}
	return errors.Join(k.engine.Close(), k.server.Close())
}

// Interrupt ends the running cell, if there is one.
func (k *Kernel) Interrupt() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.cancelCell()
}

func (k *Kernel) serveShell(ctx context.Context) {
	for {
		request, aborted := k.queue.next(ctx)
		if ctx.Err() != nil {
			return
		}
		// An interrupt counts from before the client can see "busy".
		running, cancel := context.WithCancel(ctx)
		k.mu.Lock()
		k.cancelCell = cancel
		k.mu.Unlock()
		k.handle(request, func(r *wire.Message) (object, error) {
			if aborted {
				return object{"status": "aborted"}, nil
			}
			return k.answerShell(running, r)
		})
		cancel()
	}
}

// handle sends a request's reply, if it has one, between "busy" and "idle".
func (k *Kernel) handle(request *wire.Message, answer func(*wire.Message) (object, error)) {
	k.publishStatus(request, "busy")
	reply, err := answer(request)
	if err != nil {
		reply = errorReply(&cell.Error{Name: "bad request", Message: err.Error(), Traceback: []string{err.Error()}})
	}
	if reply != nil {
		if reply["status"] == nil {
			reply["status"] = "ok"
		}
		if request.Type == "execute_request" && reply["status"] != "aborted" {
			reply["execution_count"] = k.count
		}
		k.server.Reply(request, strings.TrimSuffix(request.Type, "_request")+"_reply", reply)
	}
	k.publishStatus(request, "idle")
	if request.Type == "shutdown_request" && err == nil {
		k.stop()
	}
}

func (k *Kernel) answerShell(ctx context.Context, request *wire.Message) (object, error) {
	switch request.Type {
	case "execute_request":
		return k.execute(ctx, request)
	case "complete_request":
		return with(request, k.complete)
	case "inspect_request":
		return with(request, k.inspect)
	case "is_complete_request":
		return with(request, k.isComplete)
	case "history_request":
		return with(request, k.history.answer)
	case "comm_info_request":
		return object{"comms": object{}}, nil
	case "comm_open": // there are no targets, and the protocol wants an unknown one closed
		var open struct {
			ID string `json:"comm_id"`
		}
		if json.Unmarshal(request.Content, &open) == nil {
			k.server.Publish(request, "comm_close", object{"comm_id": open.ID, "data": object{}})
		}
		return nil, nil
	case "comm_msg", "comm_close":
		return nil, nil
	}
	return k.answerControl(request) // older clients send these on shell
}

func (k *Kernel) answerControl(request *wire.Message) (object, error) {
	switch request.Type {
	case "kernel_info_request":
		return k.info(), nil
	case "interrupt_request":
		k.Interrupt()
		return object{}, nil
	case "shutdown_request":
		return with(request, func(r struct{ Restart bool }) object { return object{"restart": r.Restart} })
	}
	log.Printf("ignored a message of type %q", request.Type)
	return nil, nil
}

// with calls answer on a request's content.
func with[Content any](request *wire.Message, answer func(Content) object) (object, error) {
	var content Content
	if err := json.Unmarshal(request.Content, &content); err != nil {
		return nil, err
	}
	return answer(content), nil
}

func (k *Kernel) publishStatus(parent *wire.Message, state string) {
	k.server.Publish(parent, "status", struct {
		State string `json:"execution_state"`
	}{state})
}

func (k *Kernel) info() object {
	return object{
		"protocol_version":       wire.ProtocolVersion,
		"implementation":         "searchlab",
		"implementation_version": k.version,
		"language_info":          LanguageInfo(),
		"banner":                 "searchlab " + k.version + ": state-space search in Go. Run %help to begin.",
		"debugger":               false,
		"help_links": []object{
			{"text": "A Tour of Go", "url": "https://go.dev/tour/"},
			{"text": "Go standard library", "url": "https://pkg.go.dev/std"},
		},
	}
}

// LanguageInfo returns what editors and converters need to treat cells as Go.
func LanguageInfo() map[string]any {
	return object{
		"name":            "go",
		"version":         strings.TrimPrefix(runtime.Version(), "go"),
		"mimetype":        "text/x-go",
		"file_extension":  ".go",
		"pygments_lexer":  "go",
		"codemirror_mode": "go",
	}
}
