package kernel

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"time"

	"searchlab/kernel/output"
	"searchlab/kernel/wire"
)

// stdinPatience is how long a client may take to connect its stdin socket.
const stdinPatience = 2 * time.Second

// A cellFrontend sends one cell's output under that cell's request, even
// after the cell has ended, so a goroutine's output stays where it started.
type cellFrontend struct {
	*output.Batcher
	kernel             *Kernel
	request            *wire.Message
	running            context.Context
	silent, allowStdin bool
}

func (k *Kernel) newFrontend(running context.Context, request *wire.Message, r executeRequest) *cellFrontend {
	f := &cellFrontend{kernel: k, request: request.WithoutContent(), running: running, silent: r.Silent, allowStdin: r.AllowStdin}
	f.Batcher = output.NewBatcher(f.publishPiece)
	return f
}

func (f *cellFrontend) publish(msgType string, content object) {
	if !f.silent {
		f.kernel.server.Publish(f.request, msgType, content)
	}
}

func (f *cellFrontend) publishPiece(p output.Piece) {
	switch p.Kind {
	case output.Stream:
		f.publish(string(p.Kind), object{"name": p.Name, "text": string(p.Text)})
	case output.Clear:
		f.publish(string(p.Kind), object{"wait": true})
	default:
		transient := object{}
		if p.Name != "" {
			transient["display_id"] = p.Name
		}
		f.publish(string(p.Kind), object{"data": output.Data(p.Bundle), "metadata": object{}, "transient": transient})
	}
}

// Input asks the client that sent the cell. It returns io.EOF if that client cannot
// answer, and context.Canceled once the cell is interrupted or over.
func (f *cellFrontend) Input(prompt string) (string, error) {
	f.kernel.asking.Lock()
	defer f.kernel.asking.Unlock()
	if !f.allowStdin || f.running.Err() != nil {
		return "", cmp.Or(f.running.Err(), io.EOF)
	}
	f.Flush()
	server := f.kernel.server
	for len(server.Stdin) > 0 {
		<-server.Stdin // an answer to a question that was interrupted
	}
	question := object{"prompt": prompt, "password": false}
	for start := time.Now(); !server.Ask(f.request, "input_request", question); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > stdinPatience || f.running.Err() != nil {
			return "", cmp.Or(f.running.Err(), io.EOF)
		}
	}
	for {
		select {
		case <-f.running.Done():
			return "", f.running.Err()
		case m := <-server.Stdin:
			var reply struct{ Value string }
			if m.Type != "input_reply" || json.Unmarshal(m.Content, &reply) != nil {
				continue
			}
			if reply.Value == "\x04" { // Ctrl-D in a console
				return "", io.EOF
			}
			return reply.Value, nil
		}
	}
}
