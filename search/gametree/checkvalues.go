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
}

func (p *playout) sample(turn Player, value int) {
	side := max(0, favoured(int(turn)))
	p.total[side] += float64(value)
	p.samples[side]++
}

// judgeValues compares the estimates with how the games ended.
func (c *checker) judgeValues() {
	const sure = 3.5 // standard deviations
	forMin, forMax := c.agreement(0), c.agreement(1)
	switch {
	case min(forMin, forMax) < -sure && max(forMin, forMax) > sure/2:
		c.fault(show.Picture{}, "The evaluation has the wrong sign when %s is to move. High must be good for Max whoever is to move.",
			c.board.Side(Player(cmp.Compare(forMin, forMax))))
	case min(forMin, forMax) < -sure:
		c.fault(show.Picture{}, "The evaluation has the wrong sign: it is higher in the games that Min goes on to win. "+
			"High must be good for Max, in finished games too.")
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
	if c.values.outranked() {
		c.fault(show.Picture{}, "%s", c.values.complaint())
	}
}

// agreement tells by how many standard deviations the estimates in Max's wins
// rank above those in Min's (the Mann-Whitney test).
func (c *checker) agreement(side int) float64 {
	means := map[Player][]float64{}
	for _, p := range c.playouts {
		if p.samples[side] > 0 {
			means[favoured(p.outcome)] = append(means[favoured(p.outcome)], p.total[side]/p.samples[side])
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
