package show

import (
	"encoding/json"
	"math"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestCheck(t *testing.T) {
	const name = "a \"name\"\\\n<é>"
	for _, c := range []struct {
		status, says string
		cases        func(*Trial)
	}{
		{"passed", "passed (2 checks)", func(t *Trial) { t.Equal(1, 1); t.True(true, "") }},
		{"unsolved", "not solved yet", func(t *Trial) { t.Equal(1, 1); panic(Unsolved) }},
		{"failed", "Got 1, expected 2.", func(t *Trial) { t.Equal(1, 2); panic(Unsolved) }},
		{"failed", "Got 1 (string), expected 1 (int).", func(t *Trial) { t.Equal("1", 1) }},
		{"failed", "f(0)\nYour answer panicked: oops", func(t *Trial) { t.Case("f(0)"); panic("oops") }},
		{"failed", "did not finish", func(*Trial) { runtime.Goexit() }},
		{"failed", "Nothing was checked", func(*Trial) {}},
		{"failed", "your answer   expected", func(t *Trial) { t.Equal(drawn{}, drawn{{1}}) }},
		{"failed", "(2 of 3 checks)\nsecond\n7 is odd\n# G", func(t *Trial) {
			t.Case("first", Grid("S#"))
			t.True(true, "")
			t.Case("second", Grid("#G"))
			t.True(false, "%d is odd", 7)
			t.Case("third")
			t.Equal(1, 2)
		}},
	} {
		p := newPage(t)
		var run sync.WaitGroup
		run.Go(func() { Check(name, c.cases) })
		run.Wait()
		var verdict struct{ Name, Status string }
		if err := json.Unmarshal([]byte(p.outputs[0][ExerciseMIME]), &verdict); err != nil {
			t.Fatal(err)
		}
		if text := p.outputs[0]["text/plain"]; verdict.Name != name || verdict.Status != c.status || !strings.Contains(text, c.says) {
			t.Errorf("got %+v and %q, want %s and %q", verdict, text, c.status, c.says)
		}
	}
}

func TestEqual(t *testing.T) {
	type a struct{ n []int }
	type b struct{ n []int }
	long, ring, loop := make([]int, 1000), []any{0}, []any{0}
	ring[0], loop[0] = ring, loop
	tenth := 0.1
	for i, c := range []struct {
		got, want any
		equal     bool
	}{
		{[]int(nil), []int{}, true},
		{[]int{}, nil, true},
		{0, nil, false},
		{3.0, 3, true},
		{tenth + 0.2, 0.3, true},
		{math.Inf(1), math.Inf(1), true},
		{1e308, math.Inf(1), false},
		{int64(1<<60 + 1), uint64(1 << 60), false},
		{[2]int{1, 2}, []int{1, 2}, true},
		{long, append(long[:999:999], 1), false},
		{&a{[]int{1}}, &a{[]int{1}}, true},
		{a{long}, b{long}, false},
		{map[string][]int{"x": {1}}, map[string][]int{"x": {1}}, true},
		{map[string]int{"x": 0}, map[string]int{"y": 0}, false},
		{ring, loop, true},
		{true, false, false},
	} {
		if got := new(Trial).Equal(c.got, c.want); got != c.equal {
			t.Errorf("case %d: Equal is %v", i, got)
		}
	}
}
