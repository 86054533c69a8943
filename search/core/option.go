package core

import (
	"fmt"
	"slices"
	"strings"
)

// An Option is one named setting of a search.
type Option struct {
	Name  string
	Value any
}

// Lookup returns the value of the last option with the given name, or nil.
func Lookup(options []Option, name string) any {
	for _, option := range slices.Backward(options) {
		if option.Name == name {
			return option.Value
		}
	}
	return nil
}

func setting[T any](options []Option, name string, otherwise T) T {
	if value, ok := Lookup(options, name).(T); ok {
		return value
	}
	return otherwise
}

// Misuse returns the error that a search panics with when it is called wrongly.
func Misuse(format string, args ...any) error {
	return fmt.Errorf("search: "+format, args...)
}

// ReadsOriginal is the error for a function of a board that ignores its parameter.
func ReadsOriginal(function string) error {
	return Misuse("%s does not look at the board that it is given. The search works on a copy of Board, "+
		"so the functions must use their parameter, and not the variable that holds the original", function)
}

// NeedFunctions panics with the first of some names, set apart by spaces, whose
// function is not present.
func NeedFunctions(owner, names string, present ...bool) {
	if i := slices.Index(present, false); i >= 0 {
		panic(Misuse("the %s has no %s function", owner, strings.Fields(names)[i]))
	}
}
