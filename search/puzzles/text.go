package puzzles

import "fmt"

// largestSide bounds the rows and the columns of any board.
const largestSide = 4096

func mistake(format string, args ...any) error { return fmt.Errorf("puzzles: "+format, args...) }
