package gametree

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"searchlab/search/core"
	"searchlab/search/deep"
	"searchlab/search/frontend"
	"searchlab/search/show"
)

// A Checkup tells what is wrong with a game, as far as random play can show.
type Checkup struct {
	OK               bool
	Faults           []Fault
	Games, Positions int // how many were tried
}

// A Fault is one thing that is wrong.
type Fault struct {
	Text    string
	Picture show.Picture // a position that shows it, if one does
}

const (
	checkedGames     = 400
	checkedPositions = 150_000
	probedPositions  = 1500 // those where the rules are probed, which is slow
	probedMoves      = 6    // in each
)

type checker struct {
	Checkup
	board    Board
	random   *rand.Rand
	probed   int
	playouts []playout
	values   gameValues
}

// Check plays random games, and looks for the usual mistakes in rules and values.
// If guard is not nil, it turns on the board's own checks.
func Check(b Board, guard func(), given *Given) Checkup {
	c := checker{board: b, random: rand.New(rand.NewPCG(1, 1))}
	for c.Games < checkedGames && c.Positions < checkedPositions && len(c.Faults) == 0 {
		c.playOut()
	}
	if len(c.Faults) == 0 && guard != nil {
		guard()
		c.playOutGuarded(given)
	}
	if len(c.Faults) == 0 {
		c.judgeValues()
	}
	c.OK = len(c.Faults) == 0
	return c.Checkup
}

// playOutGuarded turns what would end a search into a fault.
func (c *checker) playOutGuarded(given *Given) {
	defer func() {
		p := recover()
		if text, ok := strings.CutPrefix(fmt.Sprint(p), "search: "); ok {
			c.fault(show.Picture{}, "%s.", text)
		} else if p != nil {
			panic(p)
		}
	}()
	c.playOut()
	given.check(c.board)
}

func (c *checker) fault(picture show.Picture, format string, args ...any) {
	c.Faults = append(c.Faults, Fault{fmt.Sprintf(format, args...), picture})
}

// playOut plays one random game and takes it back.
func (c *checker) playOut() {
	c.Games++
	b := c.board
	var played []Move
	var befores []any // a copy of each position that is probed, else nil
	for len(c.Faults) == 0 {
		frontend.Poll()
		c.Positions++
		var before any
		if c.probed < probedPositions*min(c.Games, 20)/20 {
			c.probed++
			before = deep.Copy(b.State())
		}
		moves := b.Moves(nil)
		if before != nil {
			c.probe(before, moves)
		}
		if len(moves) == 0 || len(c.Faults) > 0 {
			break
		}
		if len(played) == MaxPlies {
			c.fault(b.Draw(), "A random game is still going after %s. If positions can repeat, add a rule that ends it.", plies(MaxPlies))
		}
		played, befores = append(played, moves[c.random.IntN(len(moves))]), append(befores, before)
		b.Play(played[len(played)-1])
	}
	game := playout{outcome: b.Value(), lastTurn: b.Turn()}
	c.values.add(game.outcome, true)
	for i, m := range slices.Backward(played) {
		if len(c.Faults) > 0 {
			return
		}
		if b.Undo(m); befores[i] != nil {
			c.unchanged(befores[i], "After later moves were played and undone, Undo of "+b.Name(m)+" does not restore the position")
		}
		if len(played)-i <= sampledPlies {
			value := b.Value()
			game.sample(b.Turn(), value)
			c.values.add(value, false)
		}
	}
	c.playouts = append(c.playouts, game)
}

// probe tries the rules in the current position, of which before is a copy.
func (c *checker) probe(before any, moves []Move) {
	b := c.board
	c.unchanged(before, "Listing the moves changes the position (a slice or a map is shared, unless it is cloned)")
	if b.Value(); len(moves) > 0 && b.Turn() != Max && b.Turn() != Min {
		c.fault(b.Draw(), "Turn returns %d, which is neither search.Max (1) nor search.Min (-1).", b.Turn())
	}
	c.unchanged(before, "Value or Turn changes the position")
	for n, i := range c.random.Perm(len(moves)) {
		if n == probedMoves || len(c.Faults) > 0 {
			break
		}
		name, picture := b.Name(moves[i]), b.Draw
		b.Play(moves[i])
		b.Undo(moves[i])
		if !c.unchanged(before, "Undo of "+name+" does not restore the position") {
			c.Faults[0].Picture = picture().Caption("After playing and undoing %s.", name)
		} else if n == 0 && !slices.Equal(c.replies(moves[i]), c.replies(moves[i])) && c.unchanged(before, "Undo does not restore the position") {
			c.fault(picture(), "After %s, the moves differ from one call to the next. Is their order random, or that of a map?", name)
		}
	}
}

// replies returns the names of the moves that answer m.
func (c *checker) replies(m Move) []string {
	c.board.Play(m)
	defer c.board.Undo(m)
	return Names(c.board)
}

func (c *checker) unchanged(before any, otherwise string) bool {
	if len(c.Faults) > 0 {
		return false
	}
	difference := deep.Diff(before, c.board.State())
	if difference != "" {
		c.fault(c.board.Draw(), "%s: %s.", otherwise, difference)
	}
	return difference == ""
}

func (c Checkup) heading() string {
	tried := fmt.Sprintf("%s, %s", core.Plural(c.Games, "random game"), core.Plural(c.Positions, "position"))
	if c.OK {
		return "CheckGame: no fault found in " + tried
	}
	return "CheckGame: " + core.Plural(len(c.Faults), "fault")
}

// String lists the faults.
func (c Checkup) String() string {
	lines := []string{c.heading()}
	for _, f := range c.Faults {
		lines = append(lines, f.Text)
	}
	return strings.Join(lines, "\n")
}

// Draw shows each fault with its position.
func (c Checkup) Draw() show.Picture {
	if c.OK {
		return show.Text(c.heading())
	}
	var parts []any
	for _, f := range c.Faults {
		if parts = append(parts, prose(f.Text)); !f.Picture.IsZero() {
			parts = append(parts, f.Picture)
		}
	}
	return show.Column(parts...).Title("%s", c.heading())
}
