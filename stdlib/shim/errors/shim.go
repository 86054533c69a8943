// Package errors is the interpreter's version of the standard one's generic code.
package errors

func AsType[E error](err error) (E, bool) {
	var found, zero E
	if As(err, &found) {
		return found, true
	}
	return zero, false
}
