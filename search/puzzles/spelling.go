package puzzles

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// requireDistinctNames refuses two names that may differ only by a final full
// stop, or by whether their accents are characters of their own.
func (n *Network) requireDistinctNames() error {
	isMark := func(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r) }
	type outline struct {
		letters   string // with ? for each letter beyond ASCII or with an accent
		withMarks bool
	}
	accented := map[outline]string{}
	for _, p := range n.places {
		if bare, ok := strings.CutSuffix(p.name, "."); ok {
			if _, known := n.index[bare]; known {
				return fmt.Errorf("%q and %q may be one place or two; spell them alike, or rename one", bare, p.name)
			}
		}
		if utf8.RuneCountInString(p.name) == len(p.name) {
			continue
		}
		var letters []rune
		for _, r := range strings.ToLower(p.name) {
			if isMark(r) && len(letters) > 0 {
				letters = letters[:len(letters)-1]
			}
			if r >= utf8.RuneSelf {
				r = '?'
			}
			letters = append(letters, r)
		}
		withMarks := strings.ContainsFunc(p.name, isMark)
		if other, ok := accented[outline{string(letters), !withMarks}]; ok {
			return fmt.Errorf("%s and %s may be one place, with the accents stored in two ways; copy one spelling over the other", other, p.name)
		}
		accented[outline{string(letters), withMarks}] = p.name
	}
	return nil
}

// placeNamed returns the index of the place with a name in any letter case, and
// makes the place if it is new. The map holds the places by their lower-case names.
func (n *Network) placeNamed(name string, byLowerCase map[string]int) (int, error) {
	lower := strings.ToLower(name)
	i, seen := byLowerCase[lower]
	if !seen {
		i = n.add(name)
		byLowerCase[lower] = i
	} else if first := n.places[i].name; len(lower) <= 2 && first != name {
		return 0, fmt.Errorf("%s and %s may be one place or two; spell them alike, or rename one", first, name)
	}
	return i, nil
}
