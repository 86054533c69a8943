package puzzles

import (
	"searchlab/search"
	"searchlab/search/core"
)

// Adapter makes the puzzle [search.Adaptable].
func (Grid) Adapter(s core.Setup) core.Adapter { return search.Adapt[Grid](s) }

// Adapter makes the puzzle [search.Adaptable].
func (Jugs) Adapter(s core.Setup) core.Adapter { return search.Adapt[Jugs](s) }

// Adapter makes the puzzle [search.Adaptable].
func (Network) Adapter(s core.Setup) core.Adapter { return search.Adapt[Network](s) }

// Adapter makes the puzzle [search.Adaptable].
func (Queens) Adapter(s core.Setup) core.Adapter { return search.Adapt[Queens](s) }

// Adapter makes the puzzle [search.Adaptable].
func (SudokuGrid) Adapter(s core.Setup) core.Adapter { return search.Adapt[SudokuGrid](s) }

// Adapter makes the puzzle [search.Adaptable].
func (TilePuzzle) Adapter(s core.Setup) core.Adapter { return search.Adapt[TilePuzzle](s) }

// Adapter makes the puzzle [search.Adaptable].
func (TourPuzzle) Adapter(s core.Setup) core.Adapter { return search.Adapt[TourPuzzle](s) }
