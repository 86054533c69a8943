package main

import (
	"fmt"
	"os"
	"slices"

	"searchlab/classroom"
	"searchlab/kernel/export"
)

// fatalFailures end only a cell in a notebook, but would end or hang a program.
var fatalFailures = []string{"interrupted", "exit", "stack overflow", "out of memory", "fatal error"}

func exportCommand(in *invocation) error {
	operands := in.parse(2, 2)
	notebook, _, err := classroom.Read(operands[0])
	if err != nil {
		return fmt.Errorf("%s: %w", operands[0], err)
	}
	var cells []export.Cell
	for _, c := range notebook.Cells {
		if c.IsRunnable() {
			cells = append(cells, export.Cell{Source: c.Source(), Fatal: slices.Contains(fatalFailures, c.Failure())})
		}
	}
	notes, err := export.Module(operands[1], cells)
	if err != nil {
		return err
	}
	for _, note := range notes {
		fmt.Fprintln(os.Stderr, note)
	}
	fmt.Printf("The module is in %s. Run it there with: go run .\n", operands[1])
	return nil
}
