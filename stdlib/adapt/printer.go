package adapt

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"

	"searchlab/search/mirror"
)

// A printer walks values by their declared types, and leaves numbers, strings
// and addresses to package fmt.
type printer struct {
	out []byte
	directive
	reporting bool // a bad verb, during which no method is called
	depth     int
	open      map[reference]bool // the maps and slices being printed, beyond shallowDepth
}

// shallowDepth is the nesting up to which no value is suspected of containing itself.
const shallowDepth = 50

// A place is where a value lies in an argument.
type place struct {
	nested   bool // a pointer here shows only its address
	private  bool // reached through an unexported field, so fmt calls no method
	embedded bool // an unexported embedded field, whose own fields may be public again
}

func (at place) element() place { return place{nested: true, private: at.private || at.embedded} }

func (at place) field(f mirror.Field) place {
	return place{nested: true, private: at.private || !f.Exported && !f.Embedded, embedded: !f.Exported && f.Embedded}
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out = append(p.out, text...)
	}
}

// delegate prints x by package fmt, with the present flags.
func (p *printer) delegate(verb rune, x any) { p.out = fmt.Appendf(p.out, p.with(verb), x) }

func (p *printer) argument(x any) {
	switch v := mirror.Of(x); {
	case x == nil && p.verb != 'v' && p.verb != 'T':
		p.write("%!", string(p.verb), "(<nil>)")
	case p.verb == 'w':
		p.badVerb(v)
	case isPlain(x) && unicode.IsLetter(p.verb): // any other verb might read as a flag
		p.delegate(p.verb, x)
	case p.verb == 'T':
		p.delegate('s', v.Type.String())
	case p.verb == 'p':
		p.address(v)
	default:
		p.value(v, place{})
	}
}

func (p *printer) value(v mirror.Value, at place) {
	if !at.private && !at.embedded && !p.reporting && p.byMethod(v) {
		return
	}
	switch data := v.Data; v.Kind() {
	case reflect.Bool:
		p.scalar(v, data.Bool(), "t")
	case reflect.String:
		p.scalar(v, data.String(), "sqxX")
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		if p.directive == plainV {
			p.out = strconv.AppendInt(p.out, data.Int(), 10)
		} else {
			p.scalar(v, data.Int(), integerVerbs)
		}
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64, reflect.Uintptr:
		p.scalar(v, data.Uint(), integerVerbs)
	case reflect.Float32:
		p.scalar(v, float32(data.Float()), floatVerbs)
	case reflect.Float64:
		p.scalar(v, data.Float(), floatVerbs)
	case reflect.Complex64:
		p.scalar(v, complex64(data.Complex()), floatVerbs)
	case reflect.Complex128:
		p.scalar(v, data.Complex(), floatVerbs)
	case reflect.Array, reflect.Slice:
		p.list(v, at)
	case reflect.Map:
		p.mapping(v, at)
	case reflect.Struct:
		p.structure(v, at)
	case reflect.Interface:
		p.held(v, at)
	case reflect.Pointer:
		p.pointer(v, at)
	default:
		p.address(v)
	}
}

// The verbs of a kind, with the one that %v means first.
const (
	integerVerbs = "dboOxXcqU"
	floatVerbs   = "gGbeEfFxX"
)

func (p *printer) scalar(v mirror.Value, x any, verbs string) {
	switch {
	case p.verb == 'v' && (p.sharp || p.plus): // left over from a bad verb
		p.delegate(rune(verbs[0]), x)
	case p.verb == 'v' || strings.ContainsRune(verbs, p.verb):
		p.delegate(p.verb, x)
	default:
		p.badVerb(v)
	}
}

func (p *printer) badVerb(v mirror.Value) {
	verb := p.verb
	p.write("%!", string(verb), "(", v.Type.String(), "=")
	p.verb, p.reporting = 'v', true
	p.value(v, place{})
	p.verb, p.reporting = verb, false
	p.write(")")
}

// composite prints n parts between brackets, or as a Go literal.
func (p *printer) composite(v mirror.Value, opening, closing string, n int, part func(i int)) {
	separator := " "
	if p.goSyntax {
		p.write(v.Type.String())
		if (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) && v.Data.IsNil() {
			p.write("(nil)")
			return
		}
		opening, separator, closing = "{", ", ", "}"
	}
	// Package fmt would overflow the stack, which ends the process.
	if p.depth++; p.depth > shallowDepth && (v.Kind() == reflect.Slice || v.Kind() == reflect.Map) {
		self := referenceTo(v)
		if p.open[self] {
			panic(fmt.Errorf("cannot print a %v that contains itself", v.Type))
		} else if p.open == nil {
			p.open = map[reference]bool{}
		}
		p.open[self] = true
		defer delete(p.open, self)
	}
	p.write(opening)
	for i := range n {
		if i > 0 {
			p.write(separator)
		}
		part(i)
	}
	p.write(closing)
	p.depth--
}

