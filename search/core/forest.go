package core

import "slices"

// A node is the best known way to a state, with whatever else a search keeps
// about it. The zero node is one that has not been reached.
type node[T any] struct {
	known  T
	parent ID
	level  int32 // the depth plus one
}

// A forest holds the nodes by ID.
type forest[T any] struct{ nodes Array[node[T]] }

func (f *forest[T]) reached(s ID) bool { return s < f.nodes.room && f.nodes.At(s).level > 0 }
func (f *forest[T]) depth(s ID) int    { return int(f.nodes.At(s).level) - 1 }

// path reads the way to a state backwards, and returns it forwards.
func (f *forest[T]) path(s ID) []ID {
	path := make([]ID, 0, f.depth(s)+1)
	for ; s != None; s = f.nodes.At(s).parent {
		path = append(path, s)
	}
	slices.Reverse(path)
	return path
}

func (f *forest[T]) event(kind EventKind, s ID, frontier int) Event {
	depth := f.depth(s)
	return Event{Kind: kind, State: s, Parent: f.nodes.At(s).parent, Depth: int32(depth), Cost: float32(depth), Frontier: int32(frontier)}
}
