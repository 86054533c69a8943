//go:build unix

package worker

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the worker a process group, so that Jupyter's signals pass it by and kill reaches its children.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
