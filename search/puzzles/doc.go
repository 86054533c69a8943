// Package puzzles holds ready-made problems for package search: trees and
// graphs, mazes and maps, the knight's path and tour, N queens, Sudoku, water
// jugs and sliding tiles. Each is plain data, is a [search.Space], and can be drawn.
//
// A function that takes a puzzle typed into a program, such as [Maze], panics on
// a mistake. One that takes a file, such as [ReadMaze], returns an error.
package puzzles
