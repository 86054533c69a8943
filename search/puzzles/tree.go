package puzzles

import (
	"fmt"
	"strings"
)

// Tree returns the tree written with each node's children in brackets after it,
// as in "A(B(D,E),C(F,G))". The start is the root.
func Tree(text string) Network {
	var (
		n       Network
		parents []int
		last    = -1 // the node just named, whose children may follow
		leaves  float64
	)
	for at := 0; at < len(text); at++ {
		fail := func(what string, args ...any) {
			panic(mistake("tree, at character %d: %s", len([]rune(text[:at]))+1, fmt.Sprintf(what, args...)))
		}
		switch text[at] {
		case ' ', '\t', '\r', '\n':
		case ',', ';':
			last = -1
		case '(':
			if last < 0 {
				fail("a bracket must follow a node's name")
			}
			parents, last = append(parents, last), -1
			leaves--
		case ')':
			if len(parents) == 0 {
				fail("this bracket closes nothing")
			}
			parent := &n.places[parents[len(parents)-1]]
			if len(parent.out) == 0 {
				fail("there is nothing in these brackets")
			}
			first, final := n.index[parent.out[0].to], n.index[parent.out[len(parent.out)-1].to]
			parent.x = (n.places[first].x + n.places[final].x) / 2
			parents, last = parents[:len(parents)-1], -1
		default:
			name := text[at : at+strings.IndexAny(text[at:]+",", "(),; \t\r\n")]
			if _, ok := n.index[name]; ok {
				fail("%s is in the tree twice", name)
			} else if len(parents) == 0 && len(n.places) > 0 {
				fail("%s is a second root", name)
			}
			last = n.add(name)
			n.places[last].x, n.places[last].y = leaves, float64(len(parents))
			if leaves++; len(parents) > 0 {
				n.connect(parents[len(parents)-1], last, 1)
			}
			at += len(name) - 1
		}
	}
	switch {
	case len(n.places) == 0:
		panic(mistake("the tree is empty; write it like A(B(D,E),C)"))
	case len(parents) > 0:
		panic(mistake("tree: the bracket after %s is not closed", n.places[parents[len(parents)-1]].name))
	}
	return n
}
