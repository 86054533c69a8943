package gametree

import (
	"reflect"
	"strings"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/mirror"
)

// These help to make a Board of a user's functions.

// Require panics unless a game has each of the functions in a list of names.
func Require(kind, names string, present ...bool) {
	for i, ok := range present {
		if !ok {
			panic(core.Misuse("the %s has no %s function", kind, strings.Fields(names)[i]))
		}
	}
}

// CopyBoard returns a deep copy of a board that is to be changed in place.
func CopyBoard(board any) any {
	switch v := mirror.Of(board); {
	case board == nil || v.Kind() == reflect.Pointer && v.Data.IsNil():
		panic(core.Misuse("the BoardGame has no Board"))
	case deep.Flat(board):
		panic(core.Misuse("Play cannot change a Board of type %s, because it gets a copy; use a pointer to it", v.Type))
	}
	return deep.Copy(board)
}

// AppendIndexes appends the moves 0 to n-1.
func AppendIndexes(list []Move, n int) []Move {
	for i := range Move(n) {
		list = append(list, i)
	}
	return list
}

// PlainSide returns the textbook's name for a player.
func PlainSide(p Player) string {
	if p == Max {
		return "Max"
	}
	return "Min"
}
