package search

import (
	"fmt"
	"strings"

	"searchlab/search/core"
	"searchlab/search/show"
)

// A HeuristicCheck is the verdict on a heuristic, with an example of each fault.
// From its [core.Audit] it has the fields Admissible, Consistent, Sampled,
// Accuracy and others.
type HeuristicCheck[S any] struct {
	core.Audit
	// Overestimate leads to a goal from a state whose estimate is too high.
	Overestimate []S
	// Inconsistency holds the ends of a step over which the estimate falls by
	// more than the step costs.
	Inconsistency []S
	// Space is what was searched, if it has a way of its own to be drawn.
	Space Space[S]
}

// CheckHeuristic compares h with the true cost from each state to a goal. A
// space of more than 300,000 states is sampled; [MaxNodes] sets that number.
func CheckHeuristic[S any](space Space[S], h func(S) float64, options ...Option) HeuristicCheck[S] {
	audit, overestimate, inconsistency := prepare("CheckHeuristic", space, h, options).Informed().Audit()
	return HeuristicCheck[S]{*audit, overestimate.([]S), inconsistency.([]S), drawable(space)}
}

func (c HeuristicCheck[S]) example() []S {
	if c.Admissible {
		return c.Inconsistency
	}
	return c.Overestimate
}

func (c HeuristicCheck[S]) String() string {
	text := c.Verdict()
	if example := c.example(); example != nil {
		text += fmt.Sprintf("\n%s\n%s", show.Label(example), c.Fault())
	}
	return strings.TrimSpace(text + "\n" + c.Remarks())
}

// Draw shows the verdict, and the states that prove a fault.
func (c HeuristicCheck[S]) Draw() show.Picture {
	var example show.Picture
	if states := c.example(); states != nil {
		example = drawPath(c.Space, states)
	}
	return core.Report(c.Verdict(), example, c.Fault(), c.Remarks())
}
