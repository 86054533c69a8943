//go:build interpreted

package search

func interpreted() bool { return true }
