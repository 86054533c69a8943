package games

import (
	"cmp"

	"searchlab/search/gametree"
)

// What Connect Four can tell the strong search.

// safe returns the squares to play after which the opponent cannot win at once.
func (f *rackFrame) safe() discs {
	playable, threats := f.all.playable(), f.theirThreats&^f.all
	if urgent := playable & threats; urgent&(urgent-1) != 0 {
		return 0
	} else if urgent != 0 {
		playable = urgent
	}
	return playable &^ (threats >> 1)
}

func (c *rackCursor) Bounds() (low, high gametree.Score) {
	f, left := c.here(), rackRows*rackCols-c.ply
	switch theirs := f.all ^ f.mine; {
	case theirs&f.theirThreats != 0:
		return exactly(-gametree.WinIn(0))
	case f.myThreats&f.all.playable() != 0:
		return exactly(gametree.WinIn(1))
	case left == 0:
		return exactly(0)
	case f.safe() == 0:
		return exactly(-gametree.WinIn(2))
	case left <= 2:
		return exactly(0)
	}
	return -gametree.WinIn(4), followUp(f.mine, f.all, f.theirThreats)
}

// followUp returns the most that the player to move can get if the opponent just
// answers each disc: on top of it or, where a column has an odd number of squares
// left, in another such column. The mover then gets only the odd rows, and what is
// playable now. When the whole board has an odd number left, the opponent needs a
// threat on an odd row, where that column in effect ends.
func followUp(mine, all, theirThreats discs) gametree.Score {
	playable := all.playable()
	later := wholeRack &^ (all | playable)
	answers := evenRows // the squares that the opponent gets
	if all.count()&1 != 0 {
		odd := theirThreats & later & oddRows
		if odd == 0 {
			return gametree.WinIn(3)
		}
		answers ^= wholeColumn(move(odd.column()))
	}
	answers &= later
	ends := theirThreats&answers | bottomRow<<rackRows
	below := (ends - bottomRow) &^ (ends | all) // the empty squares under each column's end
	switch {
	case (mine | below&^answers).hasFour():
		return gametree.WinIn(3)
	case ends&wholeRack != 0:
		return -gametree.WinIn(below.count() - (ends &^ (ends - bottomRow) & wholeRack).count() + 2)
	case (all ^ mine | answers).hasFour():
		return -gametree.WinIn(below.count())
	}
	return 0
}

func (c *rackCursor) Forced() bool {
	f := c.here()
	return (f.myThreats|f.theirThreats)&f.all.playable() != 0
}

// Tactics wins, or else blocks a win.
func (c *rackCursor) Tactics(list []move) []move {
	f := c.here()
	if urgent := cmp.Or(f.myThreats&f.all.playable(), f.theirThreats&f.all.playable()); urgent != 0 {
		return append(list, move(urgent.column()))
	}
	return list
}

// Candidates ranks the safe moves by the threats they make, and then by the centre.
func (c *rackCursor) Candidates(list []move, _ int) ([]move, int) {
	if c.Forced() {
		return c.Tactics(list), 1
	}
	f := c.here()
	safe := f.safe()
	if safe == 0 {
		return append(list, move(f.all.playable().column())), 1
	}
	var merits [rackCols]int
	for _, col := range [...]move{3, 2, 4, 1, 5, 0, 6} {
		if disc := safe & wholeColumn(col); disc != 0 {
			threats := (f.mine | disc).threats()
			c.made[col], merits[len(list)] = threats, (threats &^ (f.all | disc)).count()
			list = append(list, col)
		}
	}
	gametree.SortMoves(list, merits[:])
	return list, len(list)
}

func (c *rackCursor) Glimpses(list []gametree.Glimpse, moves []move) []gametree.Glimpse {
	f := c.here()
	for _, m := range moves {
		after := ConnectFourBoard{mine: f.all ^ f.mine, all: f.all | f.all.playable()&wholeColumn(m)}
		list = append(list, gametree.Glimpse{Key: after.Key(), High: followUp(after.mine, after.all, c.made[m&7])})
	}
	return list
}