func (p *printer) list(v mirror.Value, at place) {
	if v.Type.Elem().Storage().Kind() == reflect.Uint8 && strings.ContainsRune("sqxX", p.verb) {
		bytes := make([]byte, v.Data.Len())
		for i := range bytes {
			bytes[i] = byte(v.Data.Index(i).Uint())
		}
		p.delegate(p.verb, bytes)
		return
	}
	p.composite(v, "[", "]", v.Data.Len(), func(i int) { p.value(v.Index(i), at.element()) })
}

func (p *printer) mapping(v mirror.Value, at place) {
	entries := sortedEntries(v)
	p.composite(v, "map[", "]", len(entries), func(i int) {
		p.value(entries[i].key, at.element())
		p.write(":")
		p.value(entries[i].elem, at.element())
	})
}

func (p *printer) structure(v mirror.Value, at place) {
	p.composite(v, "{", "}", v.Data.NumField(), func(i int) {
		field := v.Type.Field(i)
		if p.fieldNames || p.goSyntax {
			p.write(field.Name, ":")
		}
		p.value(v.Field(i), at.field(field))
	})
}

func (p *printer) held(v mirror.Value, at place) {
	switch {
	case !v.Data.IsNil():
		p.value(v.Elem(), at.element())
	case p.goSyntax:
		p.write(v.Type.String(), "(nil)")
	default:
		p.write("<nil>")
	}
}

func (p *printer) pointer(v mirror.Value, at place) {
	switch target := v.Elem(); target.Kind() {
	case reflect.Array, reflect.Slice, reflect.Struct, reflect.Map:
		if !at.nested {
			p.write("&")
			p.value(target, at.element())
			return
		}
	}
	p.address(v)
}

func (p *printer) address(v mirror.Value) {
	switch v.Kind() {
	case reflect.Chan, reflect.Func, reflect.Map, reflect.Pointer, reflect.Slice, reflect.UnsafePointer:
	default:
		p.badVerb(v)
		return
	}
	address := v.Data.UnsafePointer()
	switch {
	case p.verb == 'v' && p.goSyntax && address == nil:
		p.write("(", v.Type.String(), ")(nil)")
	case p.verb == 'v' && p.goSyntax:
		p.write("(", v.Type.String(), ")(")
		p.delegate('p', address)
		p.write(")")
	case p.verb == 'v' && address == nil:
		padding := p.directive
		padding.precision = absent
		p.out = fmt.Appendf(p.out, padding.with('s'), "<nil>")
	case p.verb == 'v':
		p.delegate('p', address)
	case strings.ContainsRune("pbodxX", p.verb):
		p.delegate(p.verb, address)
	default:
		p.badVerb(v)
	}
}

// byMethod prints v through the method that fmt would choose, if it has one.
func (p *printer) byMethod(v mirror.Value) bool {
	if v.Kind() == reflect.Interface || isCompiled(v.Type) && v.Data.NumMethod() == 0 {
		return false
	}
	x := v.Interface()
	if m, ok := mirror.As[fmt.Formatter](x); ok {
		p.delegate(p.verb, formatFunc(func(f fmt.State, verb rune) {
			defer p.catch(v, "Format", func(report []byte) { _, _ = f.Write(report) })
			m.Format(f, verb)
		}))
		return true
	}
	name, method := p.textMethod(x)
	if method != nil {
		func() {
			defer p.catch(v, name, func(report []byte) { p.out = append(p.out, report...) })
			if text := method(); p.verb == 'v' {
				p.delegate('s', text)
			} else {
				p.delegate(p.verb, text)
			}
		}()
	}
	return method != nil
}

type formatFunc func(fmt.State, rune)

func (format formatFunc) Format(f fmt.State, verb rune) { format(f, verb) }

func (p *printer) textMethod(x any) (name string, method func() string) {
	if p.goSyntax {
		if m, ok := mirror.As[fmt.GoStringer](x); ok {
			return "GoString", m.GoString
		}
	} else if strings.ContainsRune("vsqxX", p.verb) {
		if m, ok := mirror.As[error](x); ok {
			return "Error", m.Error
		}
		if m, ok := mirror.As[fmt.Stringer](x); ok {
			return "String", m.String
		}
	}
	return "", nil
}

// catch, deferred, turns a panic in a method of v into fmt's report of it.
func (p *printer) catch(v mirror.Value, method string, emit func(report []byte)) {
	switch failure := recover(); {
	case failure == nil:
	case v.Kind() == reflect.Pointer && v.Data.IsNil():
		emit([]byte("<nil>"))
	default:
		emit(appendPrintf(nil, "%%!%c(PANIC=%s method: %v)", p.verb, method, Recovered(failure)))
	}
}

// Recovered turns what recover returns into the value that the user's code
// panicked with. A host that wraps panics replaces it before any cell runs.
var Recovered = func(failure any) any { return failure }
