package adapt

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"searchlab/search/mirror"
)

func jsonAdapters() table {
	return table{
		"Marshal": func(x any) ([]byte, error) {
			x, err := encodable(x)
			if err != nil {
				return nil, err
			}
			return json.Marshal(x)
		},
		"MarshalIndent": func(x any, prefix, indent string) ([]byte, error) {
			x, err := encodable(x)
			if err != nil {
				return nil, err
			}
			return json.MarshalIndent(x, prefix, indent)
		},
		"Encoder.Encode": func(e *json.Encoder, x any) error {
			x, err := encodable(x)
			if err != nil {
				return err
			}
			return e.Encode(x)
		},
		"Unmarshal": func(data []byte, x any) error {
			return new(decoder).run(func(into any) error { return json.Unmarshal(data, into) }, x)
		},
		"Decoder.Decode": func(d *json.Decoder, x any) error { return decoderLike(d).run(d.Decode, x) },
	}
}

// A member is a field of a struct as JSON sees it.
type member struct {
	name                        string
	path                        []int // through embedded structs
	tagged                      bool
	omitEmpty, omitZero, quoted bool
}

// memberLists caches the members of struct types during one call.
type memberLists map[mirror.Type][]member

// of returns the members of a struct. Among fields of one name, the least
// deeply embedded wins, then the tagged one; a tie hides them all.
func (lists *memberLists) of(t mirror.Type) []member {
	if list, ok := (*lists)[t]; ok {
		return list
	}
	all := candidates(t, nil, nil)
	var list []member
	for _, m := range all {
		hidden := slices.ContainsFunc(all, func(rival member) bool {
			return rival.name == m.name && !slices.Equal(rival.path, m.path) &&
				(len(rival.path) < len(m.path) || len(rival.path) == len(m.path) && (rival.tagged || !m.tagged))
		})
		if !hidden {
			list = append(list, m)
		}
	}
	if *lists == nil {
		*lists = memberLists{}
	}
	(*lists)[t] = list
	return list
}

func candidates(t mirror.Type, path []int, enclosing []mirror.Type) (found []member) {
	if slices.Contains(enclosing, t) {
		return nil
	}
	for i := range t.Storage().NumField() {
		field, path := t.Field(i), append(slices.Clip(path), i)
		base := field.Type
		if base.Storage().Kind() == reflect.Pointer {
			base = base.Elem()
		}
		kind, tag := base.Storage().Kind(), field.Tag.Get("json")
		promotes := field.Embedded && kind == reflect.Struct
		if tag == "-" || !field.Exported && !promotes {
			continue
		}
		options := strings.Split(tag, ",")
		name, options := options[0], options[1:]
		tagged := name != "" && !strings.ContainsFunc(name, invalidInName)
		if promotes && !tagged {
			found = append(found, candidates(base, path, append(enclosing, t))...)
			continue
		} else if !tagged {
			name = field.Name
		}
		found = append(found, member{
			name: name, path: path, tagged: tagged,
			omitEmpty: slices.Contains(options, "omitempty"),
			omitZero:  slices.Contains(options, "omitzero"),
			quoted:    slices.Contains(options, "string") && isJSONScalar(kind),
		})
	}
	return found
}

func invalidInName(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
}

func isJSONScalar(kind reflect.Kind) bool {
	return kind >= reflect.Bool && kind <= reflect.Float64 || kind == reflect.String
}

func isInteger(kind reflect.Kind) bool { return kind >= reflect.Int && kind <= reflect.Uintptr }

// pointerHas reports whether pointers to t implement the interface I.
func pointerHas[I any](t mirror.Type) bool {
	_, ok := mirror.As[I](zero(t).Addr().Interface())
	return ok
}

// zero returns a new variable of type t.
func zero(t mirror.Type) mirror.Value {
	return mirror.Value{Type: t, Data: reflect.New(t.Storage()).Elem()}
}
