// Package unique is the interpreter's version of the standard one.
package unique

import "searchlab/stdlib/native"

type Handle[T comparable] struct{ value *T }

func Make[T comparable](value T) Handle[T] {
	return Handle[T]{native.Intern([1]T{value}, &value).(*T)} // the array tells T from the dynamic type
}

func (h Handle[T]) Value() T { return *h.value }
