package gametree

import (
	"math/rand/v2"

	"searchlab/search/frontend"
)

// Some slips in a user's game raise no error and only spoil the result. A few
// random games bring them to light.

const surveyedGames, surveyedPositions = 16, 500

// A sighting is what a game says of one position.
type sighting struct {
	key          uint64
	turn         Player
	value, moves int
}

// wander plays the same few random games every time, and takes them back. It
// calls visit in each position, with the number of moves.
func wander(b Board, visit func(moves int)) {
	random, left := rand.New(rand.NewPCG(1, 1)), surveyedPositions
	var playOut func()
	playOut = func() {
		frontend.Poll()
		moves := b.Moves(nil)
		visit(len(moves))
		if left--; len(moves) > 0 && left > 0 {
			m := moves[random.IntN(len(moves))]
			b.Play(m)
			playOut()
			b.Undo(m)
		}
	}
	for game := 0; game < surveyedGames && left > 0; game++ {
		playOut()
	}
}

func survey(b Board) (seen []sighting) {
	wander(b, func(moves int) { seen = append(seen, sighting{b.Key(), b.Turn(), b.Value(), moves}) })
	return seen
}

// keysSuffice reports whether positions with the same key are the same to the
// game. They are not if its functions keep a part of the position elsewhere.
func keysSuffice(b Board) bool {
	if _, guided := b.(Guide); guided {
		return true
	}
	byKey := map[uint64]sighting{}
	for _, s := range survey(b) {
		if before, met := byKey[s.key]; met && before != s {
			return false
		}
		byKey[s.key] = s
	}
	return true
}

// forgetful is a board on which no position seems to come twice.
type forgetful struct {
	Board
	visits uint64
}

func (f *forgetful) Key() uint64 {
	f.visits++
	return f.visits
}
