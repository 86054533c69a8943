package cell

import "errors"

// AsError returns err as the user reads it, or nil if err is nil.
func AsError(err error) *Error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{Name: "error", Message: err.Error(), Traceback: []string{err.Error()}}
}
