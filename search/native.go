//go:build !interpreted

package search

// interpreted tells whether an interpreter is running the generic code that calls it.
func interpreted() bool { return false }
