package compile

import (
	"errors"
	"io"
	"os"
	"os/exec"
)

// A scratch is a private temporary folder that never outlives this process. A
// killed process cannot tidy up, so a janitor process does: it wakes when the pipe
// from this one closes, and also ends the tools that were started through adopt.
type scratch struct {
	dir     string
	janitor *exec.Cmd
	leash   io.Closer
}

func newScratch() (*scratch, error) {
	dir, err := os.MkdirTemp("", "searchlab-")
	if err != nil {
		return nil, err
	}
	s := &scratch{dir: dir, janitor: janitorCommand(dir)}
	s.janitor.SysProcAttr = detached(0)
	if s.leash, err = s.janitor.StdinPipe(); err == nil {
		err = s.janitor.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(dir))
	}
	return s, nil
}

func (s *scratch) adopt(cmd *exec.Cmd) *exec.Cmd {
	cmd.SysProcAttr = detached(s.janitor.Process.Pid)
	return cmd
}

func (s *scratch) Close() error {
	_ = s.leash.Close() // the janitor may have been killed
	_ = s.janitor.Wait()
	return os.RemoveAll(s.dir)
}
