package show

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"searchlab/search/mirror"
)

const (
	maxText  = 10_000 // characters of a value
	maxItems = 200    // of one array, slice or map
	maxDepth = 40
)

// Sprint returns x as fmt prints it with %v, but abbreviated if it is huge.
// It follows pointers, where fmt prints addresses, and stops at a cycle.
func Sprint(x any) string {
	var p printer
	p.print(mirror.Of(x), true)
	return p.String()
}

// Label is [Sprint] for a state. It writes bytes and runes that spell something as that text.
func Label(x any) string {
	p := printer{spells: true}
	p.print(mirror.Of(x), true)
	return p.String()
}

type printer struct {
	strings.Builder
	spells bool
	open   []reference // the values being printed, outermost first
}

func (p *printer) full() bool { return p.Len() > maxText }

// print calls the methods of v only if it is exported, as fmt does.
func (p *printer) print(v mirror.Value, exported bool) {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if v.Kind() == reflect.Invalid {
		p.WriteString("<nil>")
		return
	}
	if exported && printsItself(v.Interface()) {
		p.text(fmt.Sprint(v.Interface()))
		return
	}
	switch v.Kind() {
	case reflect.Array, reflect.Slice, reflect.Map, reflect.Struct, reflect.Pointer:
		if p.enter(v) {
			p.composite(v, exported)
			p.open = p.open[:len(p.open)-1]
		}
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		if v.Data.IsNil() {
			p.WriteString("<nil>")
		} else {
			p.WriteString(v.Type.String())
		}
	case reflect.String:
		p.text(v.Data.String())
	default:
		p.WriteString(scalar(v.Data))
	}
}

// scalar prints a number or a boolean without calling its methods.
func scalar(v reflect.Value) string {
	switch {
	case v.CanInt():
		return fmt.Sprint(v.Int())
	case v.CanUint():
		return fmt.Sprint(v.Uint())
	case v.Kind() == reflect.Float32:
		return fmt.Sprint(float32(v.Float()))
	case v.Kind() == reflect.Float64:
		return fmt.Sprint(v.Float())
	case v.Kind() == reflect.Complex64:
		return fmt.Sprint(complex64(v.Complex()))
	case v.Kind() == reflect.Complex128:
		return fmt.Sprint(v.Complex())
	}
	return fmt.Sprint(v.Bool())
}

func (p *printer) text(s string) {
	short := clip(s, maxText)
	if p.WriteString(short); short != s {
		p.WriteString(" (" + grouped(len(s)) + " bytes in all)")
	}
}

// enter reports whether to print the parts of v, and prints an ellipsis if not.
func (p *printer) enter(v mirror.Value) bool {
	r := referenceTo(v)
	if len(p.open) > maxDepth || r.address != 0 && slices.Contains(p.open, r) {
		p.WriteString("…")
		return false
	}
	p.open = append(p.open, r)
	return true
}

func (p *printer) composite(v mirror.Value, exported bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.Data.IsNil() {
			p.WriteString("&")
		}
		p.print(v.Elem(), exported)
	case reflect.Struct:
		p.list("{", "}", v.Data.NumField(), func(i int) { p.print(v.Field(i), exported && v.Type.Field(i).Exported) })
	case reflect.Map:
		entries := firstEntries(v, maxItems)
		p.list("map[", "]", v.Data.Len(), func(i int) {
			p.print(entries[i].key, exported)
			p.WriteString(":")
			p.print(entries[i].elem, exported)
		})
	default:
		if p.spells && isWord(v) {
			for i := range v.Data.Len() {
				p.WriteRune(rune(number(v.Index(i))))
			}
			return
		}
		p.list("[", "]", v.Data.Len(), func(i int) { p.print(v.Index(i), exported) })
	}
}

// isWord reports whether a list holds three or more characters, none of them
// zero and most of them ASCII. Small numbers rarely do.
func isWord(list mirror.Value) bool {
	n, ascii := list.Data.Len(), 0
	if n < 3 || n > maxItems || !holdsCharacters([]mirror.Value{list}) {
		return false
	}
	for i := range n {
		if r := number(list.Index(i)); r == 0 {
			return false
		} else if r <= '~' {
			ascii++
		}
	}
	return 2*ascii >= n
}

func (p *printer) list(open, end string, n int, item func(i int)) {
	p.WriteString(open)
	for i := range n {
		if i > 0 {
			p.WriteString(" ")
		}
		if p.full() || n > maxItems && i == maxItems/2 {
			p.WriteString("… (" + grouped(n-i) + " more)")
			break
		}
		item(i)
	}
	p.WriteString(end)
}

type entry struct{ key, elem mirror.Value }

// firstEntries returns the n entries of a map that fmt prints first.
func firstEntries(m mirror.Value, n int) []entry {
	var first []entry
	key := mirror.Value{Type: m.Type.Key(), Data: reflect.New(m.Data.Type().Key()).Elem()}
	for it := m.Data.MapRange(); it.Next(); {
		if key.Data.SetIterKey(it); len(first) == n && compareKeys(key, first[n-1].key) >= 0 {
			continue
		}
		i, _ := slices.BinarySearchFunc(first, key, func(e entry, key mirror.Value) int { return compareKeys(e.key, key) })
		first = slices.Insert(first, i, entry{mirror.Value{Type: key.Type, Data: it.Key()}, mirror.Value{Type: m.Type.Elem(), Data: it.Value()}})
		first = first[:min(len(first), n)]
	}
	return first
}

// compareKeys orders keys as fmt does, except that it never depends on an address.
func compareKeys(a, b mirror.Value) int {
	return mirror.Compare(a, b, func(a, b mirror.Value) int { return cmp.Compare(shallow(a), shallow(b)) })
}

// shallow prints the scalars that lie directly behind a pointer.
func shallow(pointer mirror.Value) string {
	p := printer{open: make([]reference, maxDepth-1)}
	p.print(pointer, false)
	return p.String()
}
