package errors

import "errors"

var As = errors.As
