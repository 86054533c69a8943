package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"
)

// A Result says in a word how a notebook did.
type Result string

// The results.
const (
	OK       Result = "ok"
	Error    Result = "error"
	TooSlow  Result = "too slow"
	Failed   Result = "failed"
	Unsolved Result = "unsolved"
)

// notReached is the status of an exercise whose check had no time left to run.
const notReached = "not reached"

// A Report describes one notebook's run.
type Report struct {
	File              string
	Result            Result
	Passed, Exercises int
	Time              time.Duration
	Detail            string
}

// count counts the exercises, which decide the result unless an error has.
func (r *Report) count(verdicts []verdict, allowUnsolved bool) {
	var failed, unsolved, unreached, details []string
	for _, v := range verdicts {
		switch v.Status {
		case "passed":
			r.Passed++
		case "unsolved":
			unsolved = append(unsolved, v.Name)
		case notReached:
			unreached = append(unreached, v.Name)
		default:
			failed = append(failed, v.Name)
		}
	}
	r.Exercises = len(verdicts)
	if r.Detail != "" {
		details = append(details, r.Detail)
	}
	note := func(result Result, names []string) {
		if len(names) > 0 {
			details = append(details, fmt.Sprintf("%s: %s", result, strings.Join(names, ", ")))
			r.Result = cmp.Or(r.Result, result)
		}
	}
	note(Failed, failed)
	note(notReached, unreached)
	if !allowUnsolved {
		note(Unsolved, unsolved)
	}
	r.Result, r.Detail = cmp.Or(r.Result, OK), strings.Join(details, "; ")
}

// Reports prints as one table.
type Reports []Report

// OK reports whether every notebook is.
func (rs Reports) OK() bool {
	return !slices.ContainsFunc(rs, func(r Report) bool { return r.Result != OK })
}

func (rs Reports) String() string {
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(w, "notebook\tresult\texercises\ttime\tdetail")
	ok := 0
	for _, r := range rs {
		if r.Result == OK {
			ok++
		}
		detail := []rune(oneLine(r.Detail))
		if len(detail) > 200 {
			detail = append(detail[:200], '…')
		}
		_, _ = fmt.Fprintf(w, "%s\t%s\t%d/%d\t%.1fs\t%s\n", oneLine(r.File), r.Result, r.Passed, r.Exercises, r.Time.Seconds(), string(detail))
	}
	_ = w.Flush() // a strings.Builder does not fail
	var trimmed strings.Builder
	for line := range strings.Lines(table.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return fmt.Sprintf("%s%d of %d ok\n", &trimmed, ok, len(rs))
}

// oneLine keeps a student's text from forging rows or steering the terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text)
}
