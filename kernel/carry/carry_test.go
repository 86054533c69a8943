package carry

import (
	"container/list"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"math"
	"math/rand"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"searchlab/search/mirror"
)

// names knows the types and functions that the tests put in their data.
type names struct{}

var funcs = map[string]any{"upper": strings.ToUpper, "lower": strings.ToLower}

func (names) Type(name string) (mirror.Type, error) {
	for _, x := range []any{0, "", &node{}, [2]any{}, io.EOF, rand.NewSource(0)} {
		if t := reflect.TypeOf(x); t.String() == name {
			return mirror.TypeOf(t), nil
		}
	}
	return nil, errors.New("unknown type " + name)
}

func (names) Func(name string, _ []unsafe.Pointer) (reflect.Value, error) {
	return reflect.ValueOf(funcs[name]), nil
}

func (names) FuncName(f mirror.Value) (string, []mirror.Value, error) {
	for name, known := range funcs {
		if mirror.FuncID(reflect.ValueOf(known)) == mirror.FuncID(f.Data) {
			return name, nil, nil
		}
	}
	return "", nil, errors.New("a closure")
}

func variable(pointer any) mirror.Value { return mirror.Of(pointer).Elem() }

func end(pointers ...any) *Exchange {
	var variables []mirror.Value
	for _, p := range pointers {
		variables = append(variables, variable(p))
	}
	return NewExchange(NewGraph(), variables, names{})
}

