// Package sync is the interpreter's version of the standard one's generic code.
package sync

func OnceValue[T any](f func() T) func() T {
	var value T
	compute := OnceFunc(func() { value = f() })
	return func() T {
		compute()
		return value
	}
}

func OnceValues[T1, T2 any](f func() (T1, T2)) func() (T1, T2) {
	var first T1
	var second T2
	compute := OnceFunc(func() { first, second = f() })
	return func() (T1, T2) {
		compute()
		return first, second
	}
}
