package show

import (
	"fmt"
	"strings"

	"searchlab/search/frontend"
	"searchlab/search/mirror"
)

// ExerciseMIME is the key of the verdict in the output of [Check]:
// JSON with a "name", and a "status" of "passed", "failed" or "unsolved".
const ExerciseMIME = "application/vnd.searchlab.exercise+json"

// Unsolved is what an answer panics with until the student has written it.
const Unsolved = unsolved("this exercise is not solved yet")

type unsolved string

func (u unsolved) Error() string { return string(u) }

// A Trial checks the answer to an exercise, case by case.
type Trial struct {
	current        example
	failure        example // the first case that failed
	complaint      string  // what was wrong with it
	checks, failed int
}

type example struct {
	name     string
	pictures []Picture
}

// Check runs the cases of an exercise and displays the verdict, with the first
// case that failed. It returns normally even if the answer panics.
func Check(name string, cases func(t *Trial)) {
	t, returned := new(Trial), false
	defer func() {
		status := "failed"
		switch p := recover(); {
		case p != nil && Sprint(p) == Unsolved.Error():
			if t.failed == 0 {
				status = "unsolved"
			}
		case p != nil:
			t.True(false, "Your answer panicked: %s", Sprint(p))
		case !returned:
			t.True(false, "Your answer did not finish.")
		case t.checks == 0:
			t.True(false, "Nothing was checked.")
		case t.failed == 0:
			status = "passed"
		}
		b := t.verdict(name, status).Bundle()
		b[ExerciseMIME] = `{"name": ` + jsonString(name) + `, "status": "` + status + `"}`
		frontend.Current().Display(b, "")
	}()
	cases(t)
	returned = true
}

// Case begins a case. Its name and pictures are shown if one of the checks that follow is the first to fail.
func (t *Trial) Case(name string, pictures ...any) {
	t.current = example{name: name}
	t.Show(pictures...)
}

// Show adds pictures to the current case, such as a board with the answer on it.
func (t *Trial) Show(pictures ...any) {
	for _, x := range pictures {
		if t.failed == 0 {
			t.current.pictures = append(t.current.pictures, drawItem(x))
		}
	}
}

// True checks that ok holds, and returns it. The complaint is formatted as by fmt.Sprintf.
func (t *Trial) True(ok bool, complaint string, args ...any) bool {
	t.checks++
	if !ok {
		if t.failed++; t.failed == 1 {
			t.failure, t.complaint = t.current, clip(fmt.Sprintf(complaint, args...), 2000)
		}
	}
	return ok
}

// Equal checks that got and want hold the same data, and reports whether they do.
// A nil slice equals an empty one. Numbers are compared by value whatever
// their types, and fractions to nine digits.
func (t *Trial) Equal(got, want any) bool {
	if same := (comparison{}).equal(mirror.Of(got), mirror.Of(want)); same || t.failed > 0 {
		return t.True(same, "")
	}
	if CanDraw(got) && CanDraw(want) {
		t.Show(Draw(got).Caption("your answer"), Draw(want).Caption("expected"))
		return t.True(false, "Your answer is not the one expected.")
	}
	g, w := clip(Sprint(got), 500), clip(Sprint(want), 500)
	if gotType, wantType := typeName(mirror.Of(got)), typeName(mirror.Of(want)); g == w && gotType != wantType {
		g, w = g+" ("+gotType+")", w+" ("+wantType+")"
	} else if g == w {
		return t.True(false, "Got %s, which differs from the expected value in a part not shown.", g)
	}
	return t.True(false, "Got %s, expected %s.", g, w)
}

func (t *Trial) verdict(name, status string) Picture {
	var headline string
	var details []Picture
	color := Gray
	switch status {
	case "passed":
		headline, color = fmt.Sprintf("✓ %s: passed (%s)", name, counted(t.checks, "check")), Green
	case "unsolved":
		headline = fmt.Sprintf("○ %s: not solved yet", name)
	default:
		headline, color = fmt.Sprintf("✗ %s: failed (%s of %s)", name, grouped(t.failed), counted(t.checks, "check")), Red
		if t.failure.name != "" {
			details = append(details, Text(clip(t.failure.name, 2000)))
		}
		details = append(details, Picture{kind: captionKind, text: t.complaint})
		if len(t.failure.pictures) > 0 {
			details = append(details, Row(t.failure.pictures))
		}
	}
	p := column(details...).Title("%s", headline)
	if details == nil {
		p = Picture{kind: titleKind, text: headline}
	}
	r, g, b := color.channels()
	return Picture{kind: widgetKind, text: p.String(), source: fmt.Sprintf(
		`<div style="padding:8px 12px;border-left:4px solid %v;border-radius:3px;background:rgba(%d,%d,%d,0.1)">%s</div>`, color, r, g, b, p.HTML())}
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return grouped(n) + " " + noun + "s"
}

// jsonString spares every compiled cell the linking of encoding/json.
func jsonString(s string) string {
	var b strings.Builder
	for _, r := range s {
		if r < ' ' || r == '"' || r == '\\' {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
