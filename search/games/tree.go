package games

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"searchlab/search"
	"searchlab/search/gametree"
	"searchlab/search/show"
)

// A TreeNode is a position in a game that is written out as a tree.
// The moves are named 1, 2, … from the left.
type TreeNode struct {
	nodes []treeNode // the root is first
	at    int
}

type treeNode struct {
	parent   int
	children []int
	value    int
	given    bool // whether the text has the value
	turn     search.Player
}

// Tree reads a game such as "[[4,2],[6,3]]". Max moves first, unless the text
// starts with "min". An inner node may have an estimate, as in "5:[4,2]", which
// counts when the search stops there; the default is the mean of its children.
func Tree(text string) TreeNode {
	p := treeParser{text: strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "−", "-"))}
	turn := search.Max
	if p.take("min") {
		turn = search.Min
	} else {
		p.take("max")
	}
	p.node(-1, turn, 0)
	if p.skip(); p.at < len(p.text) {
		p.fail("the end")
	}
	return TreeNode{nodes: p.nodes}
}

// RandomTree returns a full tree whose leaves are from 0 to 99.
func RandomTree(branching, depth, seed int) TreeNode {
	const mostLeaves = 1 << 21
	leaves := 1
	for i := 0; i < depth && leaves <= mostLeaves && branching > 1; i++ {
		leaves *= min(branching, mostLeaves+1)
	}
	if branching < 1 || depth < 0 || depth >= gametree.MaxPlies || leaves > mostLeaves {
		panic(misuse("RandomTree needs a branching of 1 or more and at most %d leaves, not %d to the power %d", mostLeaves, branching, depth))
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	var write func(depth int) string
	write = func(depth int) string {
		if depth == 0 {
			return strconv.Itoa(random.IntN(100))
		}
		children := make([]string, branching)
		for i := range children {
			children[i] = write(depth - 1)
		}
		return "[" + strings.Join(children, ",") + "]"
	}
	return Tree(write(depth))
}

type treeParser struct {
	text  string
	at    int
	nodes []treeNode
}

func (p *treeParser) skip() {
	p.at = len(p.text) - len(strings.TrimLeftFunc(p.text[p.at:], func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }))
}

func (p *treeParser) take(words ...string) bool {
	p.skip()
	for _, word := range words {
		if strings.HasPrefix(p.text[p.at:], word) {
			p.at += len(word)
			return true
		}
	}
	return false
}

func (p *treeParser) fail(wanted string) {
	if p.at == len(p.text) {
		panic(misuse("the tree ends where it needs %s", wanted))
	}
	panic(misuse("the tree needs %s at character %d, before %.12q", wanted, p.at+1, p.text[p.at:]))
}

func (p *treeParser) number() (int, bool) {
	p.skip()
	rest := p.text[p.at:]
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "+-.0123456789"))]
	n, err := strconv.Atoi(digits)
	if digits != "" && err != nil {
		p.fail("a whole number")
	}
	p.at += len(digits)
	return n, digits != ""
}

// node reads one node and returns its index.
func (p *treeParser) node(parent int, turn search.Player, depth int) int {
	if depth >= gametree.MaxPlies {
		panic(misuse("the tree is more than %d levels deep", gametree.MaxPlies))
	}
	self := len(p.nodes)
	value, valued := p.number()
	p.nodes = append(p.nodes, treeNode{parent: parent, value: value, given: valued, turn: turn})
	if valued && !p.take(":") {
		return self
	}
	if !p.take("[", "(", "{") {
		if depth > 0 && p.at == len(p.text) {
			p.fail("a closing bracket")
		}
		p.fail("a number or [")
	}
	var children []int
	for sum := 0; len(children) == 0 || !p.take("]", ")", "}"); {
		child := p.node(self, -turn, depth+1)
		children, sum = append(children, child), sum+p.nodes[child].value
		if !valued {
			value = sum / len(children)
		}
	}
	p.nodes[self].children, p.nodes[self].value = children, value
	return self
}

