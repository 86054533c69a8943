package gametree

import "searchlab/search/core"

// Perft counts the sequences of exactly depth moves.
func Perft(b Board, depth int, options []core.Option) int {
	w := newWalk("Perft", b, depth, options)
	defer w.meter.Close()
	return w.perft(depth)
}

func (w *walk) perft(depth int) (count int) {
	if depth == 0 {
		return 1
	}
	moves := w.everyMove(depth)
	if depth == 1 {
		return len(moves)
	}
	for _, m := range moves {
		w.play(m)
		count += w.perft(depth - 1)
		w.undo(m)
	}
	return count
}

// Positions counts the different positions after 0, 1, … depth moves, as far as
// the game lasts.
func Positions(b Board, depth int, options []core.Option) (counts []int) {
	w := newWalk("Positions", b, depth, options)
	defer w.meter.Close()
	if _, guided := b.(Guide); !guided {
		wander(b, func(int) {}) // so that the keys know what Undo leaves behind
	}
	var seen []map[uint64]struct{}
	w.meter.Held = func() int { return w.Nodes * 32 }
	var visit func()
	visit = func() {
		if w.ply == len(seen) {
			seen, counts = append(seen, map[uint64]struct{}{}), append(counts, 0)
		}
		if seen[w.ply][b.Key()] = struct{}{}; len(seen[w.ply]) == counts[w.ply] {
			return
		}
		counts[w.ply]++
		for _, m := range w.everyMove(depth - w.ply) {
			w.play(m)
			visit()
			w.undo(m)
		}
	}
	visit()
	return counts
}

// everyMove enters a position for a count, which is of no use unless it is whole.
func (w *walk) everyMove(depth int) []Move {
	moves, _ := w.enter(depth, 0, 0)
	if w.stopped {
		panic(core.Misuse("%s stopped (%s) after %s", w.meter.Algorithm, w.meter.Stopped, core.Plural(w.Nodes, "position")))
	}
	return moves
}
