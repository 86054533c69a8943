package deep

import (
	"fmt"
	"reflect"
	"strings"

	"searchlab/search/mirror"
)

// Diff describes the first difference between two values of one type, as in
// "cells[4] was 0 and is now 1", or returns "" if there is none. An empty slice
// equals a nil one, and a map's zero element equals a missing one, except in a set.
func Diff(before, after any) string {
	d := differ{}.diff(mirror.Of(before), mirror.Of(after))
	if strings.HasPrefix(d, " ") {
		return "it" + d
	}
	return strings.TrimPrefix(d, ".")
}

// A differ holds the pairs of references that it has begun to compare.
type differ map[[2]reference]bool

func (d differ) diff(a, b mirror.Value) string {
	if a.Type != b.Type {
		return changed(a, b)
	}
	if kind := a.Kind(); (kind == reflect.Struct || kind == reflect.Array) && LayoutOf(a.Data.Type()).Flat() && a.Data.Equal(b.Data) {
		return ""
	}
	switch a.Kind() {
	case reflect.Invalid, reflect.Func, reflect.Chan, reflect.UnsafePointer:
	case reflect.Interface:
		return d.diff(a.Elem(), b.Elem())
	case reflect.Pointer:
		if d.first(a, b) {
			return d.diff(a.Elem(), b.Elem())
		}
	case reflect.Struct:
		for i := range a.Data.NumField() {
			if found := d.diff(a.Field(i), b.Field(i)); found != "" {
				return "." + a.Type.Field(i).Name + found
			}
		}
	case reflect.Array, reflect.Slice:
		if a.Kind() == reflect.Array || d.first(a, b) {
			return d.elements(a, b)
		}
	case reflect.Map:
		if d.first(a, b) {
			return d.entries(a, b)
		}
	default:
		if !a.Data.Equal(b.Data) && (a.Data.Equal(a.Data) || b.Data.Equal(b.Data)) { // NaN stays NaN
			return changed(a, b)
		}
	}
	return ""
}

func (d differ) first(a, b mirror.Value) bool {
	pair := [2]reference{referenceOf(a), referenceOf(b)}
	seen := d[pair]
	d[pair] = true
	return !seen
}

func (d differ) elements(a, b mirror.Value) string {
	if a.Data.Len() != b.Data.Len() {
		return fmt.Sprintf(" had length %d and now has length %d", a.Data.Len(), b.Data.Len())
	}
	for i := range a.Data.Len() {
		if found := d.diff(a.Index(i), b.Index(i)); found != "" {
			return fmt.Sprintf("[%d]%s", i, found)
		}
	}
	return ""
}

// entries pairs the entries of two maps by the contents of their keys.
func (d differ) entries(a, b mirror.Value) string {
	before, after := meaningfulEntries(a), meaningfulEntries(b)
	for i := range max(len(before), len(after)) {
		switch {
		case i == len(after) || i < len(before) && before[i].rank < after[i].rank:
			return fmt.Sprintf("[%v] was %v and is now missing", before[i].key.Interface(), before[i].element.Interface())
		case i == len(before) || after[i].rank < before[i].rank:
			return fmt.Sprintf("[%v] was missing and is now %v", after[i].key.Interface(), after[i].element.Interface())
		}
		if found := d.diff(before[i].element, after[i].element); found != "" {
			return fmt.Sprintf("[%v]%s", before[i].key.Interface(), found)
		}
	}
	return ""
}

func meaningfulEntries(v mirror.Value) (entries []entry) {
	for _, e := range sortedEntries(v) {
		if !e.element.Data.IsZero() || e.element.Data.Type().Size() == 0 {
			entries = append(entries, e)
		}
	}
	return entries
}

func changed(a, b mirror.Value) string {
	return fmt.Sprintf(" was %s and is now %s", spelt(a), spelt(b))
}

// spelt prints a value, and the character too if it is a byte or a rune that may be one.
func spelt(v mirror.Value) string {
	switch c := v.Interface().(type) {
	case byte, rune:
		if quoted := fmt.Sprintf("%q", c); len(quoted) == len("'c'") {
			return fmt.Sprintf("%d (%s)", c, quoted)
		}
	}
	return fmt.Sprint(v.Interface())
}
