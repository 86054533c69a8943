package show

import (
	"math"
	"slices"
)

// A sketch is a picture whose parts have been turned into figures, but not yet
// put together. In a film, each borrows from the one before what has not changed.
type sketch struct {
	of     Picture
	parts  []sketch
	figure *figure      // if it has no parts
	board  *boardSketch // if it is of a board
	graph  *graphSketch // if it is of a graph
}

func (p Picture) sketch(before sketch) sketch {
	s := sketch{of: p}
	switch {
	case before.figure != nil && p.sameAs(before.of):
		return before
	case p.hasParts():
		s.parts = make([]sketch, len(p.parts))
		copy(s.parts, before.parts)
		for i, part := range p.parts {
			s.parts[i] = part.sketch(s.parts[i])
		}
	case p.kind == boardKind:
		s.board = p.board.sketch(before.board)
		s.figure = &s.board.figure
	case p.kind == graphKind:
		s.graph = p.graph.sketch(before.graph)
		s.figure = &s.graph.figure
	case p.figure != nil:
		s.figure = p.figure
	default:
		s.figure = new(p.plainOutline())
	}
	return s
}

// sameAs reports whether two pictures are copies of one.
func (p Picture) sameAs(q Picture) bool {
	return p.kind == q.kind && p.text == q.text && p.board == q.board && p.graph == q.graph && p.film == q.film &&
		p.figure == q.figure && slices.EqualFunc(p.parts, q.parts, Picture.sameAs)
}

// outline returns the picture as shapes, which is how it joins a film or a tree.
func (p Picture) outline() figure { return new(room).hold(p.sketch(sketch{})) }

func (p Picture) plainOutline() figure {
	switch p.kind {
	case filmKind, stepsKind:
		return p.film.last.picture.outline()
	case captionKind:
		return paragraph(p.text, "")
	case titleKind:
		return paragraph(p.text, bold)
	}
	return paragraph(p.String(), monospace)
}

// A room is the space that a sketch and each of its parts have been given.
type room struct {
	width, height float64
	parts         []room
}

// fit grows the room until s fits, and returns where the parts of s go.
func (r *room) fit(s sketch) (places []point) {
	var size, at point
	if s.figure != nil {
		size = point{s.figure.width, s.figure.height}
	}
	for i, part := range s.parts {
		if i == len(r.parts) {
			r.parts = append(r.parts, room{})
		}
		inner := &r.parts[i]
		inner.fit(part)
		if i > 0 && (s.of.kind == columnKind || at.x+inner.width > rowWidth && len(s.parts) > 2) {
			at = point{0, size.y + 6}
		}
		places, size = append(places, at), point{max(size.x, at.x+inner.width), max(size.y, at.y+inner.height)}
		at.x += math.Floor(inner.width) + partGap
	}
	r.width, r.height = max(r.width, size.x), max(r.height, size.y)
	return places
}

// hold returns s as one figure of the room's size.
func (r *room) hold(s sketch) figure {
	var f figure
	r.draw(&f, s, point{})
	f.width, f.height = r.width, r.height
	return f
}

func (r *room) draw(f *figure, s sketch, at point) {
	if s.figure != nil {
		f.share(s.figure, at)
	}
	for i, place := range r.fit(s) {
		r.parts[i].draw(f, s.parts[i], point{at.x + place.x, at.y + place.y})
	}
}
