//go:build unix

package compile

import (
	"os/exec"
	"syscall"
)

// detached puts a process in the group of leader, or for 0 in its own, so that
// signals meant for the kernel miss it.
func detached(leader int) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pgid: leader}
}

// janitorCommand waits for the end of its input, ends its process group, and
// removes dir. A dying compiler may write one more file, hence the second try.
func janitorCommand(dir string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", `trap '' TERM HUP; read _; kill 0; rm -rf "$1" || { sleep 1; rm -rf "$1"; }`, "sh", dir)
	cmd.Env = []string{"PATH=/usr/bin:/bin:/run/current-system/sw/bin"}
	return cmd
}
