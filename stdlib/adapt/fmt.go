package adapt

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"

	"searchlab/search/mirror"
)

func fmtAdapters() table {
	return table{
		"Append":   appendPrint,
		"Appendln": appendPrintln,
		"Appendf":  appendPrintf,
		"Errorf":   errorf,
		"Sprint":   func(a ...any) string { return string(appendPrint(nil, a...)) },
		"Sprintln": func(a ...any) string { return string(appendPrintln(nil, a...)) },
		"Sprintf":  Sprintf,
		"Print":    func(a ...any) (int, error) { return open(stdout).Write(appendPrint(nil, a...)) },
		"Println":  func(a ...any) (int, error) { return open(stdout).Write(appendPrintln(nil, a...)) },
		"Printf":   func(f string, a ...any) (int, error) { return open(stdout).Write(appendPrintf(nil, f, a...)) },
		"Fprint":   func(w io.Writer, a ...any) (int, error) { return w.Write(appendPrint(nil, a...)) },
		"Fprintln": func(w io.Writer, a ...any) (int, error) { return w.Write(appendPrintln(nil, a...)) },
		"Fprintf":  func(w io.Writer, f string, a ...any) (int, error) { return w.Write(appendPrintf(nil, f, a...)) },

		"Scan":    func(a ...any) (int, error) { return fmt.Fscan(open(stdin), scanTargets(a)...) },
		"Scanln":  func(a ...any) (int, error) { return fmt.Fscanln(open(stdin), scanTargets(a)...) },
		"Scanf":   func(f string, a ...any) (int, error) { return fmt.Fscanf(open(stdin), f, scanTargets(a)...) },
		"Sscan":   func(s string, a ...any) (int, error) { return fmt.Sscan(s, scanTargets(a)...) },
		"Sscanln": func(s string, a ...any) (int, error) { return fmt.Sscanln(s, scanTargets(a)...) },
		"Sscanf":  func(s, f string, a ...any) (int, error) { return fmt.Sscanf(s, f, scanTargets(a)...) },
		"Fscan":   func(r io.Reader, a ...any) (int, error) { return fmt.Fscan(r, scanTargets(a)...) },
		"Fscanln": func(r io.Reader, a ...any) (int, error) { return fmt.Fscanln(r, scanTargets(a)...) },
		"Fscanf":  func(r io.Reader, f string, a ...any) (int, error) { return fmt.Fscanf(r, f, scanTargets(a)...) },
	}
}

// Format prints v as fmt would print a compiled value of its declared type.
// It is the Format method of a [mirror.Object].
func Format(f fmt.State, verb rune, v mirror.Value) {
	p := printer{directive: directiveOf(f, verb)}
	p.value(v, place{})
	_, _ = f.Write(p.out) // a State is a buffer
}

// Sprintf is fmt.Sprintf for arguments that may be or hold objects.
func Sprintf(format string, args ...any) string { return string(appendPrintf(nil, format, args...)) }

func allPlain(args []any) bool {
	return !slices.ContainsFunc(args, func(x any) bool { return !isPlain(x) })
}

func appendPrint(b []byte, args ...any) []byte {
	if allPlain(args) {
		return fmt.Append(b, args...)
	}
	p := printer{out: b, directive: plainV}
	for i, arg := range args {
		if i > 0 && mirror.Of(arg).Kind() != reflect.String && mirror.Of(args[i-1]).Kind() != reflect.String {
			p.write(" ")
		}
		p.argument(arg)
	}
	return p.out
}

func appendPrintln(b []byte, args ...any) []byte {
	if allPlain(args) {
		return fmt.Appendln(b, args...)
	}
	p := printer{out: b, directive: plainV}
	for i, arg := range args {
		if i > 0 {
			p.write(" ")
		}
		p.argument(arg)
	}
	return append(p.out, '\n')
}

func appendPrintf(b []byte, format string, args ...any) []byte {
	if allPlain(args) {
		return fmt.Appendf(b, format, args...)
	}
	f := formatter{printer: printer{out: b}, format: format, args: args}
	f.run()
	return f.out
}

func errorf(format string, args ...any) error {
	if allPlain(args) {
		return fmt.Errorf(format, args...)
	}
	f := formatter{format: format, args: args, wraps: true}
	f.run()
	if len(f.wrapped) == 0 {
		return errors.New(string(f.out))
	}
	var wrapped []error
	for i, arg := range args {
		if !slices.Contains(f.wrapped, i) {
			continue
		}
		if err, ok := mirror.As[error](arg); ok {
			wrapped = append(wrapped, err)
		}
	}
	// Fill in one of fmt's own errors, which is what %T should name.
	var err error
	if len(f.wrapped) > 1 {
		err = fmt.Errorf("%w%w", io.EOF, io.EOF)
		mirror.Of(err).Elem().Field(1).Data.Set(reflect.ValueOf(wrapped))
	} else {
		err = fmt.Errorf("%w", io.EOF)
		mirror.Of(err).Elem().Field(1).Hold(append(wrapped, nil)[0])
	}
	mirror.Of(err).Elem().Field(0).Data.SetString(string(f.out))
	return err
}

func scanTargets(args []any) []any {
	targets := make([]any, len(args))
	for i, arg := range args {
		if scanner, ok := mirror.As[fmt.Scanner](arg); ok {
			targets[i] = scanner
		} else {
			targets[i] = storage(arg)
		}
	}
	return targets
}
