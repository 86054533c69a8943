package searchlab

import "embed"

// Course is the lecturer's notebooks, with their solutions, under "notebooks/".
//
//go:embed notebooks
var Course embed.FS
