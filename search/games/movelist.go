package games

import (
	"slices"
	"strings"
)

// moveList returns the moves written in some texts, which may number them as in "1. e4 e5".
func moveList(texts []string) (list []string) {
	for _, word := range strings.FieldsFunc(strings.Join(texts, " "), func(r rune) bool { return isSpacer(r) || r == '\ufeff' }) {
		word = strings.TrimSuffix(word, "e.p.")
		if number, rest, found := strings.Cut(word, "."); found && strings.Trim(number, "0123456789") == "" {
			word = strings.TrimLeft(rest, ".")
		}
		switch word {
		case "", "*", "1-0", "0-1", "1/2-1/2":
		default:
			list = append(list, word)
		}
	}
	return list
}

// withoutNotes drops what a game in PGN holds besides its moves: [tags], {comments},
// (variations) and marks such as $1.
func withoutNotes(texts []string) []string {
	text := strings.Join(texts, " ")
	if strings.Contains(text, `[FEN "`) {
		panic(misuse("the moves have a FEN tag; give that position to the constructor, and only the moves to Play"))
	}
	var kept strings.Builder
	var closers []rune // of the notes that are open
	for i, r := range text {
		inText := len(closers) > 0 && closers[len(closers)-1] != ')'
		switch {
		case len(closers) > 0 && r == closers[len(closers)-1]:
			closers = closers[:len(closers)-1]
			kept.WriteByte(' ')
		case inText:
		case r == '{':
			closers = append(closers, '}')
		case r == '[' && isTag(text[i:]):
			closers = append(closers, ']')
		case r == '(' && (len(closers) > 0 || strings.IndexByte(text[i:], ')') != 2): // e8(Q) is a promotion
			closers = append(closers, ')')
		case len(closers) == 0:
			kept.WriteRune(r)
		}
	}
	if len(closers) > 0 {
		panic(misuse("the moves have a note that lacks its closing %q", closers[0]))
	}
	return slices.DeleteFunc(strings.Fields(kept.String()), func(word string) bool { return word[0] == '$' })
}

func isTag(text string) bool {
	tag, _, _ := strings.Cut(text, "]")
	return strings.Contains(tag, `"`)
}