// Begin makes the node a search.Playable.
func (t TreeNode) Begin() search.Cursor[TreeNode, string] {
	c := t.cursor()
	return search.Cursor[TreeNode, string]{Board: c, Now: func() TreeNode { return c.node }}
}

func (t TreeNode) cursor() *treeCursor {
	if t.nodes == nil {
		panic(misuse("the zero TreeNode is no tree; use games.Tree"))
	}
	return &treeCursor{t}
}

// Turn returns the player to move.
func (t TreeNode) Turn() search.Player { return t.cursor().Turn() }

// Moves returns the legal moves.
func (t TreeNode) Moves() []string { return gametree.Names(t.cursor()) }

// Play returns the node that some moves lead to.
func (t TreeNode) Play(moves ...string) TreeNode { return play[TreeNode](t.cursor(), moveList(moves)) }

// Next returns the children.
func (t TreeNode) Next() []TreeNode { return next[TreeNode](t.cursor()) }

// Over reports whether the node is a leaf.
func (t TreeNode) Over() bool { return len(t.cursor().here().children) == 0 }

// Value returns a leaf's number, or an inner node's estimate.
func (t TreeNode) Value() int { return t.cursor().Value() }

// Key tells the node from the others of its tree.
func (t TreeNode) Key() uint64 { return uint64(t.at) }

// String writes out the tree below the node.
func (t TreeNode) String() string {
	if t.Over() {
		return strconv.Itoa(t.Value())
	}
	var children []string
	for _, child := range t.Next() {
		children = append(children, child.String())
	}
	if t.nodes[t.at].given {
		return strconv.Itoa(t.Value()) + ":[" + strings.Join(children, ",") + "]"
	}
	return "[" + strings.Join(children, ",") + "]"
}

// Diagram returns the tree below the node, ready to be marked and drawn.
func (t TreeNode) Diagram() show.Tree { return t.cursor().node.diagram(t.at, nil) }

// Draw shows the whole tree, with the way to the node.
func (t TreeNode) Draw() show.Picture {
	route := map[int]bool{}
	for i := t.cursor().node.at; t.at != 0 && i >= 0; i = t.nodes[i].parent {
		route[i] = true
	}
	return t.diagram(0, route).Draw().WithText(show.Sprint(TreeNode{nodes: t.nodes}))
}

func (t TreeNode) diagram(i int, route map[int]bool) show.Tree {
	n := t.nodes[i]
	tree := show.Tree{Shape: [2]show.Shape{show.Up, show.Down}[index(n.turn)]}
	if len(n.children) == 0 {
		tree.Shape, tree.Label = show.Chip, strconv.Itoa(n.value)
	} else if n.given {
		tree.Note = "≈" + strconv.Itoa(n.value)
	}
	if route[i] {
		tree.Role = show.Route
	}
	for _, child := range n.children {
		tree.Children = append(tree.Children, t.diagram(child, route))
	}
	return tree
}

type treeCursor struct{ node TreeNode }

// DrawsLine makes the cursor a gametree.LineDrawer.
func (*treeCursor) DrawsLine() {}

func (c *treeCursor) here() *treeNode { return &c.node.nodes[c.node.at] }

func (c *treeCursor) Moves(list []move) []move {
	return gametree.AppendIndexes(list, len(c.here().children))
}

func (c *treeCursor) Turn() search.Player         { return c.here().turn }
func (c *treeCursor) Play(m move)                 { c.node.at = c.here().children[m] }
func (c *treeCursor) Undo(move)                   { c.node.at = c.here().parent }
func (c *treeCursor) Value() int                  { return c.here().value }
func (c *treeCursor) Key() uint64                 { return c.node.Key() }
func (c *treeCursor) State() any                  { return c.node }
func (c *treeCursor) Choice(m move) any           { return c.Name(m) }
func (c *treeCursor) Name(m move) string          { return strconv.Itoa(int(m) + 1) }
func (c *treeCursor) Side(p search.Player) string { return gametree.PlainSide(p) }
func (c *treeCursor) Draw() show.Picture          { return c.node.Draw() }
