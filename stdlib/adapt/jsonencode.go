package adapt

import (
	"bytes"
	"encoding"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"unsafe"

	"searchlab/search/mirror"
	"searchlab/stdlib/native"
)

// encodable returns x, or its encoding if package json could not find it.
// Indenting and escaping for HTML are left to that package.
func encodable(x any) (any, error) {
	if isPlain(x) {
		return x, nil
	}
	e := &encoder{open: map[reference]bool{}}
	e.leaves = json.NewEncoder(&e.out)
	e.leaves.SetEscapeHTML(false)
	e.value(mirror.Of(x), false)
	return json.RawMessage(e.out.Bytes()), e.err
}

// An encoder walks values by their declared types, and stops at the first error.
type encoder struct {
	out     bytes.Buffer
	leaves  *json.Encoder // writes to out
	members memberLists
	open    map[reference]bool // being encoded, so that meeting one again is a cycle
	err     error
}

// delegate encodes x, which stands for a value of type t, by package json.
func (e *encoder) delegate(x any, t mirror.Type) {
	if e.err != nil {
		return
	}
	switch e.err = e.leaves.Encode(x); err := e.err.(type) {
	case nil:
		e.out.Truncate(e.out.Len() - len("\n"))
	case *json.MarshalerError:
		if !isCompiled(t) {
			err.Type = describe(t)
		}
	}
}

// value encodes v. Only if it is addressable do the methods of its pointer count.
func (e *encoder) value(v mirror.Value, addressable bool) {
	kind := v.Kind()
	switch {
	case e.err != nil:
	case (kind == reflect.Pointer || kind == reflect.Interface) && v.Data.IsNil():
		e.out.WriteString("null")
	case kind == reflect.Interface:
		e.value(v.Elem(), false)
	case isCompiled(v.Type) && isPlainType(v.Data.Type()):
		e.delegate(receiver(v, addressable), v.Type)
	case e.byMethod(v, addressable):
	case isJSONScalar(kind):
		e.delegate(v.Data.Interface(), v.Type)
	case kind == reflect.Struct:
		e.structure(v, addressable)
	case kind == reflect.Array:
		e.list(v, addressable)
	case kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map:
		e.indirect(v)
	default:
		e.err = &json.UnsupportedTypeError{Type: describe(v.Type)}
	}
}

// receiver returns v with the most methods that it has.
func receiver(v mirror.Value, addressable bool) any {
	if addressable && v.Kind() != reflect.Pointer && v.Kind() != reflect.Interface {
		v = v.Addr()
	}
	return v.Interface()
}

func (e *encoder) byMethod(v mirror.Value, addressable bool) bool {
	x := receiver(v, addressable)
	if m, ok := mirror.As[json.Marshaler](x); ok {
		e.delegate(m, v.Type)
	} else if m, ok := mirror.As[encoding.TextMarshaler](x); ok {
		e.delegate(m, v.Type)
	} else {
		return false
	}
	return true
}

func (e *encoder) indirect(v mirror.Value) {
	if v.Kind() == reflect.Map && !canEncodeKey(v.Type.Key()) {
		e.err = &json.UnsupportedTypeError{Type: describe(v.Type)}
		return
	}
	if v.Data.IsNil() {
		e.out.WriteString("null")
		return
	}
	self := referenceTo(v)
	if e.open[self] {
		e.err = &json.UnsupportedValueError{Value: v.Data, Str: "encountered a cycle via " + v.Type.String()}
		return
	}
	e.open[self] = true
	defer delete(e.open, self)

	switch elem := v.Type.Elem(); {
	case v.Kind() == reflect.Pointer:
		e.value(v.Elem(), true)
	case v.Kind() == reflect.Map:
		e.mapping(v)
	case elem.Storage().Kind() == reflect.Uint8 && !pointerHas[json.Marshaler](elem) && !pointerHas[encoding.TextMarshaler](elem):
		e.delegate(unsafe.Slice((*byte)(self.address), self.length), v.Type)
	default:
		e.list(v, true)
	}
}

