package main

import (
	"searchlab/kernel/cell"
	"searchlab/kernel/engine"
)

func newEngine() (cell.Engine, error) {
	runner, err := engine.New(engine.Options{})
	if err != nil {
		return nil, err
	}
	return struct {
		cell.Runner
		cell.Assistant
	}{runner, nil}, nil
}
