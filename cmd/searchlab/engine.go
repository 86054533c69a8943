package main

import (
	"time"

	"searchlab/kernel/assist"
	"searchlab/kernel/cell"
	"searchlab/kernel/engine"
	"searchlab/stdlib"
)

func newEngine() (cell.Engine, error) {
	runner, err := engine.New(engine.Options{})
	if err != nil {
		return nil, err
	}
	// Nearly every notebook uses the library, and reading it takes longer than a first cell should.
	// Jupyter's clients pause for 200 ms after they connect, which leaves time for it.
	time.AfterFunc(100*time.Millisecond, func() { _, _ = stdlib.Import("searchlab/search/puzzles") })
	return struct {
		cell.Runner
		cell.Assistant
	}{runner, assist.Assistant{Definitions: runner.Definitions, Magics: engine.Magics}}, nil
}
