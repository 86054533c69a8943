// Package wire carries signed Jupyter messages over the kernel's five ZeroMQ sockets.
//
// It uses zmq4 for the handshake and the framing, under sockets of its own:
// those of zmq4 let one silent or stalled peer block the others, allocate
// whatever length a peer declares, and drop queued messages when they close.
package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"strconv"
)

// A Connection is the content of a connection file: where a kernel listens, and how it signs.
type Connection struct {
	Transport   string `json:"transport"`
	IP          string `json:"ip"`
	ShellPort   int    `json:"shell_port"`
	ControlPort int    `json:"control_port"`
	StdinPort   int    `json:"stdin_port"`
	IOPubPort   int    `json:"iopub_port"`
	BeatPort    int    `json:"hb_port"`
	Scheme      string `json:"signature_scheme"`
	Key         string `json:"key"`
	CurveKey    string `json:"curve_secretkey,omitempty"`
}

// ReadConnection reads a connection file.
func ReadConnection(path string) (Connection, error) {
	c := Connection{Transport: "tcp", IP: "127.0.0.1", Scheme: "hmac-sha256"}
	data, err := os.ReadFile(path)
	if err != nil {
		return c, err
	}
	if err := json.Unmarshal(data, &c); err != nil {
		return c, fmt.Errorf("%s is not a connection file: %w", path, err)
	}
	if c.CurveKey != "" {
		return c, fmt.Errorf("%s asks for CurveZMQ encryption, which searchlab lacks; use the ipc transport instead", path)
	}
	return c, nil
}

// Endpoint returns the network and the address of one of the ports, as package net names them.
func (c Connection) Endpoint(port int) (network, address string) {
	if c.Transport == "ipc" {
		return "unix", c.IP + "-" + strconv.Itoa(port)
	}
	host := c.IP
	if host == "*" {
		host = ""
	}
	return "tcp", net.JoinHostPort(host, strconv.Itoa(port))
}

func (c Connection) listen(name string, port int) (net.Listener, error) {
	if c.Transport != "tcp" && c.Transport != "ipc" {
		return nil, fmt.Errorf("unknown transport %q: want tcp or ipc", c.Transport)
	}
	if port <= 0 {
		return nil, fmt.Errorf("the connection file has no %s_port", name)
	}
	network, address := c.Endpoint(port)
	if network == "unix" {
		if err := removeStale(address); err != nil {
			return nil, err
		}
	}
	return net.Listen(network, address)
}

// removeStale removes the socket file that a killed kernel left behind.
func removeStale(path string) error {
	if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSocket == 0 {
		return nil
	}
	if conn, err := net.Dial("unix", path); err == nil {
		return errors.Join(fmt.Errorf("another kernel listens on %s", path), conn.Close())
	}
	return os.Remove(path)
}
