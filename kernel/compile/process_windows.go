package compile

import (
	"os"
	"os/exec"
	"syscall"
)

// detached keeps the console's signals, which are meant for the kernel, from a process.
func detached(int) *syscall.SysProcAttr {
	const createNoWindow = 0x08000000
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP | createNoWindow}
}

// janitorCommand waits for the end of its input and removes dir, trying again
// while a program in it still runs.
func janitorCommand(dir string) *exec.Cmd {
	cmd := exec.Command("powershell", "-NoProfile", "-NonInteractive", "-Command",
		`$null = [Console]::In.ReadToEnd(); foreach ($try in 1..60) {`+
			` Remove-Item -LiteralPath $env:SCRATCH -Recurse -Force -ErrorAction SilentlyContinue;`+
			` if (-not (Test-Path -LiteralPath $env:SCRATCH)) { break }; Start-Sleep 1 }`)
	cmd.Env = append(os.Environ(), "SCRATCH="+dir)
	return cmd
}
