package puzzles

import (
	"encoding/binary"
	"fmt"
	"slices"

	"searchlab/search"
	"searchlab/search/show"
)

// Jugs is the puzzle of measuring water with unmarked jugs. A move pours from
// one jug into another until the first is empty or the second is full.
//
//	Jugs{Sizes: []int{10, 7, 2}, Goal: []int{5, 5, 0}}
type Jugs struct {
	Sizes []int
	Start []int // without it, the first jug is full and the others are empty
	// The goal is these levels, or else this amount in any one jug.
	Goal   []int
	Amount int
	// Tap adds two moves: filling a jug, and emptying it.
	Tap bool
}

// Water is how much each jug holds.
type Water struct{ Levels, Sizes []int }

func (w Water) String() string { return fmt.Sprint(w.Levels) }

// Problem pours from each jug in turn into each other.
func (j Jugs) Problem() search.Problem[Water] {
	if len(j.Sizes) == 0 || slices.Min(j.Sizes) < 1 {
		panic(mistake("Jugs needs Sizes of 1 or more, not %v", j.Sizes))
	}
	j.checkLevels("Start", j.Start)
	j.checkLevels("Goal", j.Goal)
	start := Water{slices.Clone(j.Start), j.Sizes}
	if j.Start == nil {
		start.Levels = make([]int, len(j.Sizes))
		start.Levels[0] = j.Sizes[0]
	}
	p := search.Problem[Water]{Start: start, Next: j.Next, Key: Water.key}
	switch {
	case j.Goal != nil && j.Amount != 0:
		panic(mistake("Jugs takes a Goal or an Amount, not both"))
	case j.Goal != nil || j.Amount != 0:
		p.Goal = j.Solved
	}
	return search.Compiled(p)
}

func (j Jugs) checkLevels(field string, levels []int) {
	if levels != nil && len(levels) != len(j.Sizes) {
		panic(mistake("there are %d jugs, but %s has %d levels", len(j.Sizes), field, len(levels)))
	}
	for i, level := range levels {
		if level < 0 || level > j.Sizes[i] {
			panic(mistake("%s puts %d into jug %d, whose size is %d", field, level, i+1, j.Sizes[i]))
		}
	}
}

// Solved tells whether the water is as wanted.
func (j Jugs) Solved(w Water) bool {
	if j.Goal != nil {
		return slices.Equal(w.Levels, j.Goal)
	}
	return slices.Contains(w.Levels, j.Amount)
}

// Next returns the result of each move that changes something.
func (j Jugs) Next(w Water) (next []Water) {
	for from, level := range w.Levels {
		for to, size := range j.Sizes {
			if amount := min(level, size-w.Levels[to]); from != to && amount > 0 {
				poured := w.with(from, level-amount)
				poured.Levels[to] += amount
				next = append(next, poured)
			}
		}
		if j.Tap && level < j.Sizes[from] {
			next = append(next, w.with(from, j.Sizes[from]))
		}
		if j.Tap && level > 0 {
			next = append(next, w.with(from, 0))
		}
	}
	return next
}

func (w Water) with(jug, level int) Water {
	w.Levels = slices.Clone(w.Levels)
	w.Levels[jug] = level
	return w
}

func (w Water) key() string {
	key := make([]byte, 0, 32)
	for _, level := range w.Levels {
		key = binary.AppendUvarint(key, uint64(level))
	}
	return string(key)
}

// Draw shows the jugs with their water.
func (w Water) Draw() show.Picture { return show.Jugs(w.Levels, w.Sizes) }

// Draw shows the start.
func (j Jugs) Draw() show.Picture { return j.Problem().Start.Draw() }