func (e *encoder) list(v mirror.Value, addressable bool) {
	e.out.WriteByte('[')
	for i := range v.Data.Len() {
		if i > 0 {
			e.out.WriteByte(',')
		}
		e.value(v.Index(i), addressable)
	}
	e.out.WriteByte(']')
}

// name starts a member of the object that began at the given offset.
func (e *encoder) name(name string, object int) {
	if e.out.Len() > object+len("{") {
		e.out.WriteByte(',')
	}
	e.delegate(name, nil)
	e.out.WriteByte(':')
}

func canEncodeKey(t mirror.Type) bool {
	kind := t.Storage().Kind()
	_, isText := mirror.As[encoding.TextMarshaler](zero(t).Interface())
	return kind == reflect.String || isInteger(kind) || isText
}

func (e *encoder) mapping(v mirror.Value) {
	byName := map[string][]mirror.Value{} // distinct keys may have one text
	for key, elem := range v.Entries() {
		name := e.keyText(key, v.Type)
		byName[name] = append(byName[name], elem)
	}
	object := e.out.Len()
	e.out.WriteByte('{')
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		for _, elem := range byName[name] {
			e.name(name, object)
			e.value(elem, false)
		}
	}
	e.out.WriteByte('}')
}

func (e *encoder) keyText(key mirror.Value, of mirror.Type) string {
	m, isText := mirror.As[encoding.TextMarshaler](key.Interface())
	switch {
	case key.Kind() == reflect.String:
		return key.Data.String()
	case key.Kind() == reflect.Pointer && key.Data.IsNil():
		return ""
	case isText:
		text, err := m.MarshalText()
		if err != nil {
			e.err = errorf("json: encoding error for type %q: %q", of.String(), err.Error())
		}
		return string(text)
	case key.Data.CanInt():
		return strconv.FormatInt(key.Data.Int(), 10)
	}
	return strconv.FormatUint(key.Data.Uint(), 10)
}

func (e *encoder) structure(v mirror.Value, addressable bool) {
	object := e.out.Len()
	e.out.WriteByte('{')
	for _, m := range e.members.of(v.Type) {
		field, addressable := v, addressable
		for _, i := range m.path {
			if field.Kind() == reflect.Pointer {
				field, addressable = field.Elem(), true
			}
			if field.Type != nil {
				field = field.Field(i)
			}
		}
		if field.Type == nil || m.omitEmpty && isEmpty(field.Data) || m.omitZero && isZero(field) {
			continue
		}
		e.name(m.name, object)
		start := e.out.Len()
		e.value(field, addressable)
		if m.quoted && e.err == nil && canQuote(field, addressable) {
			text := string(e.out.Bytes()[start:])
			e.out.Truncate(start)
			e.delegate(text, nil)
		}
	}
	e.out.WriteByte('}')
}

// canQuote reports whether the option "string" applies to a scalar or a pointer to one.
func canQuote(v mirror.Value, addressable bool) bool {
	_, isJSON := mirror.As[json.Marshaler](receiver(v, addressable))
	_, isText := mirror.As[encoding.TextMarshaler](receiver(v, addressable))
	return !isJSON && !isText && (v.Kind() != reflect.Pointer || !v.Data.IsNil())
}

func isEmpty(data reflect.Value) bool {
	switch kind := data.Kind(); kind {
	case reflect.Array, reflect.Map, reflect.Slice:
		return data.Len() == 0
	default:
		return (isJSONScalar(kind) || kind == reflect.Pointer || kind == reflect.Interface) && data.IsZero()
	}
}

func isZero(v mirror.Value) bool {
	if (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface) && v.Data.IsNil() {
		return true
	}
	variable := zero(v.Type)
	variable.Data.Set(v.Data)
	if z, ok := mirror.As[native.Zeroer](receiver(variable, true)); ok {
		return z.IsZero()
	}
	return v.Data.IsZero()
}
