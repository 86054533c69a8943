package gametree

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"searchlab/search/core"
	"searchlab/search/frontend"
)

// A Contestant is how one side of a match chooses its moves.
type Contestant struct {
	Name   string
	Depth  int
	Time   time.Duration
	Random bool
}

// An Arena sets up one game of a match: the board, and the same board as each
// contestant evaluates it.
type Arena func() (b Board, views [2]Board)

const (
	defaultDepth    = 4
	defaultOpenings = 50
	longestGame     = 2000 // plies
)

// Match plays two games from each of some random openings, with the sides swapped.
func Match(arena Arena, contestants [2]Contestant, options []core.Option) MatchReport {
	refuse("Match", options, "Record", "OrderBy", "Prune", "Context")
	seed, _ := core.Lookup(options, "Seed").(int)
	m := match{arena: arena, contestants: contestants, seed: uint64(seed)}
	wanted, ok := core.Lookup(options, "Openings").(int)
	if !ok {
		wanted = defaultOpenings
	}
	for i, name := range []string{"A", "B"} {
		c := &m.contestants[i]
		if c.Name = cmp.Or(c.Name, name); c.Depth < 0 || c.Time < 0 {
			panic(core.Misuse("the Depth and Time of the engine %s must not be negative", c.Name))
		}
		m.options[i] = c.limits(options)
	}
	m.pickOpenings(wanted)

	r := MatchReport{Names: [2]string{m.contestants[0].Name, m.contestants[1].Name}, OpeningPlies: m.plies}
	r.Games = m.playAll(options)
	r.tally()
	if len(m.openings) < wanted {
		r.Note = fmt.Sprintf("Only %s could be found.", core.Plural(len(m.openings), "different opening"))
	}
	return r
}

// limits returns the options of the contestant's searches. Its own limits replace the match's.
func (c Contestant) limits(shared []core.Option) []core.Option {
	options := []core.Option{{Name: "Quiet", Value: true}}
	if c.Depth > 0 {
		options = append(options, core.Option{Name: "MaxDepth", Value: c.Depth})
	}
	if c.Time > 0 {
		options = append(options, core.Option{Name: "MaxTime", Value: c.Time})
	}
	if len(options) == 1 {
		for _, o := range shared {
			if isLimit(o) {
				options = append(options, o)
			}
		}
	}
	if len(options) == 1 {
		options = append(options, core.Option{Name: "MaxDepth", Value: defaultDepth})
	}
	return options
}

type match struct {
	arena       Arena
	contestants [2]Contestant
	options     [2][]core.Option
	seed        uint64
	plies       int      // of each opening
	openings    []uint64 // the random stream of each
}

// pickOpenings finds the shortest random openings of which there are enough.
// A repeated one would repeat its games, and make the result look surer than it is.
func (m *match) pickOpenings(wanted int) {
	m.openings = []uint64{0}
	for plies := 2; plies <= 12 && len(m.openings) < wanted; plies += 2 {
		var streams []uint64
		seen := map[uint64]bool{}
		for stream := uint64(0); stream < 5*uint64(wanted) && len(streams) < wanted; stream++ {
			frontend.Poll()
			b, _ := m.arena()
			s := m.open(b, stream, plies)
			if !s.over() && !seen[b.Key()] {
				seen[b.Key()], streams = true, append(streams, stream)
			}
			s.finish()
		}
		if len(streams) > len(m.openings) {
			m.plies, m.openings = plies, streams
		}
	}
}

// open plays an opening, from the moves that a guide thinks sensible.
func (m *match) open(b Board, stream uint64, plies int) *scribe {
	s, random := newScribe(b), rand.New(rand.NewPCG(m.seed, stream))
	for len(s.moves) < plies && !s.over() {
		moves := b.Moves(nil)
		if guide, ok := b.(Guide); ok {
			moves, _ = guide.Candidates(nil, 1)
		}
		s.play(moves[random.IntN(len(moves))])
	}
	return s
}

// sideOfFirst returns the side that the first contestant has in a game.
func sideOfFirst(game int) Player { return Player(1 - 2*(game%2)) }

func (m *match) playGame(game int) Record {
	b, views := m.arena()
	s := m.open(b, m.openings[game/2], m.plies)
	random := rand.New(rand.NewPCG(^m.seed, uint64(game)))
	holder := map[Player]int{sideOfFirst(game): 0, -sideOfFirst(game): 1}
	for !s.over() && len(s.moves) < longestGame {
		if i := holder[checkTurn(b.Turn())]; m.contestants[i].Random {
			moves := b.Moves(nil)
			s.play(moves[random.IntN(len(moves))])
		} else {
			s.play(choose(views[i], m.options[i]))
		}
	}
	side := func(p Player) string { return fmt.Sprintf("%s (%s)", m.contestants[holder[p]].Name, b.Side(p)) }
	switch {
	case !s.Finished:
		s.Result = fmt.Sprintf("%s and %s did not finish.", side(Max), side(Min))
	case s.Winner == 0:
		s.Result = fmt.Sprintf("%s draws with %s.", side(Max), side(Min))
	default:
		s.Result = fmt.Sprintf("%s beats %s.", side(s.Winner), side(-s.Winner))
	}
	return s.finish()
}

// playAll plays the games one after another, since a user's functions may write
// to shared variables, or on all cores if there are none or the user allows it.
func (m *match) playAll(options []core.Option) []Record {
	games, played := make([]Record, 2*len(m.openings)), 0
	progress := core.NewProgress(options)
	defer progress.Close()
	var counting sync.Mutex
	play := func(i int) {
		games[i] = m.playGame(i)
		counting.Lock()
		defer counting.Unlock()
		if played++; progress.Due() {
			progress.Show(fmt.Sprintf("Match: %d of %d games played", played, len(games)))
		}
	}
	if _, views := m.arena(); readyMade(views[0]) && readyMade(views[1]) || core.Lookup(options, "AllCores") != nil {
		frontend.Parallel(len(games), play)
		return games
	}
	for i := range games {
		play(i)
	}
	return games
}