func send(t testing.TB, from, to *Exchange, omit ...int) {
	t.Helper()
	message, err := from.Pack(omit)
	if err == nil {
		err = to.Unpack(slices.Concat(message...))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// abroad applies change to a copy of *home, and carries the copy back.
func abroad[T any](t testing.TB, home *T, change func(*T)) {
	t.Helper()
	away := new(T)
	here, there := end(home), end(away)
	send(t, here, there)
	change(away)
	send(t, there, here)
}

type node struct {
	id    int
	row   [4]int
	next  *node
	cell  *int
	part  []int
	pair  *[2]int
	kids  []*node
	index map[*node]string
	box   any
	f     func(string) string
}

// scramble makes random changes, the same for the same seed.
func scramble(nodes *[]*node, seed int64) {
	r := rand.New(rand.NewSource(seed))
	pick := func() *node { return (*nodes)[r.Intn(len(*nodes))] }
	for range 60 {
		if len(*nodes) < 2 || r.Intn(8) == 0 {
			*nodes = append(*nodes, &node{id: len(*nodes)})
		}
		a, b, n := pick(), pick(), r.Intn(1000)
		switch r.Intn(16) {
		case 0:
			a.next = b
		case 1:
			a.cell = &b.row[n%4]
		case 2:
			a.part = b.row[n%3 : 3]
		case 3:
			high := r.Intn(cap(b.part) + 1)
			a.part = b.part[r.Intn(high+1):high:max(high, r.Intn(cap(b.part)+1))]
		case 4:
			a.part = make([]int, 5, 9)
		case 5:
			a.part = append(a.part, n)
		case 6:
			if len(b.part) >= 2 {
				a.pair, a.cell = (*[2]int)(b.part), &b.part[1]
			}
		case 7:
			if a.cell != nil {
				*a.cell = n
			}
		case 8:
			if a.pair != nil {
				a.pair[n%2] = n
			}
		case 9:
			a.kids = append(b.kids[min(len(b.kids), n%2):], pick())
		case 10:
			a.index = map[*node]string{b: strings.Repeat("x", n%100)}
		case 11:
			if a.index = b.index; a.index != nil {
				a.index[pick()] = fmt.Sprint(n)
				delete(a.index, pick())
			}
		case 12:
			a.box = []any{nil, n, b, [2]any{b.box, "s"}}[n%4]
		case 13:
			a.f = []func(string) string{nil, strings.ToUpper, strings.ToLower}[n%3]
		default:
			a.row[n%4] = n
		}
	}
}

// describe prints all that can be seen from the nodes.
func describe(nodes []*node) string {
	var out strings.Builder
	var show func(x any)
	show = func(x any) {
		switch x := x.(type) {
		case *node:
			if x != nil {
				fmt.Fprint(&out, "#", x.id, x == nodes[x.id])
			}
		case [2]any:
			show(x[0])
		default:
			fmt.Fprint(&out, x, " ")
		}
	}
	for _, n := range nodes {
		fmt.Fprint(&out, "\n", n.row, n.part == nil, len(n.part), n.part[:cap(n.part)], n.pair, len(n.index))
		show(n.next)
		show(n.box)
		for _, kid := range n.kids[:cap(n.kids)] {
			show(kid)
		}
		for _, key := range nodes {
			show(n.index[key])
		}
		if n.cell != nil {
			show(*n.cell)
		}
		if n.f != nil {
			show(n.f("aB"))
		}
	}
	return out.String()
}

func TestWorkAbroadEqualsWorkAtHome(t *testing.T) {
	for seed := range int64(300) {
		var want, got []*node
		for round := range int64(4) {
			scramble(&want, seed*4+round)
			if round%2 == 0 {
				scramble(&got, seed*4+round)
			} else {
				abroad(t, &got, func(nodes *[]*node) { scramble(nodes, seed*4+round) })
			}
			if describe(got) != describe(want) {
				t.Fatalf("seed %d, round %d: got%s\nwant%s", seed, round, describe(got), describe(want))
			}
		}
	}
}

func TestUndoLeavesNoTrace(t *testing.T) {
	for seed := range int64(300) {
		var want, got []*node
		scramble(&want, seed)
		scramble(&got, seed)
		g := NewGraph()
		if err := g.Add(variable(&got)); err != nil {
			t.Fatal(err)
		}
		undo := g.Snapshot()
		scramble(&got, -1)
		undo()
		scramble(&want, seed+1)
		scramble(&got, seed+1)
		if describe(got) != describe(want) {
			t.Fatalf("seed %d: got%s\nwant%s", seed, describe(got), describe(want))
		}
	}
}

func TestChangesLandInPlace(t *testing.T) {
	type data struct {
		s []int
		m map[float64]int
	}
	backing, m := []int{1, 2, 3, 4}, map[float64]int{1: 1, math.NaN(): 5}
	d := data{backing[1:2:3], m}
	abroad(t, &d, func(d *data) {
		_ = append(d.s, 9)
		d.m[2] = 2
		delete(d.m, 1)
		*d = data{}
	})
	if got := fmt.Sprint(backing, m, d.s == nil); got != "[1 2 9 4] map[NaN:5 2:2] true" {
		t.Error(got)
	}
}

func TestLibraryValues(t *testing.T) {
	type data struct {
		random *rand.Rand
		text   strings.Builder
		queue  list.List
		err    error
		start  time.Time
		empty  []struct{}
	}
	d := &data{random: rand.New(rand.NewSource(7)), start: time.Now(), empty: make([]struct{}, 3)}
	d.text.WriteString("a")
	d.queue.PushBack(1)
	start, twin := d.start, rand.New(rand.NewSource(7))
	abroad(t, d, func(d *data) {
		if d.random.Int() != twin.Int() {
			t.Error("the generator lost its state")
		}
		d.text.WriteString("b")
		d.queue.PushBack("two")
		d.err = io.EOF
	})
	d.text.WriteString("c")
	if d.random.Int() != twin.Int() || d.text.String() != "abc" || d.queue.Front().Next().Value != "two" ||
		d.err != io.EOF || !d.start.Equal(start) || d.start.Location() != time.Local || len(d.empty) != 3 {
		t.Errorf("got %+v", d)
	}
}

func TestOmittedVariablesStay(t *testing.T) {
	a, b, c, d := 1, make(chan int), 0, chan int(nil)
	here, there := end(&a, &b), end(&c, &d)
	send(t, here, there, 1)
	c++
	send(t, there, here, 1)
	if a != 2 || b == nil {
		t.Errorf("got %v, %v", a, b)
	}
}

func TestChannelsComeBack(t *testing.T) {
	type data struct {
		c   chan *int
		out <-chan *int
		n   int
	}
	var home, away data
	here, there := end(&home), end(&away)
	send(t, here, there)
	away.c, away.n, there.graph.TakeChannels = make(chan *int, 3), 5, true
	away.out = away.c
	away.c <- &away.n
	close(away.c)
	send(t, there, here)
	if cap(home.c) != 3 || <-home.out != &home.n || <-home.c != nil {
		t.Errorf("got %+v", home)
	}
}

func TestRefusals(t *testing.T) {
	n := 0
	for want, x := range map[string]any{
		"a channel":                    []chan int{make(chan int)},
		"a value of type os.File":      os.Stdout,
		"a value of type maphash.Seed": maphash.MakeSeed(),
		"a closure":                    func() { n++ },
	} {
		if _, err := end(&x).Pack(nil); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	g, large := NewGraph(), make([]int, 1000)
	g.Limit = 4000
	if err := g.Add(variable(&large)); err != ErrTooLarge {
		t.Errorf("got %v", err)
	}
}

func TestFailedUnpackChangesNothing(t *testing.T) {
	home, away := [2]any{1, 2}, [2]any{3, 4.5}
	message, _ := end(&away).Pack(nil)
	if err := end(&home).Unpack(slices.Concat(message...)); err == nil || home != [2]any{1, 2} {
		t.Errorf("got %v, %v", home, err)
	}
	narrow, wide := struct{ a, b int32 }{}, struct{ a int64 }{1}
	message, _ = end(&wide).Pack(nil)
	if err := end(&narrow).Unpack(slices.Concat(message...)); err == nil || narrow.a != 0 {
		t.Errorf("got %v, %v", narrow, err)
	}
}

func TestLongListAndManyTails(t *testing.T) {
	type link struct {
		next *link
		tail []*int
	}
	const n = 50_000
	var head *link
	backing := make([]*int, n)
	for i := range n {
		head = &link{head, backing[i:]}
	}
	abroad(t, &head, func(head **link) { (*head).tail[0] = new(7) })
	if *backing[n-1] != 7 || len(head.next.tail) != 2 {
		t.Error("the tails no longer share their array")
	}
}

func BenchmarkRoundTripOfLargeMap(b *testing.B) {
	m := map[[9]byte]int{}
	for i := range 181_440 {
		m[[9]byte{byte(i), byte(i >> 8), byte(i >> 16)}] = i
	}
	for b.Loop() {
		abroad(b, &m, func(*map[[9]byte]int) {})
	}
}

func BenchmarkRoundTripOfLargeSlices(b *testing.B) {
	rows := make([][]int32, 100)
	for i := range rows {
		rows[i] = make([]int32, 100_000)
	}
	for b.Loop() {
		abroad(b, &rows, func(*[][]int32) {})
	}
}

// A message is cut into pieces at any point of large data, and a map's entries pass through shared room.
func TestLargeDataArrivesWhole(t *testing.T) {
	type data struct {
		rows   [][]byte
		boards map[int][pieceSize]byte
		words  []string
	}
	random := func(seed int64) (d data) {
		r := rand.New(rand.NewSource(seed))
		d.boards = map[int][pieceSize]byte{}
		for i := range 20 {
			row := make([]byte, []int{0, 9, pieceSize - 1, pieceSize, 3 * pieceSize}[r.Intn(5)])
			_, _ = r.Read(row)
			d.rows, d.boards[i] = append(d.rows, row), [pieceSize]byte{byte(r.Int())}
			d.words = append(d.words, string(row))
		}
		return d
	}
	for seed := range int64(5) {
		home := random(seed)
		abroad(t, &home, func(away *data) {
			if !reflect.DeepEqual(*away, random(seed)) {
				t.Errorf("seed %d: the data changed on its way out", seed)
			}
			*away = random(-seed)
		})
		if !reflect.DeepEqual(home, random(-seed)) {
			t.Errorf("seed %d: the data changed on its way back", seed)
		}
	}
}
