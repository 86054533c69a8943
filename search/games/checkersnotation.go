package games

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func (c *checkersCursor) Name(m move) string {
	var names []string
	for _, s := range route(m).stops() {
		names = append(names, s.String())
	}
	if route(m)&captureBit != 0 {
		return strings.Join(names, "x")
	}
	return strings.Join(names, "-")
}

// Parse takes every square of a move, or only the first and the last.
func (c *checkersCursor) Parse(text string) (move, error) {
	stops, ok := readStops(text)
	if !ok {
		return 0, fmt.Errorf("%q is not a move; write the squares, as in %s", text, c.Name(c.Moves(nil)[0]))
	}
	var like, others []string
	var found move
	legal := c.Moves(nil)
	for _, m := range legal {
		all := route(m).stops()
		switch {
		case slices.Equal(all, stops):
			return m, nil
		case slices.Equal([]square{all[0], all[len(all)-1]}, stops):
			found, like = m, append(like, c.Name(m))
		case all[0] == stops[0] || route(m)&captureBit != 0:
			others = append(others, c.Name(m))
		}
	}
	switch {
	case len(like) == 1:
		return found, nil
	case len(like) > 1:
		return 0, fmt.Errorf("%s could be %s", text, strings.Join(like, " or "))
	case c.now.pieces[index(c.now.turn)]&stops[0].set() == 0:
		return 0, fmt.Errorf("%s has no piece on %v", c.Side(c.now.turn), stops[0])
	case route(legal[0])&captureBit != 0:
		return 0, fmt.Errorf("a capture is forced, and must be finished: %s", strings.Join(others, " or "))
	case len(others) == 0:
		return 0, fmt.Errorf("the piece on %v cannot move", stops[0])
	}
	return 0, fmt.Errorf("the piece on %v can play only %s", stops[0], strings.Join(others, " or "))
}

// readStops reads two or more squares, by name or by number.
func readStops(text string) (stops []square, ok bool) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune("-–x×:, ", r) }) {
		if n, err := strconv.Atoi(word); err == nil && n >= 1 && n <= 32 {
			stops = append(stops, numberedSquare(n))
			continue
		}
		for name := range slices.Chunk([]byte(word), 2) {
			s, ok := parseSquare(string(name))
			if !ok {
				return nil, false
			}
			stops = append(stops, s)
		}
	}
	return stops, len(stops) >= 2
}
