package engine

import (
	"fmt"
	"strings"

	"searchlab/kernel/cell"
	"searchlab/kernel/check"
	"searchlab/kernel/rt"
)

// interrupted returns the failure of a cell that the user stopped.
func interrupted() *rt.Failure {
	return &rt.Failure{Name: "interrupted", Message: "the cell was stopped"}
}

// outOfMemory returns the failure of a cell whose data outgrew [memoryLimit].
func outOfMemory() *rt.Failure {
	return &rt.Failure{Name: "out of memory", Message: fmt.Sprintf("the cell was stopped when its data passed %d MB", memoryLimit()>>20)}
}

// report returns a failure as the user reads it: the message, and the lines of
// the cells that led there, innermost first.
func report(f *rt.Failure) *cell.Error {
	const shown = 8
	summary, _, _ := strings.Cut(f.Message, "\n")
	err := &cell.Error{Name: f.Name, Message: summary}
	err.Traceback = append(strings.Split(f.Name+": "+f.Message, "\n"), f.Details...)
	for i, frame := range f.Frames {
		place, ok := check.PlaceOf(frame.Pos)
		switch {
		case !ok:
		case i < shown || i == len(f.Frames)-1:
			where := place.String()
			if frame.Function != "" {
				where += ", in " + frame.Function
			}
			err.Traceback = append(err.Traceback, where, "    "+strings.TrimSpace(place.Text()))
		case i == shown:
			err.Traceback = append(err.Traceback, "…")
		}
	}
	return err
}
