// Package searchlab holds the files that travel inside the searchlab command.
package searchlab

import "embed"

// Library is the source of the search packages, under "search/". The kernel
// interprets their generic code from it, and compiles heavy cells against it.
//
//go:embed search
var Library embed.FS

// Child is the source of the packages that run a compiled cell.
//
//go:embed kernel/carry kernel/compile/child
var Child embed.FS

// Course is the lecturer's notebooks, with their solutions, under "notebooks/".
//
//go:embed notebooks
var Course embed.FS
