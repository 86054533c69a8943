package states

import (
	"math"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/frontend"
)

// An originalCheck finds a function of a problem with a [Board] that uses the
// variable which holds the original board, and not its parameter. A nil one checks nothing.
type originalCheck struct {
	*rules
	original deep.Original
	hash     uint64 // of the original, at first
	plays    int    // that afterFirstPlay has checked
}

// ownBoard makes the start a copy, and returns the check for the original.
func (r *rules) ownBoard() *originalCheck {
	original := deep.NewOriginal(r.state(start))
	r.set(start, original.Copy())
	if r.Unchecked {
		return nil
	}
	return &originalCheck{rules: r, original: original, hash: deep.Hash(r.state(start))}
}

// afterFirstPlay checks a board that a move from the start has led to.
func (c *originalCheck) afterFirstPlay(board any, undo func()) {
	if c == nil || c.plays == 4 {
		return
	}
	if c.plays++; c.plays == 1 && deep.Hash(c.original.Copy()) != c.hash {
		undo()
		panic(core.Misuse("Play changed the problem's Board through a variable; it must change the board that it is passed"))
	}
	if deep.Hash(board) != c.hash {
		c.checkRules(board)
	}
}

// checkRules tries the functions that make the space.
func (c *originalCheck) checkRules(board any) {
	if c == nil {
		return
	}
	c.try("Moves", board, func(s Ref) uint64 { return hashInAnyOrder(c.Board.MovesOf(c.state(s))) })
	if c.Key != nil {
		c.try("Key", board, func(s Ref) uint64 { return deep.Hash(c.Key(s)) })
	}
}

// checkGoal is for the boards of a search that found nothing.
func (c *originalCheck) checkGoal(board any) {
	frontend.Poll()
	c.try("Goal", board, func(s Ref) uint64 { return deep.Hash(c.Goal(s)) })
}

// checkPath tries every function on some of the boards of the answer.
func (c *originalCheck) checkPath() {
	if c == nil {
		return
	}
	for i := c.len(answer) - 1; i > 0; i -= 1 + c.len(answer)/8 {
		board := c.state(Ref{answer, i})
		if i < c.len(answer)-1 { // a solved board need not have moves
			c.checkRules(board)
			c.checkCost(board)
		}
		if c.Hopeless != nil {
			c.try("the function given to Prune", board, func(s Ref) uint64 { return deep.Hash(c.Hopeless(s)) })
		}
		if c.Heuristic != nil {
			c.try("the heuristic", board, func(s Ref) uint64 { return math.Float64bits(c.Heuristic(s)) })
		}
	}
}

func (c *originalCheck) checkCost(board any) {
	if b := c.Board; b.Cost != nil {
		b.Use(c.state(start))
		b.AppendMoves(0)
		c.try("Cost", board, func(s Ref) uint64 { b.Use(c.state(s)); return math.Float64bits(b.Cost(0)) })
	}
}

// checkStates looks for a goal that was overlooked among the states of a graph.
func (c *originalCheck) checkStates(g *graph) {
	var rules sample
	for s := core.ID(1); c != nil && s < g.count && !c.hurried(); s++ {
		if c.checkGoal(c.state(g.ref(s))); rules.due() {
			c.checkRules(c.state(g.ref(s)))
		}
	}
}

// checkNodes does the same for the first nodes of a tree, which it walks again.
func (c *originalCheck) checkNodes(t *boardTree) {
	if c == nil || c.hurried() {
		return
	}
	left := min(c.meter.Generated, 2000+c.meter.Generated/64)
	var walk func()
	walk = func() {
		for child, children := 0, t.Branch(); child < children && left > 0; child++ {
			if _, ok := t.Down(child); ok {
				left--
				if c.checkGoal(t.board); len(t.path) < c.meter.PeakFrontier {
					walk()
				}
				t.Up()
			}
		}
	}
	walk()
}

func (c *originalCheck) try(function string, board any, answer func(Ref) uint64) {
	misled := c.original.Misleads(c.state(start), board, func(board any) uint64 {
		c.cut(spare, 0)
		at := c.extend(spare, 1)
		c.set(at, board)
		return answer(at)
	})
	if misled {
		panic(core.ReadsOriginal(function))
	}
}
