package searchlab

import "embed"

// Child is the source of the packages that run a compiled cell.
//
//go:embed kernel/carry kernel/compile/child
var Child embed.FS
