package compile

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"searchlab/kernel/carry"
	"searchlab/kernel/compile/child"
	"searchlab/kernel/lower"
	"searchlab/kernel/rt"
	"searchlab/search/frontend"
	"searchlab/search/mirror"
)

// An Outcome is how a compiled cell ended.
type Outcome struct {
	lower.Outcome
	Cause   child.Cause
	Message string
	// Frames lists the user's functions that were running, innermost first.
	Frames []rt.Frame
	// Unchanged tells that the variables did not come back, so no step counts as done.
	Unchanged bool
}

// Run runs the program's executable on the notebook's variables. After an error
// they are unchanged, and the interpreter must run the cell; the error is a
// clause that says why.
func (p *Program) Run(ctx context.Context, executable string, limits child.Limits, out frontend.Frontend) (Outcome, error) {
	var values []mirror.Value
	var unset []int
	for i, v := range p.cell.variables {
		if values = append(values, v.value); v.setAfter > 0 {
			unset = append(unset, i)
		}
	}
	exchange := carry.NewExchange(carry.NewGraph(p.pins...), values, (*names)(p))
	variables, err := exchange.Pack(unset)
	if err != nil {
		return Outcome{}, fmt.Errorf("a variable holds %w", err)
	}
	ending, err := run(ctx, executable, limits, variables, out)
	if err != nil && ctx.Err() == nil {
		return Outcome{}, fmt.Errorf("its program did not start: %w", err)
	} else if err != nil {
		ending.Cause = child.Interrupted
	}
	if len(ending.Variables) > 0 {
		if err := exchange.Unpack(ending.Variables); err != nil {
			ending.Variables, ending.Stranded = nil, child.Keeps(err)
		}
	}
	if ending.Stranded != "" && ending.Cause != child.Interrupted {
		return Outcome{}, errors.New(ending.Stranded)
	}
	o := Outcome{Cause: ending.Cause, Message: ending.Message, Frames: p.frames(ending), Unchanged: len(ending.Variables) == 0}
	if !o.Unchanged {
		o.Done = ending.Progress
	}
	if o.Cause == child.Finished && o.Done == len(p.cell.plan.Steps) {
		o.Results = p.cell.shown()
	}
	return o, nil
}

// shown returns the values of the last expression, less the nil error of a call.
func (c *Cell) shown() (values []any) {
	for _, v := range c.results {
		values = append(values, v.value.Interface())
	}
	if last := len(values) - 1; last >= 0 && values[last] == nil && c.plan.ResultEndsInError() {
		return values[:last]
	}
	return values
}

// frames turns the child's calls into the user's. After endless recursion, the
// function that was called most comes first.
func (p *Program) frames(ending child.Ending) (frames []rt.Frame) {
	calls := ending.Stack
	if ending.Cause == child.TooDeep {
		counts := map[string]int{}
		for _, call := range calls {
			counts[call.Function] += call.Count
		}
		slices.SortStableFunc(calls, func(a, b child.Call) int { return counts[b.Function] - counts[a.Function] })
	}
	seen := map[string]bool{}
	for i, call := range calls {
		file, err := strconv.Atoi(strings.TrimPrefix(path.Base(call.File), filePrefix))
		wraps := i+1 < len(calls) && calls[i+1].Function == childPath+".Go"
		function := rangeBody.ReplaceAllString(call.Function, "")
		if err != nil || wraps || seen[function] {
			continue
		}
		seen[function] = true
		frames = append(frames, rt.Frame{Function: userName(function), Pos: lineEnd(p.files[file], call.Line)})
	}
	return frames
}

// lineEnd returns the last position of a line. Its first may lie before the cell's text.
func lineEnd(file *token.File, line int) token.Pos {
	if line >= file.LineCount() {
		return file.Pos(file.Size())
	}
	return file.LineStart(line+1) - 1
}

var (
	rangeBody  = regexp.MustCompile(`-range\d+|\.(deferwrap|gowrap)\d+$`)
	literal    = regexp.MustCompile(`\.func\d+(\.\d+)*$|^` + literalPrefix)
	decoration = strings.NewReplacer("[...]", "", "(*", "", ")", "", userMain, "main", cellFunction, "")
)

// userName returns a function's name as the interpreter reports it.
func userName(symbol string) string {
	name := strings.TrimPrefix(symbol, "main.")
	if literal.MatchString(name) {
		return lower.LiteralName
	}
	return decoration.Replace(name)
}
