package adapt

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

type (
	count   int
	small   uint8
	ratio   float32
	phase   complex128
	word    string
	truth   bool
	blob    []byte
	digest  [3]small
	colour  int
	failure struct{ code int }
	both    struct{}
	literal struct{ n int }
	custom  struct{ n int }
	grumpy  struct{}
	link    struct {
		Value colour
		Next  *link
	}
	byPointer struct{ n int }
	inner     struct{ Shown, hidden colour }
	outer     struct {
		inner
		Public  []colour
		private []colour
		Any     any
		Err     error
		Wait    time.Duration
		wait    time.Duration
		Big     *big.Int
		Do      func()
	}
	point struct{ X, y int }
)

func (c colour) String() string     { return "colour" + fmt.Sprint(int(c)) }
func (f *failure) Error() string    { return fmt.Sprint("failure ", f.code) }
func (both) Error() string          { return "as error" }
func (both) String() string         { return "as string" }
func (l literal) GoString() string  { return fmt.Sprint("literal#", l.n) }
func (grumpy) String() string       { panic(point{1, 2}) }
func (b *byPointer) String() string { return fmt.Sprint("pointer ", b.n) }

func (c custom) Format(f fmt.State, verb rune) {
	_, _ = io.WriteString(f, fmt.Sprint(c.n, len(fmt.FormatString(f, verb)), f.Flag('#'), f.Flag('+')))
}

var samples = []any{
	nil, 3, -4, "plain", io.EOF, count(-42), count(5), small(200), ratio(0.1), ratio(math.Inf(1)), ratio(1e21), phase(1 - 2i),
	word("žluť\n"), truth(true), blob("hi"), blob(nil), digest{1, 2, 255}, colour(2), &failure{7}, (*failure)(nil), failure{1}, both{},
	literal{1}, []literal{{2}}, custom{3}, []custom{{4}}, grumpy{}, byPointer{1}, &byPointer{2}, []*byPointer{{3}, nil},
	&link{1, &link{2, nil}}, (*link)(nil), new(count), []count(nil), [0]count{}, map[word]count(nil),
	outer{}, &outer{inner{1, 2}, []colour{3}, []colour{4}, point{5, 6}, &failure{8}, time.Second, time.Second, big.NewInt(9), func() {}},
	map[point]colour{{2, 1}: 1, {1, 9}: 2, {1, -1}: 3}, map[colour][]word{3: {"a"}, -1: nil}, map[truth]ratio{true: 1, false: 2},
	map[[2]count]any{{1, 2}: nil, {1, 1}: &point{}}, []any{colour(1), nil, &point{1, 2}, "s"}, map[any]int{count(2): 1, count(1): 2, nil: 3},
	make(chan count), (func(count))(nil), struct{ a, B word }{"a", "b"},
}

func TestEveryVerbAgreesWithFmt(t *testing.T) {
	for _, sample := range samples {
		for _, flags := range []string{"", "+", "#", " ", "8", "-8", "08", ".2", "+#9.1", "# "} {
			for _, verb := range "vTtbcdoOqxXUeEfFgGspwz" {
				format := "%" + flags + string(verb)
				if got, want := Sprintf(format, disguise(sample)), fmt.Sprintf(format, sample); got != want {
					t.Errorf("%s of %T:\n got %s\nwant %s", format, sample, got, want)
				}
			}
		}
	}
}

func TestObjectsFormatThemselves(t *testing.T) {
	for _, sample := range samples {
		for _, format := range []string{"%v", "%+v", "%#v", "%6d", "%q"} {
			if got, want := fmt.Sprintf(format, disguise(sample)), fmt.Sprintf(format, sample); got != want {
				t.Errorf("%s of %T:\n got %s\nwant %s", format, sample, got, want)
			}
		}
	}
}

