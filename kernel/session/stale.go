package session

import (
	"fmt"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
)

// Verify returns an error if c, or anything that it uses, has become invalid.
func (s *Session) Verify(c *Checked) *cell.Error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, err := s.verify(c, nil)
	return err
}

// verify also returns what the interpreter refuses in all that code. It passes over the names in skip.
func (s *Session) verify(root *Checked, skip map[string]*Checked) (refusals []check.Mistake, err *cell.Error) {
	seen := set{}
	for queue := []*Checked{root}; len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		refusals = append(refusals, c.refusals...)
		for _, name := range c.Uses {
			if seen[name] || skip[name] != nil {
				continue
			}
			seen[name] = true
			if used := s.lookup(name); used != nil {
				queue = append(queue, used)
			}
		}
		if err == nil {
			err = c.staleness()
		}
	}
	return refusals, err
}

func (c *Checked) staleness() *cell.Error {
	mistakes := c.Program.Explain(c.Def, func() []string { return nil })
	if c.Kind == check.Var {
		if len(mistakes) == 0 && check.Shape(c.Object().Type()) == c.Shape {
			return nil
		}
		return Stale(c.Def, "was made before its type changed")
	}
	if len(mistakes) == 0 {
		return nil
	}
	err := Stale(c.Def, "no longer compiles")
	err.Traceback = append(err.Traceback, check.Report(mistakes).Traceback...)
	return err
}

// Stale returns the error for using a definition that a later change has made invalid.
func Stale(def *check.Def, why string) *cell.Error {
	subject := fmt.Sprintf("%v %s", def.Kind, def.Name)
	if strings.HasPrefix(def.Name, "_") && def.Kind == check.Func {
		subject = "a function literal"
	}
	return Stalef("%s from cell %d %s: run cell %d again", subject, def.Cell, why, def.Cell)
}

// Stalef returns the error for using something invalid, with the given message.
func Stalef(format string, args ...any) *cell.Error {
	const name = "stale definition"
	message := fmt.Sprintf(format, args...)
	return &cell.Error{Name: name, Message: message, Traceback: []string{name + ": " + message}}
}
