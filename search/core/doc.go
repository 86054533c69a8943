// Package core holds the search algorithms, each written once and for no type of
// state. An algorithm sees a problem as a [Graph], whose states are all
// remembered, or as a [Tree], of which only one path is kept at a time.
//
//	traverse.go       BFS, DFS
//	bestfirst.go      A*, uniform cost, greedy
//	backtrack.go      backtracking
//	bounded.go        iterative deepening, IDA*, branch and bound
//	bidirectional.go  bidirectional BFS
//
// The other files count, limit and report their work.
package core
