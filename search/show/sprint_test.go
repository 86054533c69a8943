package show

import (
	"errors"
	"fmt"
	"math/rand"
	"reflect"
	"strings"
	"testing"
	"testing/quick"
	"time"
)

func TestSprintAgreesWithFmt(t *testing.T) {
	type key struct {
		A int8
		B [2]bool
	}
	type all struct {
		Small  map[key]float32
		Nested [2][]uint8
		Named  map[string]time.Duration
		Other  complex64
	}
	values := []any{
		"text", 1e21, []any{nil, errors.New("e"), time.Second}, &key{}, (*key)(nil), map[int]int(nil), map[any]int{2: 1, 1: 2},
		struct{ hidden, Shown time.Duration }{1, 1}, struct{ f func() }{}, &[]int{1},
	}
	random := rand.New(rand.NewSource(7))
	for range 100 {
		v, _ := quick.Value(reflect.TypeFor[all](), random)
		values = append(values, v.Interface())
	}
	for _, x := range values {
		if got, want := Sprint(x), fmt.Sprint(x); got != want && len(want) < maxText {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSprintEndsOnCyclesAndHugeValues(t *testing.T) {
	type link struct {
		n    int
		next *link
	}
	ring, slice, table := &link{n: 1}, []any{0}, map[int]any{}
	ring.next, slice[0], table[0] = &link{2, ring}, slice, table
	wantText(t, ring, "&{1 &{2 …}}")
	wantText(t, slice, "[…]")
	wantText(t, table, "map[0:…]")

	var doubled any
	for range 100 {
		doubled = []any{doubled, doubled}
	}
	if got := Sprint(doubled); len(got) > 2*maxText {
		t.Errorf("2^100 leaves took %d bytes", len(got))
	}
	squares := map[int]int{}
	for i := range 100_000 {
		squares[i] = i * i
	}
	if got := Sprint(squares); !strings.HasPrefix(got, "map[0:0 1:1 2:4 ") || !strings.HasSuffix(got, " 99:9801 … (99,900 more)]") {
		t.Errorf("got %s", got)
	}
}

func TestLabelSpellsOnlyWhatIsAWord(t *testing.T) {
	type ladder struct {
		word  [4]byte
		steps int
	}
	for want, x := range map[string]any{
		"cold": []byte("cold"), "{warm 3}": ladder{[4]byte{'w', 'a', 'r', 'm'}, 3}, "kůra": []rune("kůra"),
		"[0 40 50]": []byte{0, 40, 50}, "[1 2 3]": [3]byte{1, 2, 3}, "[65 66]": []byte{65, 66}, "[200 300 100]": []int32{200, 300, 100},
	} {
		if got := Label(x); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
