package main

import (
	"errors"

	"searchlab/kernel/cell"
)

func newEngine() (cell.Engine, error) {
	return nil, errors.New("this build has no engine")
}
