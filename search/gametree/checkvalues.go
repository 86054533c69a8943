package gametree

import (
	"cmp"
	"math"

	"searchlab/search/show"
)

// sampledPlies is how many positions before the end of a random game are evaluated.
const sampledPlies = 8

// A playout sums up one random game.
type playout struct {
	outcome  int
	lastTurn Player
	total    [2]float64 // of the estimates near the end, with Min and with Max to move
	samples  [2]float64
	before   struct { // the last move
		turn  Player
		value int
	}
}

// sample notes the estimates from the end of the game backwards.
func (p *playout) sample(turn Player, value int) {
	if p.before.turn == 0 {
		p.before.turn, p.before.value = turn, value
	}
	side := max(0, favoured(int(turn)))
	p.total[side] += float64(value)
	p.samples[side]++
}

// judgeValues compares the estimates with how the games ended.
func (c *checker) judgeValues() {
	const sure = 3.5 // standard deviations
	nearEnd := func(side int) float64 {
		return c.agreement(func(p playout) (float64, bool) { return p.total[side] / p.samples[side], p.samples[side] > 0 })
	}
	atEnd := func(turn Player) float64 {
		return c.agreement(func(p playout) (float64, bool) {
			return float64(p.before.value), p.before.turn == turn && p.lastTurn != turn
		})
	}
	forMin, forMax := nearEnd(0), nearEnd(1)
	switch {
	case min(forMin, forMax) < -sure && max(forMin, forMax) > sure/2:
		c.fault(show.Picture{}, "The evaluation has the wrong sign when %s is to move. High must be good for Max whoever is to move.",
			c.board.Side(Player(cmp.Compare(forMin, forMax))))
	case min(forMin, forMax) < -sure:
		c.fault(show.Picture{}, "The evaluation has the wrong sign: it is higher in the games that Min goes on to win. "+
			"High must be good for Max, in finished games too.")
	case min(atEnd(Max), atEnd(Min)) < -sure && max(atEnd(Max), atEnd(Min)) <= 0:
		c.fault(show.Picture{}, "Value changes its sign with the turn, in finished games too. High must be good for Max whoever is to move.")
	}

	winners, lastTurns := map[Player]bool{}, map[Player]int{}
	for _, p := range c.playouts {
		if p.outcome != 0 {
			winners[favoured(p.outcome)] = true
			lastTurns[p.lastTurn]++
		}
	}
	if c.values.finished.oneSize() && len(winners) == 1 && min(lastTurns[Max], lastTurns[Min]) >= 20 {
		c.fault(show.Picture{}, "Every finished game favours the same side, whoever moved last. High must be good for Max whoever is to move.")
	}
	if c.values.outranked() && c.values.winOrLose() {
		c.fault(show.Picture{}, "%s", c.values.complaint())
	}
}

// agreement tells by how many standard deviations the estimates in Max's wins
// rank above those in Min's (the Mann-Whitney test).
func (c *checker) agreement(estimate func(playout) (float64, bool)) float64 {
	means := map[Player][]float64{}
	for _, p := range c.playouts {
		if value, ok := estimate(p); ok {
			means[favoured(p.outcome)] = append(means[favoured(p.outcome)], value)
		}
	}
	above := 0
	for _, won := range means[Max] {
		for _, lost := range means[Min] {
			above += cmp.Compare(won, lost)
		}
	}
	m, n := float64(len(means[Max])), float64(len(means[Min]))
	return float64(above) / math.Sqrt(max(1, m*n*(m+n+1)/3))
}
