package main

import (
	"searchlab/kernel/assist"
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
	}{runner, assist.Assistant{Definitions: runner.Definitions, Magics: engine.Magics}}, nil
}
