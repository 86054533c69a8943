package adapt

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"searchlab/search/mirror"
)

// A decoder fills values by their declared types from valid JSON. Like package
// json, it goes on after a value of the wrong type and stops when an
// Unmarshaler fails.
type decoder struct {
	useNumber, strict bool
	members           memberLists

	structure string   // the name of the struct being filled
	fields    []string // and the way to the present field

	mismatch, failure error
}

// decoderLike returns a decoder with the options of d, which has no getters.
func decoderLike(d *json.Decoder) *decoder {
	state := reflect.ValueOf(d).Elem().FieldByName("d")
	return &decoder{useNumber: state.FieldByName("useNumber").Bool(), strict: state.FieldByName("disallowUnknownFields").Bool()}
}

// run fills *x with the value that read, a decoding function of package json, yields.
func (d *decoder) run(read func(into any) error, x any) error {
	if isPlain(x) {
		return read(x)
	}
	var raw json.RawMessage
	if err := read(&raw); err != nil {
		return err
	}
	pointer := mirror.Of(x)
	if pointer.Kind() != reflect.Pointer || pointer.Data.IsNil() {
		return &json.InvalidUnmarshalError{Type: describe(pointer.Type)}
	}
	d.value(raw, pointer.Elem())
	return cmp.Or(d.failure, d.mismatch)
}

// located adds the present field to a type error.
func (d *decoder) located(err error) error {
	if wrong, ok := err.(*json.UnmarshalTypeError); ok && len(d.fields) > 0 {
		if wrong.Field == "" {
			wrong.Struct = d.structure
		}
		wrong.Field = strings.TrimSuffix(strings.Join(d.fields, ".")+"."+wrong.Field, ".")
	}
	return err
}

func (d *decoder) note(err error) {
	if d.mismatch == nil {
		d.mismatch = d.located(err)
	}
}

func (d *decoder) wrongType(raw []byte, t mirror.Type) {
	kind := cmp.Or(map[byte]string{'{': "object", '[': "array", '"': "string", 't': "bool", 'f': "bool"}[raw[0]], "number")
	d.note(&json.UnmarshalTypeError{Value: kind, Type: describe(t)})
}

// delegate decodes raw into a compiled variable by package json.
func (d *decoder) delegate(raw []byte, pointer any) error {
	if !d.useNumber && !d.strict {
		return json.Unmarshal(raw, pointer)
	}
	inner := json.NewDecoder(bytes.NewReader(raw))
	if d.useNumber {
		inner.UseNumber()
	}
	if d.strict {
		inner.DisallowUnknownFields()
	}
	return inner.Decode(pointer)
}

// leaf decodes raw into the storage of v.
func (d *decoder) leaf(raw []byte, v mirror.Value) {
	err := d.delegate(raw, v.Data.Addr().Interface())
	if wrong, ok := err.(*json.UnmarshalTypeError); ok && wrong.Type == v.Data.Type() {
		wrong.Type = describe(v.Type)
	}
	d.note(err)
}

func (d *decoder) value(raw []byte, v mirror.Value) {
	null := raw[0] == 'n'
	switch kind := v.Kind(); {
	case d.failure != nil:
	case kind == reflect.Interface:
		d.held(raw, v)
	case kind == reflect.Pointer && null:
		v.Data.SetZero()
	case kind == reflect.Pointer:
		d.value(raw, allocated(v))
	case d.byMethod(raw, v):
	case isCompiled(v.Type) && isPlainType(v.Data.Type()), null, isJSONScalar(kind),
		kind == reflect.Slice && raw[0] == '"' && v.Data.Type().Elem().Kind() == reflect.Uint8:
		d.leaf(raw, v)
	case kind == reflect.Struct && raw[0] == '{':
		d.structured(raw, v)
	case kind == reflect.Map && raw[0] == '{' && canDecodeKey(v.Type.Key()):
		d.mapping(raw, v)
	case (kind == reflect.Slice || kind == reflect.Array) && raw[0] == '[':
		d.list(raw, v)
	default:
		d.wrongType(raw, v.Type)
	}
}

// allocated returns what a pointer variable points to, making it if need be.
func allocated(pointer mirror.Value) mirror.Value {
	if pointer.Data.IsNil() {
		pointer.Data.Set(reflect.New(pointer.Data.Type().Elem()))
	}
	return pointer.Elem()
}

func (d *decoder) byMethod(raw []byte, v mirror.Value) bool {
	pointer := v.Addr().Interface()
	if u, ok := mirror.As[json.Unmarshaler](pointer); ok {
		d.failure = d.located(u.UnmarshalJSON(raw))
		return true
	}
	u, ok := mirror.As[encoding.TextUnmarshaler](pointer)
	if !ok || raw[0] == 'n' {
		return false
	}
	if text, ok := unquote(raw); ok {
		d.failure = d.located(u.UnmarshalText([]byte(text)))
	} else {
		d.wrongType(raw, v.Type)
	}
	return true
}

func unquote(raw []byte) (text string, ok bool) {
	ok = raw[0] == '"' && json.Unmarshal(raw, &text) == nil
	return text, ok
}

