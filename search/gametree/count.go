package gametree

import "searchlab/search/core"

// Perft counts the sequences of exactly depth moves.
func Perft(b Board, depth int) int {
	w := newWalk("Perft", b, depth, nil)
	defer w.meter.Close()
	return w.perft(depth)
}

func (w *walk) perft(depth int) (count int) {
	if depth == 0 {
		return 1
	}
	moves, _ := w.enter(depth, 0, 0)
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
func Positions(b Board, depth int) (counts []int) {
	w := newWalk("Positions", b, depth, nil)
	defer w.meter.Close()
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
		moves, _ := w.enter(depth-w.ply, 0, 0)
		if w.stopped {
			panic(core.Misuse("Positions ran out of memory after %s; ask for a smaller depth", core.Plural(w.Nodes, "position")))
		}
		for _, m := range moves {
			w.play(m)
			visit()
			w.undo(m)
		}
	}
	visit()
	return counts
}
