package adapt

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand"
	"reflect"
	"strings"
	"testing"
	"testing/quick"
	"time"
)

type (
	square  struct{ file, rank byte }
	celsius float64
	refusal struct{}
	unset   struct{ N int }
	Base    struct {
		ID    count
		Name  word
		Twice int
	}
	Extra struct {
		Name  word `json:"Name"`
		Twice int
		Note  word `json:",omitempty"`
	}
	record struct {
		Base
		*Extra
		point
		secret  int
		Skipped int     `json:"-"`
		Dash    int     `json:"-,"` //nolint:staticcheck // the field is named "-"
		Quoted  count   `json:"quoted,string"`
		Maybe   *truth  `json:"maybe,string,omitempty"`
		Zero    unset   `json:"zero,omitzero"`
		List    []count `json:"list,omitempty"`
		Pair    [2]small
		Data    blob
		At      square
		Heat    celsius
		Board   map[square]word
		Scores  map[count]ratio
		Any     any
		Err     error
		When    time.Time       `json:"when,omitzero"`
		Raw     json.RawMessage `json:",omitempty"`
		Next    *record         `json:"next,omitempty"`
	}
)

func (s square) MarshalText() ([]byte, error) { return []byte{'a' + s.file, '1' + s.rank}, nil }

func (s *square) UnmarshalText(text []byte) error {
	if len(text) != 2 {
		return errors.New("no square")
	}
	*s = square{text[0] - 'a', text[1] - '1'}
	return nil
}

func (c *celsius) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{ "c": %g }`, float64(*c)), nil
}

func (c *celsius) UnmarshalJSON(data []byte) error {
	var object struct{ C float64 }
	err := json.Unmarshal(data, &object)
	*c = celsius(object.C)
	return err
}

func (refusal) MarshalJSON() ([]byte, error) { return nil, errors.New("no") }
func (u unset) IsZero() bool                 { return u.N < 0 }

func TestMarshalAgreesWithJSON(t *testing.T) {
	full := record{
		Base{1, "base", 2}, &Extra{"<extra>", 3, "note"}, point{4, 5}, 6, 7, 8, 9, new(truth(true)), unset{-1}, []count{1, 2}, [2]small{3, 4},
		blob("data"), square{1, 2}, 21.5, map[square]word{{1, 1}: "q", {0, 7}: "k"}, map[count]ratio{10: 0.1, 9: 1e21},
		[]any{colour(1), nil}, &failure{1}, time.Unix(0, 0).UTC(), json.RawMessage(` [1, 2]`), &record{},
	}
	cycle := &link{}
	cycle.Next = cycle
	values := append([]any{full, &full, []record{full}, record{}, refusal{}, cycle, ratio(math.NaN()), []small{1}, map[word]celsius{"a": 1}}, samples...)
	marshal := adapterOf("encoding/json", "MarshalIndent", json.MarshalIndent)
	for _, x := range values {
		got, gotErr := marshal(disguise(x), "", " ")
		want, wantErr := json.MarshalIndent(x, "", " ")
		if !bytes.Equal(got, want) || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
			t.Errorf("%T:\n got %s, %v\nwant %s, %v", x, got, gotErr, want, wantErr)
		}
	}
}

func TestEncoderKeepsItsOptions(t *testing.T) {
	var out strings.Builder
	e := json.NewEncoder(&out)
	e.SetEscapeHTML(false)
	err := adapterOf("encoding/json", "Encoder.Encode", (*json.Encoder).Encode)(e, disguise([]word{"<"}))
	if err != nil || out.String() != "[\"<\"]\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestDecodeAgreesWithJSON(t *testing.T) {
	values := []string{
		`null`, `1`, `-1.5`, `300`, `true`, `"b3"`, `"ZGF0YQ=="`, `"12"`, `[]`, `[1, 2, 3]`, `[null, "x", 4]`, `{}`, `{"c": 3}`,
		`{"a1": "q", "toolong": "k", "b2": "n"}`, `{"7": 0.5, "x": 1, "8": 2}`, `{"id": 5, "next": {"List": [true]}, "X": 1}`, `"2020-01-02T03:04:05Z"`, `{`,
	}
	documents := values
	for name := range strings.FieldsSeq("ID id Name Twice Note X y secret Skipped - zero list Pair Data At Heat Board Scores Any Err when Raw next other") {
		for _, value := range values {
			documents = append(documents, fmt.Sprintf(`{"%s": %s, "quoted": "4"}`, name, value))
		}
	}
	documents = append(documents, `{"maybe": "true"}`, `{"maybe": null, "quoted": 4}`, `{"quoted": "four"}`)
	targets := []func() any{
		func() any { return new(record) },
		func() any { return &record{List: []count{9, 9}, Pair: [2]small{9, 9}, Any: &point{}, Next: &record{}} },
		func() any { return new([]count) },
		func() any { return new(map[word]*Base) },
		func() any { return new(map[point]int) },
		func() any { return record{} },
		func() any { return (*record)(nil) },
	}
	decode := adapterOf("encoding/json", "Decoder.Decode", (*json.Decoder).Decode)
	for _, document := range documents {
		for i := range 2 * len(targets) {
			reader := func() *json.Decoder {
				d := json.NewDecoder(strings.NewReader(document))
				if i%2 == 1 {
					d.UseNumber()
					d.DisallowUnknownFields()
				}
				return d
			}
			got, want := targets[i/2](), targets[i/2]()
			gotErr, wantErr := decode(reader(), disguise(got)), reader().Decode(want)
			if !reflect.DeepEqual(got, want) || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
				t.Errorf("%s into %T:\n got %+v\nwant %+v\n got %v\nwant %v", document, got, got, want, gotErr, wantErr)
			}
		}
	}
}

func TestRandomValuesMakeTheSameRoundTripAsInJSON(t *testing.T) {
	type town struct {
		Name  word `json:"name,omitempty"`
		Roads map[word]ratio
		Seen  *truth
	}
	type state struct {
		Base
		Board [2][3]small
		Path  []town `json:"path"`
		ByID  map[count][]count
		Data  blob `json:",omitzero"`
	}
	marshal, unmarshal := adapterOf("encoding/json", "Marshal", json.Marshal), adapterOf("encoding/json", "Unmarshal", json.Unmarshal)
	agrees := func(x state) bool {
		var got, want state
		gotText, gotErr := marshal(disguise(x))
		wantText, wantErr := json.Marshal(x)
		err := errors.Join(gotErr, wantErr, unmarshal(wantText, disguise(&got)), json.Unmarshal(wantText, &want))
		return err == nil && bytes.Equal(gotText, wantText) && reflect.DeepEqual(got, want)
	}
	if err := quick.Check(agrees, &quick.Config{MaxCount: 50, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}