func TestRandomFormatsAgreeWithFmt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := strings.Fields("% % % % %% v v d s T w w x * * . 3 - + # [1] [2] [3] [9] [x] [ ] é")
	for range 30_000 {
		var format string
		for range random.IntN(9) {
			format += pieces[random.IntN(len(pieces))]
		}
		if strings.Contains(format, "#") {
			format = strings.ReplaceAll(format, "w", "v") // fmt garbles %#w, where we print what %#v does
		}
		args := []any{count(random.IntN(9) - 3)}
		for range random.IntN(3) {
			args = append(args, []any{2, word("w"), nil, &failure{1}, io.EOF, colour(4), point{1, 2}}[random.IntN(7)])
		}
		random.Shuffle(len(args), func(i, j int) { args[i], args[j] = args[j], args[i] })
		got, want := errorf(format, disguiseAll(args)...), fmt.Errorf(format, args...)
		if !DeepEqual(got, want) {
			t.Fatalf("%q of %v:\n got %#v\nwant %#v", format, args, got, want)
		}
	}
}

func TestPrintSpacing(t *testing.T) {
	args := []any{count(1), count(2), word("a"), word("b"), 3, nil, "c", colour(1), colour(2)}
	if got, want := string(appendPrint(nil, disguiseAll(args)...)), fmt.Sprint(args...); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := string(appendPrintln(nil, disguiseAll(args)...)), fmt.Sprintln(args...); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestObjectsInsideCompiledValues(t *testing.T) {
	got := Sprintf("%v %#v", []any{disguise(&byPointer{1}), disguise(colour(1))}, map[any]bool{disguise(count(10)): true, disguise(count(9)): false})
	if want := "[pointer 1 colour1] map[interface {}]bool{9:false, 10:true}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

type doubled int

func (d *doubled) Scan(state fmt.ScanState, _ rune) error {
	var n int
	_, err := fmt.Fscan(state, &n)
	*d = doubled(2 * n)
	return err
}

func TestScan(t *testing.T) {
	var (
		c count
		w word
		d doubled
	)
	n, err := adapterOf("fmt", "Sscan", fmt.Sscan)("3 jugs 21", disguise(&c), disguise(&w), disguise(&d))
	if n != 3 || err != nil || c != 3 || w != "jugs" || d != 42 {
		t.Errorf("scanned %d (%v): %v %v %v", n, err, c, w, d)
	}
}

type (
	multiple []error
	lenient  struct{}
)

func (multiple) Error() string       { return "multiple" }
func (m multiple) Unwrap() []error   { return m }
func (lenient) Error() string        { return "lenient" }
func (lenient) Is(target error) bool { return target == io.ErrClosedPipe }

func TestErrorTrees(t *testing.T) {
	first := &failure{1}
	tree := fmt.Errorf("top: %w", multiple{errors.Join(io.EOF, first), nil, lenient{}, &failure{2}})
	for _, target := range []error{io.EOF, first, &failure{1}, io.ErrClosedPipe, io.ErrNoProgress, multiple{}, nil} {
		if got, want := errorIs(tree, target), errors.Is(tree, target); got != want {
			t.Errorf("Is(%v) = %v", target, got)
		}
	}
	var found *failure
	if !errorAs(tree, &found) || found != first {
		t.Errorf("As found %v", found)
	}
	var matcher interface{ Is(error) bool }
	if !errorAs(tree, &matcher) || matcher != (lenient{}) {
		t.Errorf("As found %v", matcher)
	}
	if errorAs(tree, new(both)) {
		t.Error("As found a type that is not there")
	}
}

func TestAValueThatContainsItselfIsRefused(t *testing.T) {
	type node struct{ near map[string]node }
	graph, list, chain := node{map[string]node{}}, []any{nil}, []any{}
	graph.near["self"], list[0] = graph, list
	for _, x := range []any{graph, list} {
		func() {
			defer func() {
				if failure := recover(); !strings.Contains(fmt.Sprint(failure), "contains itself") {
					t.Errorf("%T: got %v", x, failure)
				}
			}()
			Sprintf("%v", disguise(x))
		}()
	}
	shared := []any{1}
	for range 4 * shallowDepth {
		chain = []any{shared, chain, shared}
	}
	if Sprintf("%v", chain) != fmt.Sprint(chain) {
		t.Error("a deep value is printed wrongly")
	}
}
