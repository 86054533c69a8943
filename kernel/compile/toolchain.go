// Package compile runs a cell as a compiled program: it decides whether the cell
// can be, writes the program, builds it with the Go toolchain, and runs it as a
// child process.
package compile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// A toolchain is an installed Go of the release that built the kernel. Another
// release may lay out the library's values differently.
type toolchain struct {
	goCommand   string
	env         []string // for the go command and its tools
	version     string
	experiments string
	root        string
	tools       string // the folder of the compiler and linker
}

// plainEnv keeps the user's settings for other projects out of a build.
var plainEnv = []string{
	"CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GOPROXY=off", "GO111MODULE=on",
	"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH, "GOAMD64=v1", "GOARM64=v8.0", "GOFIPS140=off",
}

func findToolchain(ctx context.Context) (*toolchain, error) {
	command, err := exec.LookPath("go")
	if err != nil {
		return nil, errors.New("there is no go command on the PATH")
	}
	own, _, _ := strings.Cut(runtime.Version(), " ")
	local, err := askToolchain(ctx, command, "local")
	if err != nil || version.Lang(local.version) == version.Lang(own) {
		return local, err
	}
	// An older go command may have downloaded the release that built the kernel.
	if t, err := askToolchain(ctx, command, own); err == nil && t.version == own {
		return t, nil
	}
	return nil, fmt.Errorf("%s is %s, and the kernel needs %s", command, local.version, version.Lang(own))
}

func askToolchain(ctx context.Context, command, release string) (*toolchain, error) {
	t := &toolchain{goCommand: command, env: append(append(os.Environ(), plainEnv...), "GOTOOLCHAIN="+release)}
	cmd := t.command(ctx, "env", "GOVERSION", "GOEXPERIMENT", "GOROOT", "GOTOOLDIR")
	out, err := output(cmd)
	if err != nil {
		return nil, fmt.Errorf("%s does not work: %w", command, err)
	}
	lines := strings.Split(strings.TrimSpace(out), "\n")
	if len(lines) != 4 {
		return nil, fmt.Errorf("%s does not say which release it is", command)
	}
	t.version, _, _ = strings.Cut(lines[0], " ")
	t.experiments, t.root, t.tools = lines[1], lines[2], lines[3]
	t.env = append(t.env, "GOEXPERIMENT="+t.experiments)
	return t, nil
}

func (t *toolchain) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, t.goCommand, args...)
	cmd.Env = t.env
	return cmd
}

// output runs a tool. A failure's error is what the tool printed.
func output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, time.Second
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = detached(0)
	}
	if err := cmd.Run(); err != nil {
		if said := strings.TrimSpace(stderr.String() + stdout.String()); said != "" {
			return "", errors.New(said)
		}
		return "", err
	}
	return stdout.String(), nil
}
