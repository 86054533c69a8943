package rt

import (
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MakeSlice is make for a slice.
func MakeSlice(t reflect.Type, length, capacity int) reflect.Value {
	const addressSpace = 1 << 48
	impossible := func(n int) bool { return n < 0 || float64(n)*float64(t.Elem().Size()) > addressSpace }
	switch {
	case impossible(length):
		panicf("makeslice: len out of range")
	case impossible(capacity) || capacity < length:
		panicf("makeslice: cap out of range")
	}
	affordable(capacity, int(t.Elem().Size()))
	return reflect.MakeSlice(t, length, capacity)
}

// MakeMap is make for a map.
func MakeMap(t reflect.Type, size int) reflect.Value {
	const largestHint = 1 << 20 // a larger map grows as it fills, under the memory watch
	return reflect.MakeMapWithSize(t, min(max(size, 0), largestHint))
}

// MakeChan is make for a channel.
func MakeChan(t reflect.Type, size int) reflect.Value {
	if size < 0 {
		Panic(runtimeError("makechan: size out of range"))
	}
	affordable(size, int(t.Elem().Size()))
	return Reinterpret(reflect.MakeChan(reflect.ChanOf(reflect.BothDir, t.Elem()), size), t)
}

// ArrayPointer converts a slice to a pointer of type t to its first elements.
func ArrayPointer(slice reflect.Value, t reflect.Type) reflect.Value {
	if n := t.Elem().Len(); slice.Len() < n {
		panicf("cannot convert slice with length %d to array or pointer to array with length %d", slice.Len(), n)
	}
	return Reinterpret(reflect.ValueOf(slice.UnsafePointer()), t)
}

// elements returns a slice, or the bytes of a string, as a slice like the given one.
func elements(v, like reflect.Value) reflect.Value {
	if v.Kind() == reflect.String {
		v = reflect.ValueOf([]byte(v.String()))
	}
	return Reinterpret(v, like.Type())
}

// CopyElements is the builtin copy.
func CopyElements(to, from reflect.Value) int { return reflect.Copy(to, elements(from, to)) }

// AppendElements is append(to, more...).
func AppendElements(to, more reflect.Value) reflect.Value {
	affordable(to.Len()+more.Len(), int(to.Type().Elem().Size()))
	return reflect.AppendSlice(to, elements(more, to))
}

// Cast converts between numbers of different kinds, or between strings, runes and bytes.
func Cast(v reflect.Value, to reflect.Type) reflect.Value {
	plain := func(t reflect.Type) reflect.Type { // reflect refuses slices of named bytes and runes
		if t.Kind() == reflect.Slice {
			return reflect.SliceOf(basics[t.Elem().Kind()])
		}
		return t
	}
	switch {
	case to.Kind() == reflect.Float32 && v.CanInt(): // reflect would round twice
		return reflect.ValueOf(float32(v.Int()))
	case to.Kind() == reflect.Float32 && v.CanUint():
		return reflect.ValueOf(float32(v.Uint()))
	}
	return Reinterpret(v, plain(v.Type())).Convert(plain(to))
}

// NextRune decodes the rune at offset i, and returns the offset after it.
func NextRune(s string, i int) (rune, int) {
	r, size := utf8.DecodeRuneInString(s[i:])
	return r, i + size
}

// Print is the builtin print, or println. Cells show it as standard error.
func Print(values []reflect.Value, line bool) {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = printWord(v)
	}
	text := strings.Join(words, "")
	if line {
		text = strings.Join(words, " ") + "\n"
	}
	_, _ = io.WriteString(current().run.out.Stderr(), text)
}

func printWord(v reflect.Value) string {
	switch {
	case v.Kind() == reflect.Bool:
		return strconv.FormatBool(v.Bool())
	case v.Kind() == reflect.String:
		return v.String()
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanComplex():
		return strconv.FormatComplex(v.Complex(), 'g', -1, v.Type().Bits())
	case v.Kind() == reflect.Slice:
		return fmt.Sprintf("[%d/%d]%#x", v.Len(), v.Cap(), v.Pointer())
	case v.Kind() == reflect.Interface:
		words := Reinterpret(v, reflect.TypeFor[[2]uintptr]())
		return fmt.Sprintf("(%#x,%#x)", words.Index(0).Uint(), words.Index(1).Uint())
	}
	return fmt.Sprintf("%#x", v.Pointer())
}