func (d *decoder) held(raw []byte, v mirror.Value) {
	var target mirror.Value
	if held := v.Elem(); held.Kind() == reflect.Pointer && held.Data.UnsafePointer() != v.Data.Addr().UnsafePointer() {
		target = held.Elem()
	}
	switch null := raw[0] == 'n'; {
	case target.Type != nil && (!null || target.Kind() == reflect.Pointer):
		d.value(raw, target)
	case null:
		v.Data.SetZero()
	case implements(false, v.Type): // only an empty interface can hold a bool
		var x any
		d.note(d.delegate(raw, &x))
		v.Hold(x)
	default:
		d.wrongType(raw, v.Type)
	}
}

// parts yields the members of a valid object, or the elements of a valid array.
func parts(raw []byte) iter.Seq2[string, []byte] {
	return func(yield func(name string, value []byte) bool) {
		tokens := json.NewDecoder(bytes.NewReader(raw))
		for _, err := tokens.Token(); err == nil && tokens.More(); {
			var name json.Token = ""
			var value json.RawMessage
			if raw[0] == '{' {
				name, _ = tokens.Token()
			}
			if err = tokens.Decode(&value); err == nil && !yield(name.(string), value) {
				return
			}
		}
	}
}

func (d *decoder) list(raw []byte, v mirror.Value) {
	n, grows := 0, v.Kind() == reflect.Slice
	for _, element := range parts(raw) {
		if grows && n == v.Data.Len() {
			v.Data.Grow(1)
			v.Data.SetLen(n + 1)
		}
		if n < v.Data.Len() {
			d.value(element, v.Index(n))
		}
		if n++; d.failure != nil {
			return
		}
	}
	switch {
	case grows && n == 0:
		v.Data.Set(reflect.MakeSlice(v.Data.Type(), 0, 0))
	case grows:
		v.Data.SetLen(n)
	}
	for ; n < v.Data.Len(); n++ {
		v.Data.Index(n).SetZero()
	}
}

func canDecodeKey(t mirror.Type) bool {
	kind := t.Storage().Kind()
	return kind == reflect.String || isInteger(kind) || pointerHas[encoding.TextUnmarshaler](t)
}

func (d *decoder) mapping(raw []byte, v mirror.Value) {
	if v.Data.IsNil() {
		v.Data.Set(reflect.MakeMap(v.Data.Type()))
	}
	for name, value := range parts(raw) {
		key, elem := zero(v.Type.Key()), zero(v.Type.Elem())
		if d.value(value, elem); d.failure == nil && d.key(name, key) {
			v.Data.SetMapIndex(key.Data, elem.Data)
		}
	}
}

func (d *decoder) key(name string, key mirror.Value) (ok bool) {
	if pointerHas[encoding.TextUnmarshaler](key.Type) {
		quoted, _ := json.Marshal(name) // a string always encodes
		d.value(quoted, key)
		return d.failure == nil
	}
	var err error
	switch data := key.Data; {
	case data.CanInt():
		var n int64
		n, err = strconv.ParseInt(name, 10, data.Type().Bits())
		data.SetInt(n)
	case data.CanUint():
		var n uint64
		n, err = strconv.ParseUint(name, 10, data.Type().Bits())
		data.SetUint(n)
	default:
		data.SetString(name)
	}
	if err != nil {
		d.note(&json.UnmarshalTypeError{Value: "number " + name, Type: describe(key.Type)})
	}
	return err == nil
}

func (d *decoder) structured(raw []byte, v mirror.Value) {
	members, outer, depth := d.members.of(v.Type), d.structure, len(d.fields)
	for name, value := range parts(raw) {
		i := slices.IndexFunc(members, func(m member) bool { return m.name == name })
		if i < 0 {
			i = slices.IndexFunc(members, func(m member) bool { return strings.EqualFold(m.name, name) })
		}
		if i >= 0 && d.failure == nil {
			d.structure = describe(v.Type).Name()
			d.member(value, v, members[i])
			d.structure, d.fields = outer, d.fields[:depth]
		} else if i < 0 && d.strict {
			d.note(fmt.Errorf("json: unknown field %q", name))
		}
	}
}

func (d *decoder) member(raw []byte, v mirror.Value, m member) {
	for _, i := range m.path[:len(m.path)-1] {
		embedded := v.Type.Field(i)
		d.fields = append(d.fields, embedded.Name)
		if v = v.Field(i); v.Kind() != reflect.Pointer {
			continue
		}
		if v.Data.IsNil() && !embedded.Exported {
			d.note(fmt.Errorf("json: cannot set embedded pointer to unexported struct: %v", v.Type.Elem()))
			return
		}
		v = allocated(v)
	}
	d.fields = append(d.fields, m.name)
	v = v.Field(m.path[len(m.path)-1])
	if m.quoted && raw[0] != 'n' {
		const misuse = "json: invalid use of ,string struct tag, trying to unmarshal "
		text, ok := unquote(raw)
		if !ok {
			d.note(fmt.Errorf(misuse+"unquoted value into %v", v.Type))
			return
		}
		if raw = []byte(text); !json.Valid(raw) || strings.TrimSpace(text) != text {
			d.note(fmt.Errorf(misuse+"%q into %v", text, v.Type))
			return
		}
	}
	d.value(raw, v)
}
