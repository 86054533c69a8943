package gametree

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"searchlab/search/core"
	"searchlab/search/mirror"
	"searchlab/search/show"
)

// These name the moves of a game that has no notation of its own.

const longestName = 40

// NameMove names the i'th move as it prints, or if that does not fit a line, by its number.
func NameMove(move any, i Move) string {
	if name := show.Label(move); len(name) <= longestName && !strings.Contains(name, "\n") {
		return name
	}
	return numeral(i)
}

func numeral(i Move) string { return "#" + strconv.Itoa(int(i)+1) }

// NameStep names the i'th move of a game of copied states by the state that it
// leads to. If that is a picture, it gives the number and what changes: "#5 cells[1][1]=X".
func NameStep(from, to any, i Move, drawn bool) string {
	if name := NameMove(to, i); name != numeral(i) && !drawn && !core.Pictorial(to) {
		return name
	}
	all := changes("", mirror.Of(from), mirror.Of(to))
	inLists := slices.DeleteFunc(slices.Clone(all), func(c change) bool { return !strings.Contains(c.text, "]") })
	arrivals := slices.DeleteFunc(slices.Clone(inLists), func(c change) bool { return !c.wasEmpty })
	for _, telling := range [][]change{inLists, arrivals, all} {
		name := numeral(i)
		for _, c := range telling {
			name += " " + strings.TrimPrefix(c.text, ".")
		}
		if len(telling) > 0 && len(telling) <= 2 && len(name) <= longestName && !strings.Contains(name, "\n") {
			return name
		}
	}
	return numeral(i)
}

type change struct {
	text     string
	wasEmpty bool
}

// changes lists the parts that differ between two values, apart from whose turn
// it is and what lies behind a pointer or in a map.
func changes(path string, from, to mirror.Value) (list []change) {
	switch from.Kind() {
	case reflect.Struct:
		for i := 0; from.Type == to.Type && i < from.Data.NumField(); i++ {
			if field := from.Type.Field(i); field.Type != mirror.TypeOf(reflect.TypeFor[Player]()) {
				list = append(list, changes(path+"."+field.Name, from.Field(i), to.Field(i))...)
			}
		}
	case reflect.Array, reflect.Slice:
		for i := 0; from.Type == to.Type && i < min(from.Data.Len(), to.Data.Len()); i++ {
			if a, b := from.Index(i), to.Index(i); !a.Data.Comparable() || !a.Data.Equal(b.Data) {
				list = append(list, changes(fmt.Sprintf("%s[%d]", path, i), a, b)...)
			}
		}
	case reflect.Invalid, reflect.Pointer, reflect.Interface, reflect.Map, reflect.Func, reflect.Chan:
	default:
		if path != "" && !from.Data.Equal(to.Data) {
			list = append(list, change{path + "=" + squareText(to), from.Data.IsZero()})
		}
	}
	return list
}

// squareText writes a value as a board would show it.
func squareText(v mirror.Value) string {
	text := show.Sprint(v.Interface())
	if n, err := strconv.Atoi(text); err == nil && n > ' ' && n <= '~' && (v.Kind() == reflect.Uint8 || v.Kind() == reflect.Int32) {
		return string(rune(n))
	}
	return text
}
