package worker

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the worker a process group, so that Ctrl-C passes it by.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

func kill(p *os.Process) { _ = p.Kill() }
