package child

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"time"
)

// Generated code writes these, since the user may have redefined any, int and string.
type (
	// List is a list of values.
	List = []any
	// Numbers is a list of numbers.
	Numbers = []int
	// Texts is a list of strings.
	Texts = []string
)

// ErrSample helps to make a sample of a type that wraps errors.
var ErrSample = errors.New("sample")

// PointerTo returns a nil pointer to the type of a sample.
func PointerTo(sample any) any {
	return reflect.Zero(reflect.PointerTo(reflect.TypeOf(sample))).Interface()
}

// GiveBack ends the cell so that the interpreter runs it, for the reason given.
func GiveBack(reason string) { halt(Ending{Stranded: reason}) }

// Exit stands in for os.Exit.
func Exit(status int) { halt(Ending{Cause: Exited, Message: strconv.Itoa(status)}) }

// Sleep stands in for time.Sleep.
func Sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-over:
		runtime.Goexit()
	}
}

// Open stands in for os.Open.
func Open(name string) (*os.File, error) {
	requireRegular(name)
	return os.Open(name)
}

// ReadFile stands in for os.ReadFile.
func ReadFile(name string) ([]byte, error) {
	requireRegular(name)
	return os.ReadFile(name)
}

func requireRegular(name string) {
	if reason := ReadOnce(name); reason != "" {
		GiveBack(reason)
	}
}

// ReadOnce returns a clause that names the file if it is a pipe, a device or the
// like, which cannot be read twice. Otherwise it returns "".
func ReadOnce(name string) string {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return "it reads " + name
	}
	return ""
}

// Affordable returns count, unless that many elements are more than the cell may have.
func Affordable(count, size int) int {
	if count > 1<<20 {
		afford(count, size)
	}
	return count
}

func afford(count, size int) {
	const addressSpace = 1 << 48 // beyond it, make panics
	if bytes := float64(count) * float64(size); bytes > float64(limits.Memory) && bytes <= addressSpace {
		stop(Ending{Cause: TooLarge, Message: strconv.Itoa(int(bytes / (1 << 20)))})
	}
}

// Go is the body of a goroutine that the cell starts.
func Go(f func()) {
	defer guard()
	if runtime.NumGoroutine() > limits.Goroutines {
		end(Ending{Cause: Crowded})
	}
	if !ended.Load() {
		f()
	}
}

// Guarded returns f for a library that runs it as a goroutine.
func Guarded(f func()) func() { return func() { Go(f) } }

// ThenPoll returns a wait that does not return once the cell is over.
func ThenPoll(wait func()) func() {
	return func() {
		wait()
		Poll()
	}
}

// Builtinprint stands in for the builtin print.
func Builtinprint(a ...any) { builtin(a, "", "") }

// Builtinprintln stands in for the builtin println.
func Builtinprintln(a ...any) { builtin(a, " ", "\n") }

func builtin(values []any, between, after string) {
	var text []byte
	for i, x := range values {
		if i > 0 {
			text = append(text, between...)
		}
		switch v := reflect.ValueOf(x); {
		case v.Kind() == reflect.Bool:
			text = strconv.AppendBool(text, v.Bool())
		case v.Kind() == reflect.String:
			text = append(text, v.String()...)
		case v.CanInt():
			text = strconv.AppendInt(text, v.Int(), 10)
		case v.CanUint():
			text = strconv.AppendUint(text, v.Uint(), 10)
		case v.CanFloat():
			text = strconv.AppendFloat(text, v.Float(), 'g', -1, v.Type().Bits())
		default:
			GiveBack("it passes more than numbers and text to the builtin print")
		}
	}
	_, _ = Stderr.Write(append(text, after...))
}

// A Logger stands in for the functions of package log, which few cells need to link.
type Logger struct {
	Output func(depth int, message string) error
}

func (l Logger) print(message string) { _ = l.Output(0, message) }
func (l Logger) fatal(message string) { l.print(message); Exit(1) }
func (l Logger) panic(message string) { l.print(message); panic(message) }

func (l Logger) Print(a ...any)                 { l.print(fmt.Sprint(a...)) }
func (l Logger) Println(a ...any)               { l.print(fmt.Sprintln(a...)) }
func (l Logger) Printf(format string, a ...any) { l.print(fmt.Sprintf(format, a...)) }
func (l Logger) Fatal(a ...any)                 { l.fatal(fmt.Sprint(a...)) }
func (l Logger) Fatalln(a ...any)               { l.fatal(fmt.Sprintln(a...)) }
func (l Logger) Fatalf(format string, a ...any) { l.fatal(fmt.Sprintf(format, a...)) }
func (l Logger) Panic(a ...any)                 { l.panic(fmt.Sprint(a...)) }
func (l Logger) Panicln(a ...any)               { l.panic(fmt.Sprintln(a...)) }
func (l Logger) Panicf(format string, a ...any) { l.panic(fmt.Sprintf(format, a...)) }
