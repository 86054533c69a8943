package gametree

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Names returns the names of the legal moves.
func Names(b Board) (names []string) {
	for _, m := range b.Moves(nil) {
		names = append(names, b.Name(m))
	}
	return names
}

// Parse returns the legal move that a person means by text, or says why there is none.
func Parse(b Board, text string) (Move, error) {
	text = strings.TrimSpace(text)
	if guide, ok := b.(Guide); ok && !guide.Over() {
		return guide.Parse(text)
	}
	moves, names := b.Moves(nil), Names(b)
	if len(moves) == 0 {
		return 0, fmt.Errorf("%q cannot be played: the game is over", text)
	}
	if i := slices.Index(names, text); i >= 0 {
		return moves[i], nil
	}
	var like []Move
	for i, name := range names {
		if words(name) == words(text) || numbered(names) && words(text) == strconv.Itoa(i+1) {
			like = append(like, moves[i])
		}
	}
	if len(like) != 1 {
		return 0, fmt.Errorf("%q is not one of the moves here: %s", text, menu(b))
	}
	return like[0], nil
}

// words drops what people vary in typing a move: case, brackets and commas.
func words(s string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("{}[](),;#", r)
	}), " ")
}

// numbered reports whether moves can be picked by their place in the menu,
// which they cannot if a name is another number.
func numbered(names []string) bool {
	for i, name := range names {
		if n, err := strconv.Atoi(words(name)); err == nil && n != i+1 {
			return false
		}
	}
	return true
}

// menu lists the legal moves.
func menu(b Board) string {
	names := Names(b)
	if _, guided := b.(Guide); !guided && numbered(names) {
		for i, name := range names {
			if words(name) != strconv.Itoa(i+1) && !strings.HasPrefix(name, "#") {
				names[i] = fmt.Sprintf("%d) %s", i+1, name)
			}
		}
	}
	return strings.Join(names, ", ")
}
