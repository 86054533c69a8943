package puzzles

import (
	"searchlab/search"
	"searchlab/search/core"
)

// Compiled makes the puzzle a [search.Compiled].
func (Grid) Compiled(s core.Setup) core.Adapter { return search.Adapt[Grid](s) }

// Compiled makes the puzzle a [search.Compiled].
func (Jugs) Compiled(s core.Setup) core.Adapter { return search.Adapt[Jugs](s) }

// Compiled makes the puzzle a [search.Compiled].
func (Network) Compiled(s core.Setup) core.Adapter { return search.Adapt[Network](s) }

// Compiled makes the puzzle a [search.Compiled].
func (Queens) Compiled(s core.Setup) core.Adapter { return search.Adapt[Queens](s) }

// Compiled makes the puzzle a [search.Compiled].
func (SudokuGrid) Compiled(s core.Setup) core.Adapter { return search.Adapt[SudokuGrid](s) }

// Compiled makes the puzzle a [search.Compiled].
func (TilePuzzle) Compiled(s core.Setup) core.Adapter { return search.Adapt[TilePuzzle](s) }

// Compiled makes the puzzle a [search.Compiled].
func (TourPuzzle) Compiled(s core.Setup) core.Adapter { return search.Adapt[TourPuzzle](s) }
