package adapt

import (
	"reflect"
	"testing"
)

func TestDeepEqualAgreesWithReflect(t *testing.T) {
	ring := func(values ...colour) *link {
		first := &link{Value: values[0]}
		last := first
		for _, value := range values[1:] {
			last.Next = &link{Value: value}
			last = last.Next
		}
		last.Next = first
		return first
	}
	values := append([]any{
		ring(1), ring(1, 1), ring(1, 2), []count{}, []count{1}, []count{1}, []count{1, 2}, outer{Any: []count{1}}, outer{Any: []count{1}},
		map[word]count{}, map[word]count{"a": 0}, map[word]count{"b": 0}, map[word]count{"a": 0}, &point{1, 2}, &point{1, 2}, &point{1, 3},
	}, samples...)
	for _, x := range values {
		for _, y := range values {
			if got, want := DeepEqual(disguise(x), disguise(y)), reflect.DeepEqual(x, y); got != want {
				t.Errorf("DeepEqual(%T, %T) = %v", x, y, got)
			}
		}
	}
}

func TestTypeOfAgreesWithReflect(t *testing.T) {
	for _, x := range samples[1:] {
		got, want := typeOf(disguise(x)), reflect.TypeOf(x)
		if got.String() != want.String() || got.Name() != want.Name() || got.Kind() != want.Kind() || got != typeOf(disguise(x)) {
			t.Errorf("got %v named %q, want %v named %q", got, got.Name(), want, want.Name())
		}
	}
}
