package interpret

import (
	"bytes"
	"io"
	"reflect"
	"strings"

	"github.com/traefik/yaegi/interp"

	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
)

// install lowers a unit, loads it, gives its functions their code, and returns its entry.
func (m *Machine) install(lowered func() (*lower.Unit, error)) (entry reflect.Value, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = internalError(p)
		}
	}()
	unit, err := lowered()
	if err != nil {
		return entry, err
	}
	yaegi := interp.New(interp.Options{Stdin: strings.NewReader(""), Stdout: io.Discard, Stderr: unwinder(unit.Frames)})
	if err = yaegi.Use(interp.Exports{"host/host": unit.Symbols}); err == nil {
		_, err = yaegi.Eval(unit.Text)
	}
	if err != nil {
		return entry, internalError(err)
	}
	code := yaegi.Symbols("unit")["unit"]
	for name, ref := range unit.Functions {
		if name != unit.Entry {
			m.Function(ref).link(code[name])
		}
	}
	return code[unit.Entry], nil
}

// An unwinder is yaegi's standard error. For each function that a panic leaves,
// yaegi writes a line such as "1:2: panic: unit.Fn3(...)" there.
type unwinder map[string]*rt.Frame

func (u unwinder) Write(line []byte) (int, error) {
	_, name, _ := bytes.Cut(line, []byte("panic: unit."))
	if end := bytes.IndexAny(name, ".("); end >= 0 {
		rt.Unwound(u[string(name[:end])])
	}
	return len(line), nil
}
