package search

// A PathDrawer is a [Space] with a way of its own to draw a path.
type PathDrawer[S any] interface {
	Space[S]
	DrawPath(path []S) string
}
