package core

import (
	"fmt"
	"math"
	"slices"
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

// NeedFunctions panics with the name of the first function that is not present.
func NeedFunctions(names []string, present ...bool) {
	if i := slices.Index(present, false); i >= 0 {
		panic(Misuse("the problem has no %s function", names[i]))
	}
}

// ValidCost tells whether a step may cost so much.
func ValidCost(cost float64) bool { return cost >= 0 && cost <= math.MaxFloat64 }

// BadCost returns the error for a cost that is not valid.
func BadCost(from, to any, cost float64) error {
	return Misuse("the step from %v to %v costs %v; a cost must be finite and not negative", from, to, cost)
}
