// Package core holds the search algorithms, each written once and free of type
// parameters. Package search numbers a user's states and presents them here as
// a [Graph], whose states are all remembered, or as a [Tree], of which only one
// path is kept at a time.
//
// Read traverse.go first, then bestfirst.go and backtrack.go.
package core
